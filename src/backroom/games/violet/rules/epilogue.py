"""The Payout is counted, each player tells their ending, and the House rolls for a twist."""

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Chance, Move, Outcome, Result, Roll, move
from backroom.games.violet import words
from backroom.games.violet.rules import bookkeeping, orders, reasons
from backroom.games.violet.sets import NO_DICE, WIDEST, DiceSet, plus
from backroom.games.violet.state import HOUSE, Ending, Heist

CONTINUE = move("continue")
TIERS = ("worse", "same", "better")


def ending_of(m: Heist) -> Ending:
    assert m.state.ending is not None
    return m.state.ending


def _crew_size(m: Heist) -> int:
    """As the Payout is measured against it. No set is wider than six (ruling 67)."""
    living = len(m.state.living())
    return living if m.options.success == "job" else min(living, WIDEST - 1)


def payout_needed(m: Heist) -> int:
    """The dice that the Payout must end with for the Crew to win (ruling 71)."""
    for phase in m.pack.phases if m.options.success != "job" else ():
        if phase.payout:
            return _crew_size(m) + 1
    return 0


def begin(m: Heist, *, escaped: bool, conceded: bool = False) -> None:
    """Rulings 67 and 68. A Bail that fails gives the worst ending and no Bonuses (H4)."""
    s, living, size = m.state, m.state.living(), _crew_size(m)
    held = s.payout.width if s.payout else 0
    repaid = 0 if s.bail == "glory" else min(held, max((r.pool for r in living), default=0))
    width, caught = held - repaid, "" if escaped else reasons.caught(m, conceded=conceded)
    take = reasons.take(m, held, repaid, size)
    why = (s.setback, caught, take if escaped else "")
    s.ending = Ending(escaped, width, "worse", why=tuple(filter(None, why)))
    if escaped and width >= size:
        s.ending = replace(s.ending, tier="better" if width > size else "same")
    s.hand, s.turn, s.happenings = None, None, ()
    m.stack.clear()
    if escaped:
        m.tell("escaped")
    else:
        m.tell("caught", why=caught)
    scene = getattr(m.pack.epilogue, s.ending.tier)
    m.tell("epilogue", width=width, rogues=len(living), scene=scene, why=take if escaped else "")
    m.push(Finish())
    if width and living:
        m.push(TwistRoll())
    m.push(Tell(), *[BonusRoll(rogue.id) for rogue in living if escaped and rogue.bonuses])


class Tell(words.Worded, Ask[Heist], frozen=True, tag="tell"):
    """Each player is asked how it ends for them. The form `epilogue` answers it too."""

    told: tuple[str, ...] = ()

    labels = {"continue": "Go on"}
    meanwhile = "The Crew is telling how it ends."

    small_kind = orders.EPILOGUE

    def seats(self, m: Heist) -> tuple[str, ...]:
        played = {rogue.seat for rogue in m.state.rogues.values()}
        return tuple(seat for seat in m.state.seats if seat in played and seat not in self.told)

    def moves(self, m: Heist, seat: str) -> list[Move]:
        return [CONTINUE]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        m.push(Tell((*self.told, seat)))

    def continues(self, earlier: object) -> bool:
        return isinstance(earlier, Tell)

    def prompt(self, m: Heist, seat: str) -> str:
        text: str = getattr(m.pack.epilogue, ending_of(m).tier)
        return text


class BonusRoll(Chance[Heist], frozen=True, tag="final_roll"):
    """A Rogue's Bonuses become what they have been up to since (ruling 69 and H19)."""

    rogue: str

    def question(self, m: Heist) -> Roll:
        rogue = m.state.rogues[self.rogue]
        return Roll(sum(bonus.width for bonus in rogue.bonuses), rogue.seat)

    def purpose(self, m: Heist) -> str:
        return f"for {m.state.rogues[self.rogue].name}'s Bonuses"

    def resolve(self, m: Heist, outcome: Outcome) -> None:
        rogue, ending = m.state.rogues[self.rogue], ending_of(m)
        counts = enumerate(plus(NO_DICE, outcome))
        sets = sorted((DiceSet(min(n, WIDEST), face) for face, n in counts if n), reverse=True)
        crimes = tuple(bookkeeping.new_crime(m, rogue, dice) for dice in sets)
        m.state.ending = replace(ending, since=ending.since + crimes)
        m.tell("since", who=rogue.name, faces=outcome, crimes=crimes)


class TwistRoll(Chance[Heist], frozen=True, tag="twist_roll"):
    """A set as wide as the number of survivors earns the House a twist (ruling 70)."""

    def question(self, m: Heist) -> Roll:
        return Roll(ending_of(m).width, HOUSE)

    def purpose(self, m: Heist) -> str:
        return "for the twist"

    def resolve(self, m: Heist, outcome: Outcome) -> None:
        if max(plus(NO_DICE, outcome)) < len(m.state.living()):
            m.tell("no_twist", faces=outcome)
            return
        m.state.ending = replace(ending_of(m), twist=True)
        m.tell("twist", faces=outcome, scene=m.pack.epilogue.twist)
        m.push(Twist())


class Twist(words.Worded, Ask[Heist], frozen=True, tag="twist"):
    """The House may tell its twist, by the form `epilogue`."""

    labels = Tell.labels
    meanwhile = "The House is telling its twist."

    def seats(self, m: Heist) -> tuple[str, ...]:
        return (HOUSE,)

    def moves(self, m: Heist, seat: str) -> list[Move]:
        return [CONTINUE]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        pass

    def prompt(self, m: Heist, seat: str) -> str:
        return m.pack.epilogue.twist


class Finish(Auto[Heist], frozen=True, tag="finish"):
    """The Crew's score puts the job and the getaway first, then survival, then the ending."""

    def run(self, m: Heist) -> None:
        s, ending = m.state, ending_of(m)
        job = s.bail == "glory"
        done = job or m.options.success == "payout"
        won = done and ending.escaped and ending.width >= payout_needed(m)
        survival = len(s.living()) / len(s.rogues)
        score = round(0.5 * won + 0.25 * job + 0.2 * survival + 0.025 * TIERS.index(ending.tier), 4)
        scores = {HOUSE: round(1 - score, 4), **dict.fromkeys(s.seats, score)}
        if won and job:
            summary = "The Crew wins: the job is done and they got away."
        elif won:
            summary = "The Crew wins: the job was left undone, but they got away with enough."
        elif not s.living():
            summary = "The House wins: nobody is left of the Crew."
        elif job and ending.escaped:
            summary = "The House wins: the Crew did the job and got away, but with too little."
        elif job:
            summary = "The House wins: the job was done, but the Crew never got clear."
        else:
            fate = "got away" if ending.escaped else "never got clear"
            summary = f"The House wins: the job was left undone, and the Crew {fate}."
        m.tell("the_end", summary=summary, why=" ".join(ending.why))
        summary = " ".join((summary, *ending.why))
        m.finish(Result(list(s.seats) if won else [HOUSE], scores, summary))
