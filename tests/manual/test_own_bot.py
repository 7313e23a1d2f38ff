"""The page on writing a bot, from top to bottom, in an empty folder."""

import re
import shlex
import shutil
import sys
from importlib.util import find_spec

import pytest

from tests.manual.pages import ROOT, text_of
from tests.manual.test_commands import OWN_BOT, Shell
from tests.server.running import Party, ok, web_client

pytestmark = pytest.mark.manual


def test_a_bot_goes_from_ten_lines_to_a_tournament_and_a_table(tmp_path):
    shutil.copy(ROOT / "examples" / "remote_bot.py", tmp_path)
    printed, url = {}, ""
    with Shell(tmp_path, "") as shell:
        shell.place["env"] |= {"PYTHONPATH": str(tmp_path / "site"), "no_proxy": "127.0.0.1"}
        for language, text in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", text_of(OWN_BOT)):
            if language in ("python", "toml"):
                (tmp_path / text.split()[1]).write_text(text, "utf-8")
            for line in text.splitlines() if language == "sh" else ():
                if line == "pip install .":
                    install(shell, tmp_path)
                elif line == "backroom serve":
                    server = shell.start(f"{line} --host 127.0.0.1 --port 0 --no-browser")
                    url = server.stdout.readline().decode().split()[-1].rstrip("/")
                elif "remote_bot.py" in line:
                    play_at_a_table(shell, url, line)
                    printed["remote"] = line
                else:
                    printed[line.split()[1]] = shell.run(line)
    assert list(printed) == ["tournament", "play", "simulate", "replay", "study.py", "remote"]
    ranks = re.findall(r"(?m)^ +\d  (\S+) +[\d.]+%", printed["tournament"])
    assert sorted(ranks) == ["easy", "mybot:Eager", "random"]
    assert ranks[-1] == "random"
    assert "<svg" in (tmp_path / "ranks.html").read_text("utf-8")
    assert "mybot:Eager bot" in printed["play"]
    assert "The bot mybot" not in printed["tournament"] + printed["simulate"]
    assert printed["study.py"].endswith(" []\n")


def install(shell, folder):
    """Into a folder of its own, so that the tests' Python gains no bot."""
    pip = [sys.executable, "-m", "pip", "install", "--target", str(folder / "site"), "."]
    pip += ["--no-build-isolation"] * bool(find_spec("hatchling"))
    shell.run(shlex.join(pip))


def play_at_a_table(shell, url, line):
    """The installed bot, the remote one and one of ours play a whole game."""
    with web_client(url) as web:
        offered = {game["name"]: game["bot_levels"] for game in ok(web.get("/api/games"))}
        assert ("eager" in offered["shuffle"], "eager" in offered["violet"]) == (True, False)
        party = Party(
            web,
            game="shuffle",
            players=3,
            options={"bounded": True},
            bots={"p1": "eager", "p3": "normal"},
        )
        link = f"{url}/t/{party.id}#invite={party.made['invite']}"
        said = shell.run(line.replace("http://127.0.0.1:8000/t/TABLE#invite=INVITE", link))
        state = party.spectator.state
        assert state["result"]["summary"] in said
        assert [seat["bot"] for seat in state["table"]["seats"]] == ["eager", "remote", "normal"]
