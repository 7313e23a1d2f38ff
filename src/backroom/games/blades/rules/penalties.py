"""What harm costs in the final edition, once an ability has eased it."""

from backroom.games.blades.rules import abilities
from backroom.games.blades.state import BladesMatch

LESS_EFFECT, FEWER_DICE, NEEDS_HELP = 1, 2, 3


def eased(m: BladesMatch, seat: str) -> int:
    """The levels that come off each of this scoundrel's penalties (AB9)."""
    return abilities.amount(m, seat, "harm-eased")


def incapacitated(m: BladesMatch, seat: str) -> bool:
    return m.options.srd and m.state.sheets[seat].incapacitated and not eased(m, seat)


def suffered(
    m: BladesMatch, seat: str, levels: tuple[int, ...], penalty: int
) -> list[tuple[str, int]]:
    """The part that `penalty` takes from a roll, if the harm of these `levels` brings it."""
    if not levels or (level := penalty + eased(m, seat)) not in levels:
        return []
    if level == penalty:
        return [(f"Level {level} harm", -1)]
    source = abilities.held(m, seat, "harm-eased")[0].source
    return [(f"Level {level} harm, eased by {source}", -1)]
