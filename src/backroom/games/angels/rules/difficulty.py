"""What the difficulty and repeated failure change: shields, turn tracks and allies' health."""

from backroom.engine import SetupError
from backroom.games.angels.content.campaign import Campaign, Stage
from backroom.games.angels.content.cards import Dossier
from backroom.games.angels.content.effects import Ally
from backroom.games.angels.options import Options
from backroom.games.angels.state import AngelsMatch

_HELP = {"easy": 2, "normal": 0, "hard": -1}  # in shields, and in parts of a turn track or an ally
_PARTS = 7  # in a whole. A part is at least 1
_MOST_EASING, _MOST_SHIELDS = 4, 2


def check(options: Options, pack: Campaign) -> None:
    if pack.run and options.difficulty != "normal":
        raise SetupError(
            f"{pack.name} was tuned to {pack.run.difficulty} when it was generated. "
            "Leave out the option `difficulty`, or generate it again at another."
        )


def easing(m: AngelsMatch) -> int:
    """A step for each failure of this mission after the first, or scars could bar it (A100)."""
    s = m.state
    if not (s.results and m.options.ease_repeats):
        return 0
    return max(0, min(s.results.count((s.mission, False)) - 1, _MOST_EASING))


def _help(m: AngelsMatch) -> int:
    return _HELP[m.options.difficulty] + easing(m)


def shields(m: AngelsMatch, dossier: Dossier) -> int:
    """Before scars. `hard` never takes a hero's only shield."""
    return max(1, dossier.shields + min(_help(m), _MOST_SHIELDS))


def turns(m: AngelsMatch, stage: Stage) -> int:
    """The length of a stage's track. A team that must hold out wants no more, so it gets none."""
    written = stage.turns + stage.turns_per_hero * (len(m.state.heroes) - 2)
    if stage.goal.survive or any(way.survive for way in stage.goal.any_of):
        return written
    return _scaled(m, written)


def health(m: AngelsMatch, ally: Ally) -> int:
    return _scaled(m, ally.health + ally.health_per_hero * (len(m.state.heroes) - 2))


def _scaled(m: AngelsMatch, written: int) -> int:
    change = _help(m) * max(1, round(written / _PARTS))
    return max(1, written + change)
