"""A stand-in for `cloudflared`. It prints what the real one does, and opens no connection."""

import json
import os
import signal
import sys
import time
from pathlib import Path

NAME = "three-plain-words.trycloudflare.com"
_ASKING = """INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)
INF Requesting new quick Tunnel on trycloudflare.com..."""
_OFFLINE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no route'


def install(folder: Path, behaviour: str = "works", name: str = NAME) -> str:
    """A PATH on which the stand-in comes before any real program."""
    (programs := folder / "programs").mkdir(exist_ok=True)
    record = folder / "cloudflared.json"
    record.unlink(missing_ok=True)
    call = f"runpy.run_path({__file__!r})['main']({str(record)!r}, {behaviour!r}, {name!r})"
    (programs / "cloudflared").write_text(f"#!{sys.executable}\nimport runpy\n{call}\n")
    (programs / "cloudflared").chmod(0o755)
    return f"{programs}{os.pathsep}{os.environ['PATH']}"


def last_run(folder: Path) -> dict:
    """Its `pid`, `args`, `env` and `origin`."""
    return json.loads((folder / "cloudflared.json").read_text())


def main(record: str, behaviour: str, name: str) -> None:
    if behaviour == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    args = sys.argv[1:]
    env = {key: text for key, text in os.environ.items() if key.startswith(("TUNNEL", "BACKROOM"))}
    run = {"pid": os.getpid(), "args": args, "env": env, "origin": args[args.index("--url") + 1]}
    Path(record).write_text(json.dumps(run))
    print(_ASKING, file=sys.stderr)
    if behaviour == "offline":
        sys.exit(_OFFLINE)
    if behaviour != "silent":
        print(f"INF |  https://{name}      |", file=sys.stderr)
    if behaviour in ("works", "stubborn"):
        print("INF Registered tunnel connection connIndex=0", file=sys.stderr)
        print("INF more than a pipe holds\n" * 5_000, file=sys.stderr)
    time.sleep(120)
