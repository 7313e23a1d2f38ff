"""How near the chances in advice and reviews are to the truth, on packs that no network has seen.

    python benchmarks/judge.py --plot docs/images/calibration.png
    python benchmarks/judge.py --game blades --games 4

`normal` bots play a game, which is reviewed for p1. A few of the review's moments at which p1 is
asked are picked at random, and p1 is given advice there. The truth is the share of `normal`
play-outs from that position that p1 wins, with the true script and with unseen cards dealt again.
"""

import argparse
import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import hypot, sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import backroom
from backroom.bots.rollouts import Rollouts
from backroom.bots.win_chance import WIDEST_MARGIN, Z_95
from backroom.engine.saves.history import history
from backroom.lab import generate

POSITIONS, PLAY_OUTS = 4, 60  # from each game, and from each position
BINS = 5
KINDS = ("advice", "milestone", "review")


class Table(NamedTuple):
    """A shipped pack, or the code of a generated mission."""

    players: int
    pack: str | None = None
    options: dict[str, object] | None = None
    code: str | None = None


SRD = {"edition": "srd"}
HELD_OUT = {  # of tools/fit_chances.py
    "violet": [
        Table(n, pack) for n in (3, 2, 4) for pack in ("bring-the-house-down", "going-going-gone")
    ],
    "blades": [
        Table(n, pack, options)
        for n, options in ((3, None), (3, SRD), (1, None), (2, SRD), (4, None), (5, SRD))
        for pack in ("the-last-tram", "the-wedding-spoons")
    ],
    "angels": [
        *(Table(1, options={"mission": "2"}), Table(2, code="N2-101")),
        *(Table(3, options={"mission": "4"}), Table(3, code="H3-102")),
        *(Table(4, options={"mission": "6"}), Table(1, code="E1-103")),
    ],
    "shuffle": [Table(n, "mirage-county") for n in (4, 2, 3, 5)],
}


class Point(NamedTuple):
    game: str
    kind: str
    generated: bool
    chance: float
    margin: float
    truth: float
    seconds: float  # of CPU, for the whole advice or review

    @property
    def noise(self) -> float:
        """The variance of `truth` about the true chance, without bias."""
        return self.truth * (1 - self.truth) / (PLAY_OUTS - 1)


@cache
def generated(game: str, code: str) -> object:
    return generate(game, code=code).pack


def truths(match: backroom.Match, rng: Random) -> tuple[float, float]:
    """How often the game is won, and how often the milestone is passed."""
    rollouts = Rollouts(match, "p1", informed=True)
    seeds = [rng.getrandbits(64) for _ in range(PLAY_OUTS)]
    endings = [rollouts.play(rollouts.imagine(match, x), None, x, whole=True) for x in seeds]
    return fmean(x.chance for x in endings), fmean(bool(x.passed) for x in endings)


def measure(game: str, seed: int, number: int) -> list[Point]:
    table, rng = HELD_OUT[game][number % len(HELD_OUT[game])], Random(f"{seed}/{game}/{number}")
    pack = generated(game, table.code) if table.code else table.pack
    match = backroom.new_match(game, table.players, rng.getrandbits(64), table.options, pack)
    bot = backroom.new_bot("normal", rng.getrandbits(64))
    while not match.result:
        seat = rng.choice(match.waiting)
        match.play(seat, bot.choose(match, seat))
    began = time.process_time()
    review = backroom.review(match, "p1")
    reviewing, past, found = time.process_time() - began, history(match), []
    states = [(x, past.lulls.get(x.position) or past.positions[x.position]) for x in review.moments]
    asked = [(x, state) for x, state in states if x.margin and "p1" in state.waiting]
    for moment, state in rng.sample(asked, min(POSITIONS, len(asked))):
        won, passed = truths(state, rng)
        began = time.process_time()
        advice = backroom.advise(state, "p1", rng.getrandbits(64))
        advising = time.process_time() - began
        shown = (advice.tips[0], won, advising), (advice.milestone, passed, advising)
        for kind, (x, *rest) in zip(KINDS, (*shown, (moment, won, reviewing)), strict=True):
            if x:
                found.append(Point(game, kind, bool(table.code), x.chance, x.margin, *rest))
    return found


