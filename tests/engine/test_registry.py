import subprocess
import sys

import pytest

from backroom import SaveError, SetupError, game_names, load_match, new_match
from tests.engine.toy import haggle, installed, start


def test_a_game_in_another_package_is_found_by_its_entry_point(tmp_path):
    with installed(tmp_path, haggle="tests.engine.toy.game:haggle"):
        assert game_names() == ["haggle"]
        assert load_match(new_match("haggle").save()).game is haggle
        with pytest.raises(SetupError, match="did you mean 'haggle'"):
            new_match("Hagle")


@pytest.mark.parametrize(
    ("target", "message"),
    [("nowhere:game", "No module named 'nowhere'"), ("json:dumps", "does not name a Game")],
)
def test_a_game_that_does_not_load_says_why(tmp_path, target, message):
    with installed(tmp_path, haggle=target):
        with pytest.raises(SetupError, match=message):
            new_match("haggle")
        with pytest.raises(SaveError, match=message):
            load_match(start().save())


def test_playing_from_python_loads_no_web_database_or_terminal_library():
    code = """
import sys, backroom
for name in backroom.game_names():
    backroom.load_match(backroom.new_match(name).save())
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    heavy = {"alembic", "fastapi", "rich", "sqlalchemy", "sqlite3", "starlette", "typer", "uvicorn"}
    assert "backroom.engine" in loaded
    assert not loaded & {*heavy, "websockets"}
