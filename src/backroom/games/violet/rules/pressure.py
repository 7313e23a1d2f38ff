"""The scenario's Pressure rule, such as Hot Pursuit (turn step 7; rulings 38 to 40)."""

from backroom.engine import Ask, Auto, Move, grammar, move
from backroom.games.violet import words
from backroom.games.violet.content.effects import Effects
from backroom.games.violet.effects import scopes
from backroom.games.violet.rules import bookkeeping, windows
from backroom.games.violet.state import HOUSE, Heist, turn_of


def _fires(m: Heist) -> bool:
    """Some Pressure stands, and the opposition had the better set."""
    turn = turn_of(m)
    if not bookkeeping.pressure_stands(m):
        return False
    if m.pack.pressure.when == "always":
        return True
    return turn.top is not None and (turn.best is None or turn.top > turn.best)


class CloseIn(Auto[Heist], frozen=True, tag="close_in"):
    def run(self, m: Heist) -> None:
        if m.state.threats and _fires(m):
            m.push(windows.Window("pressure"), Squeeze())


class Squeeze(Auto[Heist], frozen=True, tag="squeeze"):
    def run(self, m: Heist) -> None:
        s, rule = m.state, m.pack.pressure
        if not _fires(m):  # a Flash has lifted it
            return
        m.tell("squeeze", rule=rule.name)
        if not rule.spreads:
            _strike(m, rule.loss)
        elif len(s.pressured()) < len(s.living()):
            m.push(Spread())
        else:
            _strike(m, rule.cornered_loss)


class Spread(words.Worded, Ask[Heist], frozen=True, tag="spread"):
    """The House sets a Threat that is already Pressuring on one more Rogue."""

    labels = {"pursue": "Set {0} on {1}"}

    def seats(self, m: Heist) -> tuple[str, ...]:
        return (HOUSE,)

    def moves(self, m: Heist, seat: str) -> list[Move]:
        s, pressured = m.state, m.state.pressured()
        return [
            move("pursue", threat.id, rogue.id)
            for threat in s.threats.values()
            for rogue in s.living()
            if threat.pressures and rogue.id not in pressured
        ]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        bookkeeping.pressure(m, m.state.threats[move.args[0]], m.state.rogues[move.args[1]])
        _strike(m, m.pack.pressure.loss)

    def prompt(self, m: Heist, seat: str) -> str:
        return f"{m.pack.pressure.name}: put one more Rogue under Pressure."


def _strike(m: Heist, loss: Effects) -> None:
    """Each Pressured Rogue's loss, then the House's gain, then the rule's other effects."""
    rule, pressured = m.pack.pressure, m.state.pressured()
    each = [scopes.scope(m, "pressure", rule.name, x) for x in m.state.rogues if x in pressured]
    due = [(scope, loss) for scope in each] + [(scope, rule.gain) for scope in each[:1]]
    for scope, effects in reversed(due + [(scope, rule.effects) for scope in each]):
        grammar.resolve(m, scope, effects)
