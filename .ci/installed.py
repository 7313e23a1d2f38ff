"""Run by `.ci/install`: an installed `backroom serve` has all its files, and plays every game."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).parents[1] / "src" / "backroom"
BACKROOM = str(Path(sys.executable).with_name("backroom"))


def fetch(url, body=None, token=""):
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    request = Request(url, body and json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
        return answer.read()


def check_files(url, folder):
    for path in folder.rglob("*.*"):
        served, source = fetch(f"{url}/{path.relative_to(folder).as_posix()}"), path.read_bytes()
        if path.suffix == ".html":  # the server rewrites the links in a page's head
            assert b'"importmap"' in served, path
            served, source = (each.partition(b"<body>")[2] for each in (served, source))
        assert served == source, path


def play(url, game, pack):
    players = game["player_counts"][0]
    bots = {seat["name"]: "normal" for seat in game["seats"][str(players)]}
    body = {"game": game["name"], "players": players, "pack": pack, "bots": bots}
    made = json.loads(fetch(f"{url}/api/tables", body))
    table, deadline = f"{url}/api/tables/{made['id']}", time.monotonic() + 120
    while not json.loads(fetch(table, token=made["invite"]))["result"]:
        assert time.monotonic() < deadline, f"{pack} did not end."
        time.sleep(0.1)


def run(*arguments):
    return subprocess.run([BACKROOM, *arguments], check=True, stdout=subprocess.PIPE).stdout


def main():
    command = [BACKROOM, "serve", "--no-browser", "--port", "0", "--data", "data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            games = json.loads(fetch(f"{url}/api/games"))
            assert {"violet", "blades", "angels", "shuffle"} <= {game["name"] for game in games}
            check_files(f"{url}/static", ROOT / "web")
            for game in games:
                home = ROOT / "games" / game["name"]
                check_files(f"{url}/games/{game['name']}", home / "web")
                assert {path.stem for path in home.glob("packs/*.yaml")} <= set(game["packs"])
                play(url, game, game["default_pack"])
            keys = json.loads(fetch(f"{url}/api/designer/reference/shuffle"))["keys"]
            assert all(each["meaning"] for each in keys[0]["terms"]), "The manual is not installed."
        finally:
            server.terminate()
    for game in games:
        Path("mine.yaml").write_bytes(run("new", game["name"]))
        run("check", "mine.yaml")
    run(
        "simulate",
        "blades",
        "--games",
        "2",
        "--bot",
        "p1=hard",
        "--workers",
        "2",
        "--report",
        "r.html",
    )
    assert b"<svg" in Path("r.html").read_bytes()
    print(f"Python {sys.version.split()[0]} plays {', '.join(game['name'] for game in games)}.")


if __name__ == "__main__":
    main()
