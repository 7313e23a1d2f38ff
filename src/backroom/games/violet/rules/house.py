"""The House's turn, from its roll to the reckoning of its pool (turn steps 4, 5 and 8)."""

from backroom.engine import Ask, Auto, Chance, Move, Outcome, Roll, move
from backroom.games.violet import words
from backroom.games.violet.rules import attacks, bookkeeping, objectives, pressure, threats, windows
from backroom.games.violet.sets import (
    BEATERS_OF,
    FACES,
    NO_DICE,
    WIDEST,
    Counts,
    DiceSet,
    faces_of,
    merged,
    plus,
    sets_of,
    source_face,
    without,
)
from backroom.games.violet.state import (
    HOUSE,
    Hand,
    Heist,
    Objective,
    Recent,
    Turn,
    hand_of,
    turn_of,
)

MOST_DICE = 11
FIX_PRICE, BONUS_PRICE = 2, 5
FIXES_ALL = MOST_DICE + MOST_DICE * FIX_PRICE  # the pool that can fix every die
ROLL, BONUS = move("roll"), move("bonus")
FIXES = [move("fix", face) for face in FACES]
_THREATS = {dice: move("threat", dice) for dice in BEATERS_OF}


def house_dice(pool: int, rogues: int) -> int:
    """At least one for each Rogue, and at most eleven. The pool itself is unchanged (ruling 8)."""
    return min(MOST_DICE, max(pool, rogues))


