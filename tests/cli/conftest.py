"""Runs the `backroom` command in this process, with toy games installed."""

import io
from typing import NamedTuple

import pytest

from backroom.cli import main
from backroom.cli.terminal import save_file
from tests.engine.toy import installed


class Run(NamedTuple):
    status: int
    out: str
    err: str


class Keyboard(io.StringIO):
    """Gives each line in turn. An exception is raised instead, and a function is called first."""

    def __init__(self, lines):
        super().__init__()
        self.lines = list(lines)

    def readline(self):
        if not self.lines:
            return ""
        line = self.lines.pop(0)
        if isinstance(line, BaseException):
            raise line
        return f"{line() if callable(line) else line}\n"


@pytest.fixture
def backroom(tmp_path, monkeypatch, capsys):
    def run(command, *lines):
        monkeypatch.setattr("sys.stdin", Keyboard(lines))
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return Run(stop.value.code, *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        save_file.platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data"
    )
    with installed(tmp_path, haggle="tests.engine.toy.game:haggle", cracked="nowhere:game"):
        yield run