def typical_error(points: list[Point]) -> float:
    """The root of the mean squared gap, less the truth's own variance."""
    return sqrt(max(0, fmean((x.chance - x.truth) ** 2 - x.noise for x in points)))


def is_covered(x: Point) -> bool:
    """The truth has a margin of its own."""
    return abs(x.chance - x.truth) <= hypot(x.margin, Z_95 * sqrt(x.noise))


def row(name: str, points: list[Point]) -> str:
    cells = (
        name,
        len(points),
        f"{100 * typical_error(points):.1f}",
        f"{100 * fmean(x.chance - x.truth for x in points):+.1f}",
        f"{100 * fmean(x.margin for x in points):.0f}",
        sum(map(is_covered, points)),
        sum(x.margin <= WIDEST_MARGIN for x in points),
        f"{fmean(x.seconds for x in points):.1f}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def report(points: list[Point]) -> None:
    print("| | Positions | Typical error | Bias | Mean margin | Covered | Shown | CPU seconds |")
    print("|---" * 8 + "|")
    for kind in KINDS:
        for game in HELD_OUT:
            own = [x for x in points if (x.game, x.kind) == (game, kind)]
            made = [x for x in own if x.generated]
            name = f"{kind.capitalize()}, {backroom.engine.find_game(game).title}"
            for title, some in ((name, own), ("of which generated missions", made)):
                if some:
                    print(row(title, some))


def draw(axes: Any, points: list[Point], colour: str, label: str) -> None:
    def column(key: str, some: list[Point]) -> list[float]:
        return [100 * getattr(x, key) for x in some]

    chances, won, margins = (column(key, points) for key in ("chance", "truth", "margin"))
    axes.errorbar(chances, won, xerr=margins, fmt="none", ecolor=colour, alpha=0.15)
    axes.plot(chances, won, "o", ms=2.5, color=colour, alpha=0.6)
    bins = [[x for x in points if min(int(BINS * x.chance), BINS - 1) == n] for n in range(BINS)]
    means = ([fmean(column(key, x)) for x in bins if x] for key in ("chance", "truth"))
    axes.plot(*means, color=colour, marker="s", ms=5, label=label)


def plot(points: list[Point], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 6), layout="constrained")
    panels = figure.subplots(2, len(HELD_OUT), sharex=True, sharey=True)
    for game, (upper, lower) in zip(HELD_OUT, panels.T, strict=True):
        upper.set_title(backroom.engine.find_game(game).title)
        places = (upper, "#1f6fb2"), (upper, "#c2410c"), (lower, "#1f6fb2")
        for kind, (axes, colour) in zip(KINDS, places, strict=True):
            if own := [x for x in points if (x.game, x.kind) == (game, kind)]:
                draw(axes, own, colour, kind)
                axes.plot([0, 100], [0, 100], color="0.6", linewidth=1, zorder=0)
                axes.set(xlim=(-2, 102), ylim=(-2, 102), aspect="equal")
                axes.legend(loc="upper left", frameon=False)
    figure.supylabel("True chance: share of play-outs, %")
    figure.supxlabel("Estimate, %. Bars are margins, and squares are the means of each 20 points")
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=HELD_OUT, action="append")
    parser.add_argument("--games", type=int, default=12, help=f"each gives {POSITIONS} positions")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a JSON file of points, for games run one by one")
    parser.add_argument("--plot", type=Path)
    args = parser.parse_args()
    games = args.game or list(HELD_OUT)
    kept = json.loads(args.keep.read_text()) if args.keep and args.keep.exists() else []
    points = [x for x in map(Point._make, kept) if x.game not in games or not args.games]
    with ProcessPoolExecutor(args.workers) as pool:
        for game in games:
            for found in pool.map(partial(measure, game, args.seed), range(args.games)):
                points += found
            if args.keep:
                args.keep.write_text(json.dumps(points))
    report(points)
    if args.plot:
        plot(points, args.plot)


if __name__ == "__main__":
    main()