def fixable(pool: int) -> int:
    """How many dice this pool can fix, paying from its excess alone (ruling 18)."""
    return min(MOST_DICE, (pool - MOST_DICE) // FIX_PRICE) if pool > MOST_DICE else 0


def answer_flash(m: Heist, hand: Hand) -> None:
    """Smartass and H12: a whole turn for the opposition, behind any that is under way or owed."""
    turn = HouseTurn(hand.rogue, hand.best, hand.dice, after_action=False)
    ends = (n for n, step in enumerate(m.stack) if isinstance(step, EndTurn | EndAction))
    m.stack.insert(next(ends, len(m.stack)), turn)


class EndAction(Auto[Heist], frozen=True, tag="end_action"):
    def run(self, m: Heist) -> None:
        hand = hand_of(m)
        m.state.hand = None
        objectives.settle(m)
        m.push(windows.Window("action"), HouseTurn(hand.rogue, hand.best, hand.dice))


class HouseTurn(Auto[Heist], frozen=True, tag="house_turn"):
    actor: str
    best: DiceSet | None
    remainder: Counts
    after_action: bool = True

    def run(self, m: Heist) -> None:
        s = m.state
        if not self.after_action:  # Crimes may just have survived the turn that this waited for
            objectives.settle(m)
        old = tuple([(t.id, rogue) for t in s.threats.values() for rogue in t.pressures])
        s.turn = Turn(self.actor, self.best, self.after_action, self.remainder, old)
        s.recent = Recent(s.recent.payout_gain)
        m.push(HouseRoll(), threats.ThreatsTurn(), pressure.CloseIn(), EndTurn())
        if fixable(s.house_pool):
            m.stack.append(Prepare())


class Prepare(words.Worded, Ask[Heist], frozen=True, tag="prepare"):
    """With dice to spare, the House may fix some or buy a bonus Objective."""

    labels = {
        "roll": "Roll",
        "fix": f"Pay {FIX_PRICE} to fix a die on {{0}}",
        "bonus": f"Pay {BONUS_PRICE} for a bonus Objective, instead of attacking",
    }

    def seats(self, m: Heist) -> tuple[str, ...]:
        spare = m.state.house_pool >= MOST_DICE + FIX_PRICE
        return (HOUSE,) if spare and len(turn_of(m).fixed) < MOST_DICE else ()

    def moves(self, m: Heist, seat: str) -> list[Move]:
        s = m.state
        found = [ROLL, *FIXES]
        if s.house_pool >= MOST_DICE + BONUS_PRICE and not s.bail:
            found.append(BONUS)
        return found

    def play(self, m: Heist, seat: str, move: Move) -> None:
        if move.verb == "fix":
            m.state.house_pool -= FIX_PRICE
            turn_of(m).fixed += move.args
            m.stack.append(self)
        elif move.verb == "bonus":
            m.state.house_pool -= BONUS_PRICE
            m.stack[-1] = BonusRoll()

    def prompt(self, m: Heist, seat: str) -> str:
        return f"Your pool of {m.state.house_pool} has dice to spare. Spend some before you roll?"


class HouseRoll(Chance[Heist], frozen=True, tag="house_roll"):
    def question(self, m: Heist) -> Roll:
        dice = house_dice(m.state.house_pool, len(m.state.living())) - len(turn_of(m).fixed)
        return Roll(dice, HOUSE if dice else None)

    def purpose(self, m: Heist) -> str:
        return "for the House"

    def resolve(self, m: Heist, outcome: Outcome) -> None:
        turn = turn_of(m)
        m.tell("house_roll", faces=outcome, fixed=turn.fixed, remainder=faces_of(turn.remainder))
        turn.dice = plus(NO_DICE, outcome + turn.fixed)
        if m.options.remainder == "attack":  # ruling 9
            turn.dice, turn.remainder = merged(turn.dice, turn.remainder), NO_DICE
        if sets := sets_of(turn.dice):
            bookkeeping.opposition_shows(m, max(sets))
        m.stack.append(HouseActs())
        if m.state.anyone_can_flash():
            m.stack.append(windows.Window("rolled"))


class BonusRoll(Chance[Heist], frozen=True, tag="bonus_roll"):
    """In place of the House's attack, an optional Objective (rulings 19 and 20)."""

    def question(self, m: Heist) -> Roll:
        return Roll(MOST_DICE - len(turn_of(m).fixed), HOUSE)

    def purpose(self, m: Heist) -> str:
        return "for the bonus Objective"

    def resolve(self, m: Heist, outcome: Outcome) -> None:
        s, turn = m.state, turn_of(m)
        faces = outcome + turn.fixed
        dice, turn.missed, turn.remainder = plus(NO_DICE, faces), False, NO_DICE
        pips = tuple(face for face in FACES if dice[face] > 1)
        names = m.pack.themes[max(pips, key=dice.__getitem__) - 1].threats
        name = f"Head off: {names[s.serial % len(names)]}"
        need = min(max(dice), WIDEST)
        s.objectives += (Objective(bookkeeping.new_id(m, "b"), name, pips, need, True, bonus=True),)
        m.tell("bonus_objective", faces=faces, objective=name, need=need, pips=pips)
        bookkeeping.opposition_shows(m, max(sets_of(dice)))
        m.push(windows.Window("rolled"))


def _for_threats(turn: Turn) -> Counts:
    """The dice of which the House may make Threats (ruling 9)."""
    return turn.dice if turn.remainder == NO_DICE else merged(turn.dice, turn.remainder)


def _to_compromise(m: Heist, turn: Turn) -> list[str]:
    exposed = attacks.exposed(m)
    return [rogue.id for rogue in exposed if rogue.id not in turn.compromised] if exposed else []


class HouseActs(words.Worded, Ask[Heist], frozen=True, tag="house_acts"):
    """Each set does one thing at most. With nothing to do, the House is not asked."""

    labels = {**attacks.LABELS, "threat": "Make a Threat of {0}"}

    def seats(self, m: Heist) -> tuple[str, ...]:
        turn = turn_of(m)
        if attacks.can_destroy(m.state, turn.dice):
            return (HOUSE,)
        if turn.threats < turn.kills and (turn.dice != NO_DICE or turn.remainder != NO_DICE):
            return (HOUSE,)
        return (HOUSE,) if turn.dice != NO_DICE and _to_compromise(m, turn) else ()

    def moves(self, m: Heist, seat: str) -> list[Move]:
        turn = turn_of(m)
        found = attacks.destroy_moves(m.state, turn.dice)
        if found and m.state.bail:  # H5
            return found
        if turn.threats < turn.kills:
            found += map(_THREATS.__getitem__, sets_of(_for_threats(turn)))
        for rogue in _to_compromise(m, turn):
            for dice in sets_of(turn.dice):
                found.append(move("compromise", dice, rogue))
        found.append(attacks.DONE)
        return found

    def play(self, m: Heist, seat: str, move: Move) -> None:
        turn = turn_of(m)
        attacks.note_holding_back(m, turn, move)
        if move.verb == "done":
            return
        m.stack.append(self)
        if move.verb != "threat":
            attacks.aim(m, turn.source, move)
            return
        dice = move.args[0]
        face = source_face(_for_threats(turn), dice)
        turn.dice, turn.remainder = without(turn.dice, face), without(turn.remainder, face)
        turn.top = max(turn.top or dice, dice)  # with `threats_only`, it may outrank the roll
        turn.threats += 1
        turn.threat_dice += dice.width
        bookkeeping.make_threat(m, dice, "threat")

    def prompt(self, m: Heist, seat: str) -> str:
        verbs = {each.verb for each in m.moves(seat)}
        if "destroy" not in verbs:
            use = "become a Threat" if "threat" in verbs else "compromise a Rogue with no Crimes"
            return f"No Crime is within reach. A spare set can {use}."
        if m.state.bail:
            return "In the Bail you must destroy every Crime that you can."
        return "Destroy Crimes with your sets. For each, a spare set can become a Threat."

    def why_not(self, m: Heist, seat: str, text: str) -> str | None:
        if m.state.bail and words.read(m, text).verb in ("done", "threat"):
            return "In the Bail the House must destroy every Crime that it can."
        return None


def refusal(m: Heist, tried: words.Attempt) -> str | None:
    """Why the House may not make a move, at any step of its turn."""
    turn = turn_of(m)
    if tried.verb in ("fix", "bonus") and not isinstance(m.step, Prepare):
        return "The House spends dice only before it rolls, and only those beyond 11."
    if tried.verb == "bonus":
        return "A bonus Objective takes a pool of 16, and is not for the Bail."
    if tried.verb == "threat" and (turn.source != HOUSE or turn.threats >= turn.kills):
        return "The House makes one Threat for each Crime that it has itself destroyed this turn."
    return attacks.refusal(m, tried)


class EndTurn(Auto[Heist], frozen=True, tag="end_turn"):
    """The House pays for what it did, or gains for a miss (rulings 11, 12, 15 and 16)."""

    def run(self, m: Heist) -> None:
        s, turn = m.state, turn_of(m)
        if turn.missed:
            gain = len(s.living())
            s.house_pool += gain
            m.tell("house_missed", cost=gain, pool=s.house_pool)
        else:
            s.house_pool = max(0, s.house_pool - turn.threat_dice - (turn.kills - turn.threats))
            m.tell("house_done", pool=s.house_pool)
        s.turn, s.protected, s.lent, s.flashes = None, (), 0, 0
        bookkeeping.note(m, "turn_ends", turn.actor)
        if turn.after_action:
            s.fresh, s.payout_before = (), None
