"""Where a phase leads: by what has happened, or by the Crew's choice (H16)."""

from backroom.engine import Ask, Move, grammar, move
from backroom.games.violet.effects import scopes, wording
from backroom.games.violet.rules import phases
from backroom.games.violet.state import Heist, phase_of


def _open(m: Heist) -> list[int]:
    """The places of the routes whose conditions hold. The last always does."""
    scope = scopes.scope(m, "route", "")
    return [n for n, route in enumerate(phase_of(m).next) if grammar.holds(m, scope, route)]


def follow(m: Heist) -> None:
    able = _open(m)
    if phase_of(m).crew_chooses and len(able) > 1:
        m.push(ChooseRoute())
    else:
        _take(m, able[0])


def _take(m: Heist, place: int) -> None:
    route, to = phase_of(m).next[place], m.pack.leads_to[m.state.phase][place]
    name = m.pack.phases[to].name
    if route.text:
        m.tell("route", text=route.text)
    m.push(phases.Enter(to))
    grammar.resolve(m, scopes.scope(m, "route", name), route.effects)


class ChooseRoute(Ask[Heist], frozen=True, tag="choose_route"):
    """Any seat answers for the whole Crew, so the people in it must agree."""

    def seats(self, m: Heist) -> tuple[str, ...]:
        return tuple(filter(m.state.living, m.state.seats)) or m.state.seats

    def moves(self, m: Heist, seat: str) -> list[Move]:
        return [move("route", place + 1) for place in _open(m)]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        _take(m, move.args[0] - 1)

    def prompt(self, m: Heist, seat: str) -> str:
        return "Which way does the Crew go?"

    def waiting_prompt(self, m: Heist) -> str:
        return "The Crew is choosing its way."

    def label(self, m: Heist, seat: str, move: Move) -> str:
        route = phase_of(m).next[move.args[0] - 1]
        name = m.pack.phases[m.pack.leads_to[m.state.phase][move.args[0] - 1]].name
        return f"{name}: {said}" if (said := wording.route(route)) else name

    def why_not(self, m: Heist, seat: str, text: str) -> str | None:
        numbers = range(1, len(phase_of(m).next) + 1)
        return "That way is closed." if text in [move("route", n) for n in numbers] else None
