from backroom.cli.terminal import save_file
from backroom.cli.terminal.screen import wrapped


def test_what_is_to_be_typed_is_never_split_between_lines():
    line = "  1  Play the Stake-Out  [play stake-out who 2]"
    assert wrapped(line, 34, 5) == "  1  Play the Stake-Out\n     [play stake-out who 2]"


def test_a_path_is_quoted_for_the_systems_own_shell(monkeypatch):
    assert save_file.quoted("my games/a.json") == "'my games/a.json'"
    monkeypatch.setattr(save_file.sys, "platform", "win32")
    assert save_file.quoted(r"C:\My Games\a.json") == r'"C:\My Games\a.json"'
