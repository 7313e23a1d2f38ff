"""The moves that the final edition and a campaign add to the vocabulary."""

from collections.abc import Iterator
from typing import get_args

from backroom.engine import as_key, grammar, phrases
from backroom.games.blades.content.abilities import Plan
from backroom.games.blades.content.score import Score
from backroom.games.blades.content.sheets import LOADS, TRACKS
from backroom.games.blades.options import Options
from backroom.games.blades.rules.crew import recruiting
from backroom.games.blades.rules.downtime import vice
from backroom.games.blades.rules.downtime.kinds import KINDS
from backroom.games.blades.rules.engagement import FACTORS
from backroom.games.blades.state import MOST_PLAYERS
from backroom.games.blades.vocabulary import Moves

_SEATS = [f"p{n}" for n in range(1, MOST_PLAYERS + 1)]
_PUSHES = ("die", "effect", "on")
_FEW, _SEVERAL = range(1, 5), range(1, 13)
_WAYS_OUT = """accept allow endure evade example excuse face fight hide hire-coin hire-rep hire-time
    lose-face pay pay-0 pay-1 pay-2 refuse reprisals risk scapegoat stand surrender war yield
    yield-1 yield-2"""


def more_moves(options: Options, pack: Score) -> Iterator[str]:
    """A campaign's rarest moves are left out, and so are picked by their place."""
    if not options.srd:
        return
    scores = pack.series if options.series else (pack,)
    most = max(len(each.approaches) for score in scores for each in score.obstacles)
    yield from phrases("setup", range(1, most + 1))
    yield from phrases("lead join press-on")
    yield "join push"
    yield from phrases("help", _SEATS)
    yield from phrases("push", _PUSHES)
    yield from phrases("give trade", ("effect", "position"))
    if options.series:
        yield from (move for score in scores for move in Moves().moves(score))
        yield from grammar.MOVES
        yield from _abilities(pack)
        yield from _crew(pack)
        yield from _between_scores(pack)


def _abilities(pack: Score) -> Iterator[str]:
    yield "use hunting_grounds-1"
    for key, ability in pack.ability_by_key.items():
        for number, grant in enumerate(ability.grants, 1):
            held = [f"{key}-{number}"]
            if grant.gives == "armor-push":
                yield from phrases("push", _PUSHES, held)
                yield from phrases("join", ["push"], held)
            elif grant.gives.startswith("armor"):
                yield from phrases("special", held)
            elif grant.when or grant.stress or grant.resist_dice or grant.gives == "feat":
                yield from phrases("use", held)
    yield from phrases("learn", (as_key(x.name) for book in pack.playbooks for x in book.abilities))
    yield from phrases("dot granted-dot", pack.action_by_key)


def _crew(pack: Score) -> Iterator[str]:
    kinds = pack.crew_types
    upgrades = (*pack.upgrades, *(each for kind in kinds for each in kind.upgrades))
    yield from phrases("crew-own crew-later crew-enough crew-boxes crew-develop")
    yield from phrases("crew-type", pack.crew_type_by_key)
    yield from phrases("crew-pick", _SEVERAL)
    yield from phrases("crew-pay crew-intensity crew-train", range(4))
    yield from phrases("crew-ability", (as_key(x.name) for kind in kinds for x in kind.abilities))
    yield from phrases("crew-upgrade", (as_key(each.name) for each in upgrades))
    yield from phrases("crew-recruit", recruiting.UNNAMED)
    yield from phrases(
        "crew-trade", (as_key(x) for kind in recruiting.TYPES.values() for x in kind)
    )
    yield from phrases("crew-edge", map(as_key, recruiting.EDGES))
    yield from phrases("crew-flaw", map(as_key, recruiting.FLAWS))
    yield from phrases("crew-share", ("purses", "stashes"))
    yield from phrases("cohort", _FEW, range(3))


def _between_scores(pack: Score) -> Iterator[str]:
    yield from phrases("later engage walk-away entangle done back keep serve beating")
    yield from phrases("score", range(1, len(pack.series) + 1))
    yield from phrases("plan", get_args(Plan))
    yield from phrases("load", LOADS)
    yield from phrases("use", FACTORS)
    yield from phrases("way", _WAYS_OUT.split())
    yield from phrases("about buy", _SEVERAL)
    yield from phrases("begin", KINDS)
    yield from phrases("begin", ("asset gear", "asset healer", "project scouting", "recover alone"))
    yield from phrases("begin", ["train"], TRACKS)
    yield from phrases("begin", ["recover"], [f"a{n}" for n in _SEVERAL])
    yield from phrases("add drop", ("friend", "push"))
    yield from phrases("pay-with", ("free", "coin", "rep", "cohort-1"))
    yield from phrases("overindulge", vice.OVERINDULGENCES)
    yield from phrases("xp", TRACKS, range(1, 7))
