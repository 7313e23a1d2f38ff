"""`backroom new`, `check` and `schema`."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from backroom.cli import main
from backroom.engine import find_game
from backroom.engine.packs.loader import bases, load_pack, read_pack, starter
from tests.cli.conftest import Run
from tests.engine.toy.game import haggle
from tests.engine.workbooks import xlsx

GAMES = ["violet", "blades", "angels", "shuffle"]
MANUAL = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
POSITION = "map: |\n  +-+-+\n  |. .|\n  +-+-+\nheroes: [{name: Zoë, at: A1}]\n"


@pytest.fixture
def backroom(tmp_path, monkeypatch, capsys):
    """With the real games, in place of the toys."""

    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return Run(stop.value.code, *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    return run


def test_a_game_with_no_starter_of_its_own_starts_from_its_default_pack():
    assert read_pack(haggle, starter(haggle).encode(), "my.yaml") == load_pack(haggle, None)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_pack_survives_any_shell_and_passes_the_check(backroom, game):
    printed = backroom(f"new {game}").out
    # PowerShell reads a program's output in the console's code page, and writes it as UTF-16.
    redirected = printed.encode().decode("cp437").replace("\n", "\r\n")
    assert redirected.splitlines() == printed.splitlines()
    Path("my.yaml").write_bytes(redirected.encode("utf-16"))
    run = backroom("check my.yaml")
    assert (run.status, run.err) == (0, "")
    assert f"is ready to play: {find_game(game).title}" in run.out


def test_every_file_is_checked_and_any_problem_fails_the_run(backroom):
    Path("bad.yaml").write_text("extends: rain-city\nnoir: 0\npremis: 1\n")
    Path("sheet.json").write_text(load_pack(find_game("blades"), None).characters[0].file()[1])
    Path("position.yaml").write_bytes(POSITION.encode("cp1252"))
    run = backroom("check bad.yaml lost.yaml sheet.json position.yaml")
    assert run.status == 1
    assert re.findall(r"bad\.yaml, line (\d)", run.err) == ["2", "3"]
    assert "2 problems with bad.yaml" in run.err
    assert "There is no file 'lost.yaml'" in run.err
    assert "good character sheet" in run.out
    assert "good referee position" in run.out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: Al\nactions: {prowel: 1}\ncoin: 2", "line 2: No action 'prowel'"),
        (POSITION.replace("A1", "C1"), "line 5: 'C1' is neither"),
        ("name: Mine", "Which game is this for?"),
        ("extends: rain-cty", "did you mean 'rain-city'?"),
    ],
)
def test_a_file_is_checked_as_what_it_looks_like(backroom, text, message):
    Path("my.yaml").write_text(text, "utf-8")
    run = backroom("check my.yaml")
    assert (run.status, run.out) == (1, "")
    assert message in run.err


def validator(backroom, arguments):
    return Draft7Validator(json.loads(backroom(f"schema {arguments}").out))


class EditorsLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """As in YAML 1.2, which editors read, the key `on` is a word and not `true`."""

    yaml_implicit_resolvers = yaml.SafeLoader.yaml_implicit_resolvers | {"o": []}


def load(text):
    return yaml.load(text, EditorsLoader)


@pytest.mark.parametrize("name", GAMES)
def test_a_schema_takes_what_is_shipped_and_refuses_a_slip(backroom, name):
    game, schema = find_game(name), validator(backroom, name)
    for path in bases(game).values():
        if path.parent.name == "packs":
            schema.validate(load(path.read_text("utf-8")))
    schema.validate(pack := load(starter(game)))
    assert not schema.is_valid(pack | {"premis": "x"})
    assert not schema.is_valid({"name": "Lacks the rest"})


def test_a_schema_looks_deep_into_a_pack_that_extends(backroom):
    schema = validator(backroom, "violet")
    Draft7Validator.check_schema(schema.schema)
    text = "extends: leaded-gasoline\nphases: [{name: A, objectives: [{name: B, need: 3}]}]"
    assert schema.is_valid(load(text))
    assert not schema.is_valid(load(text.replace("need", "nead")))
    assert not schema.is_valid(load(text.replace("need: 3", "pips: [7]")))


def test_sheets_and_positions_have_schemas(backroom):
    sheet = json.loads(load_pack(find_game("blades"), None).characters[0].file()[1])
    for arguments, value in (("blades sheet", sheet), ("angels position", load(POSITION))):
        schema = validator(backroom, arguments)
        schema.validate(value)
        assert not schema.is_valid(value | {"nme": "x"})


def test_the_manuals_examples_pass_both_the_check_and_the_schema(backroom):
    Path("cards.csv").write_text(re.findall(r"(?s)```csv\n(.*?)```", MANUAL)[0], "utf-8")
    examples = re.findall(r"(?s)```yaml\n(game: (\w+).*?)```", MANUAL)
    assert len(examples) == 4
    sheets = {
        "Goons": [["Name", "Kind", "Strength"], ["Zig", "goon", 1]],
        "Loot": [["Name", "Kind", "Influence"], ["Flask", "loot", 1]],
        "Scene changes": [["Name", "Modifier"], ["Hail", 2]],
    }
    Path("cards.xlsx").write_bytes(xlsx(**sheets))
    for text, game in examples:
        Path("my.yaml").write_text(text, "utf-8")
        assert backroom("check my.yaml")[::2] == (0, "")
        validator(backroom, game).validate(load(text))


@pytest.mark.parametrize("name", ["my.xlsx", "my.yaml"])
def test_a_starter_is_written_to_a_new_file_and_never_over_an_old_one(backroom, name):
    assert backroom(f"new shuffle --out {name}").status == 0
    game = find_game("shuffle")
    assert load_pack(game, name) == read_pack(game, starter(game), "starter")
    Path(name).write_text("mine")
    assert f"{name} is there already" in backroom(f"new shuffle --out {name}").err
    assert Path(name).read_text() == "mine"
    assert "YAML or .xlsx, not .csv" in backroom("new shuffle --out my.csv").err
