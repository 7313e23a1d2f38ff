"""The Threats' part of the opposition's turn: each that is not Pressuring rolls (step 6)."""

from backroom.engine import Ask, Auto, Chance, Interrupt, Move, Outcome, Roll, move
from backroom.games.violet import words
from backroom.games.violet.rules import attacks, bookkeeping, windows
from backroom.games.violet.sets import NO_DICE, plus, sets_of
from backroom.games.violet.state import HOUSE, Heist, Turn, turn_of


class ThreatsTurn(Auto[Heist], frozen=True, tag="threats_turn"):
    """New Threats roll too (ruling 28)."""

    def run(self, m: Heist) -> None:
        turn = turn_of(m)
        turn.dice = turn.remainder = NO_DICE
        turn.to_roll = tuple([key for key, each in m.state.threats.items() if not each.pressures])
        if turn.to_roll:
            _next(m, turn)


class NextThreat(Auto[Heist], frozen=True, tag="next_threat"):
    def run(self, m: Heist) -> None:
        turn = turn_of(m)
        turn.dice = NO_DICE
        if turn.to_roll:
            _next(m, turn)


def _next(m: Heist, turn: Turn) -> None:
    turn.to_roll = tuple([key for key in turn.to_roll if key in m.state.threats])
    if len(turn.to_roll) > 1:
        m.push(PickThreat())
    elif turn.to_roll:
        _send(m, turn.to_roll[0])


def _send(m: Heist, threat: str) -> None:
    turn = turn_of(m)
    turn.source = threat
    turn.to_roll = tuple([key for key in turn.to_roll if key != threat])
    m.push(ThreatRoll(), windows.Window("rolled"), ThreatActs(), NextThreat())


class PickThreat(words.Worded, Ask[Heist], frozen=True, tag="pick_threat"):
    labels = {"send": "Roll for {0}"}
    question = "Which Threat rolls next?"

    def seats(self, m: Heist) -> tuple[str, ...]:
        return (HOUSE,)

    def moves(self, m: Heist, seat: str) -> list[Move]:
        return [move("send", threat) for threat in turn_of(m).to_roll]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        _send(m, move.args[0])

    def interrupt(self, m: Heist, seat: str) -> Interrupt:
        """The widest goes first, so that the rest may find a Rogue with no Crime (ruling 28).

        The House is asked only who leads, and only when that may decide whether a Rogue dies.
        """
        s, turn = m.state, turn_of(m)
        widths = {key: s.threats[key].set.width for key in turn.to_roll}
        unlike = turn.source == HOUSE and len(set(widths.values())) > 1
        urgent = unlike and any(len(s.crimes_of(rogue.id)) == 1 for rogue in s.living())
        return Interrupt(move("send", max(widths, key=widths.__getitem__)), urgent)


class ThreatRoll(Chance[Heist], frozen=True, tag="threat_roll"):
    def question(self, m: Heist) -> Roll:
        return Roll(m.state.threats[turn_of(m).source].set.width, HOUSE)

    def purpose(self, m: Heist) -> str:
        return f"for {m.state.threats[turn_of(m).source].name}"

    def resolve(self, m: Heist, outcome: Outcome) -> None:
        turn = turn_of(m)
        turn.dice = plus(NO_DICE, outcome)
        bookkeeping.move_on(m)
        m.tell("threat_roll", threat=m.state.threats[turn.source], faces=outcome)
        bookkeeping.opposition_shows(m, max(sets_of(turn.dice)))


class ThreatActs(words.Worded, Ask[Heist], frozen=True, tag="threat_acts"):
    """If a Flash has removed the Threat, its sets lapse (ruling 26)."""

    labels = attacks.LABELS

    def seats(self, m: Heist) -> tuple[str, ...]:
        turn = turn_of(m)
        if turn.source not in m.state.threats or turn.dice == NO_DICE:
            return ()
        return (HOUSE,) if attacks.can_destroy(m.state, turn.dice) or attacks.exposed(m) else ()

    def moves(self, m: Heist, seat: str) -> list[Move]:
        rolled = turn_of(m).dice
        found = attacks.destroy_moves(m.state, rolled)
        for rogue in attacks.exposed(m):
            found += [move("kill", dice, rogue.id) for dice in sets_of(rolled)]
        found.append(attacks.DONE)
        return found

    def play(self, m: Heist, seat: str, move: Move) -> None:
        turn = turn_of(m)
        attacks.note_holding_back(m, turn, move)
        if move.verb != "done":
            m.stack.append(self)
            attacks.aim(m, turn.source, move)

    def prompt(self, m: Heist, seat: str) -> str:
        return f"What does {words.source_name(m, turn_of(m).source)} do with its roll?"
