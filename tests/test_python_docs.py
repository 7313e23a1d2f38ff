import re
from pathlib import Path

import backroom
from backroom.testing import CHECKS, STYLES

PAGE = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")


def test_the_examples_run(capsys):
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(example, {})
    assert len(capsys.readouterr().out.splitlines()) == 2


def test_every_public_name_is_described():
    names = {*backroom.__all__, *STYLES, *(check.__name__ for check in CHECKS)}
    assert [name for name in names if f"`{name}" not in PAGE] == []
