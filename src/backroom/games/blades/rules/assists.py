"""What it costs to assist: 1 stress, or one of the free assists that an ability gives."""

from backroom.games.blades import words
from backroom.games.blades.rules import abilities, bookkeeping
from backroom.games.blades.rules.extras import HELP_STRESS
from backroom.games.blades.state import BladesMatch, name_of


def free(m: BladesMatch, seat: str) -> int:
    """How many this scoundrel has left in this score (AB10)."""
    if not abilities.has_any(m, seat):
        return 0
    s = m.state
    used = s.free_assists.count((s.scores_ended, seat))
    return max(0, abilities.amount(m, seat, "free-assists") - used)


def source(m: BladesMatch, seat: str) -> str:
    return abilities.held(m, seat, "free-assists")[0].source


def stress(m: BladesMatch, seat: str) -> int:
    return 0 if free(m, seat) else HELP_STRESS


def price(m: BladesMatch, seat: str) -> str:
    if left := free(m, seat):
        return f"no stress, by {source(m, seat)}: {left} left in this score"
    return words.stress(m, seat, HELP_STRESS)


def pay(m: BladesMatch, seat: str) -> None:
    s = m.state
    if left := m.options.srd and free(m, seat):
        this_score = (each for each in s.free_assists if each[0] == s.scores_ended)
        s.free_assists = (*this_score, (s.scores_ended, seat))
        m.tell("free_assist", who=name_of(m, seat), name=source(m, seat), left=left - 1)
    else:
        bookkeeping.mark_stress(m, seat, HELP_STRESS, "help")
