"""Games a CPU second between bots: this tree beside an earlier commit, in one run.

For each game, each tree gets a new process that makes one call of `backroom.lab.simulate`, at the
game's default table. The two take turns, so that both meet the same noise. Start-up, which is the
imports, the pack and the first game, is timed apart. All later time counts, that of filling caches
too, and no game is played twice.
"""

import argparse
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

ROOT = Path(__file__).resolve().parents[1]
BASELINE = "42f1a50"
TURN_SECONDS = 0.1


def play_in_turns(source, game, players, bots, seed):
    """In a child: report the games and CPU time so far, then read how long the next turn is."""
    import backroom.lab

    if not Path(backroom.__file__).is_relative_to(source):
        sys.exit(f"Python found {backroom.__file__}, which is not in {source}.")
    until = 0.0

    def progress(games):
        nonlocal until
        if process_time() >= until:
            print(json.dumps([games, process_time()]), flush=True)
            if not (seconds := sys.stdin.readline()):
                raise KeyboardInterrupt
            until = process_time() + float(seconds)

    report = backroom.lab.simulate(
        game, games=10**7, players=players, bots=bots, seed=seed, progress=progress
    )
    print(json.dumps(report.crashed))


class Tree:
    """A child that plays with the package in `source`."""

    def __init__(self, stack, source, *arguments):
        command = [sys.executable, __file__, "--child", json.dumps([str(source), *arguments])]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        env = os.environ | {"PYTHONPATH": str(source)}
        self.child = stack.enter_context(subprocess.Popen(command, env=env, **pipes))
        self.first = self.last = self.read()

    @property
    def spent(self):
        return self.last[1] - self.first[1]

    def read(self):
        return json.loads(self.child.stdout.readline() or sys.exit("A child process failed."))

    def take_turn(self, seconds):
        print(seconds, file=self.child.stdin, flush=True)
        self.last = self.read()

    def finish(self):
        self.child.stdin.close()
        if crashed := self.read():
            sys.exit(f"{crashed} games raised an error, so the rate would mean nothing.")
        games = self.last[0] - self.first[0]
        return {"games": games, "games_per_s": games / self.spent, "start_up_s": self.first[1]}


def measure(game, sources, args):
    with ExitStack() as stack:
        trees = [Tree(stack, each, game, args.players, args.bots, args.seed) for each in sources]
        while min(tree.spent for tree in trees) < args.seconds:
            min(trees, key=lambda tree: tree.spent).take_turn(TURN_SECONDS)
        before, now = (tree.finish() for tree in trees)
    ratio = now["games_per_s"] / before["games_per_s"]
    return {"game": game, "before": before, "now": now, "ratio": ratio}


def extract(commit, folder):
    """The commit's source. Both trees are compiled first, so that neither start-up includes it."""
    archive = subprocess.run(
        ["git", "archive", commit, "src"], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        sys.exit(f"This clone has no commit {commit}. If it is shallow: git fetch --unshallow")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    sources = Path(folder).resolve() / "src", ROOT / "src"
    subprocess.run([sys.executable, "-m", "compileall", "-q", *sources], check=True)
    return sources


def markdown(rows, commit):
    lines = [f"| Game | Games a second at {commit} | Now | Ratio | Start-up then / now, s |"]
    lines.append("|---" * 5 + "|")
    for row in rows:
        before, now = row["before"], row["now"]
        lines.append(
            f"| {row['game']} | {before['games_per_s']:.1f} | {now['games_per_s']:.1f} "
            f"| {row['ratio']:.2f}× | {before['start_up_s']:.2f} / {now['start_up_s']:.2f} |"
        )
    return "\n".join(lines)


def main():
    from backroom import game_names
    from backroom.bots import LEVELS

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="CPU time for a game in a tree")
    parser.add_argument("--game", action="append", choices=game_names(), help="repeatable")
    parser.add_argument("--players", type=int, help="default: each game's own")
    parser.add_argument("--bots", choices=LEVELS, default="normal")
    parser.add_argument("--commit", default=BASELINE, help="the one to compare with")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true", help="print JSON, not a table")
    args = parser.parse_args()
    if not 0 < args.seconds <= 600:
        parser.error("--seconds must be above 0 and at most 600")
    with TemporaryDirectory() as folder:
        sources = extract(args.commit, folder)
        rows = [measure(game, sources, args) for game in args.game or game_names()]
    print(json.dumps(rows) if args.json else markdown(rows, args.commit))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        play_in_turns(*json.loads(sys.argv[2]))
    else:
        main()
