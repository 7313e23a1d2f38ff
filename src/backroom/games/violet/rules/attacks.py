"""A set of the House or of a Threat is aimed, the Crew may Flash, and it lands."""

from operator import attrgetter

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Move, listed, move
from backroom.games.violet import words
from backroom.games.violet.cache_budgets import MOVE_BYTES, POSITIONS
from backroom.games.violet.rules import bookkeeping, orders, windows
from backroom.games.violet.sets import (
    BEATERS_OF,
    Counts,
    DiceSet,
    beats,
    in_words,
    sets_of,
    source_face,
    within_reach,
    without,
)
from backroom.games.violet.state import HOUSE, Attack, Heist, Rogue, State, Turn, phase_of, turn_of

DONE, ACCEPT = move("done"), move("accept")
OWNER = attrgetter("owner")
LABELS: words.Labels = {
    "destroy": "Destroy {1} with {0}",
    "compromise": "Compromise {1} with {0}",
    "kill": "Kill {1} with {0}",
    "done": "Do no more with these dice",
}


def destroy_moves(s: State, dice: Counts) -> list[Move]:
    """Any Rogue's Crimes may be hit, staked or not (ruling 14)."""
    reach, attacks = within_reach(dice), sets_of(dice)
    found: list[Move] = []
    for crime in s.crimes.values():
        if crime.set in reach and crime.id not in s.protected:
            able = filter(BEATERS_OF[crime.set].__contains__, attacks)
            found += map(_blows_at(crime.id).__getitem__, able)
    return found


class _Blows(dict[DiceSet, Move]):
    """The moves that destroy one Crime, by the attacking set. Each is made when first listed."""

    def __init__(self, crime: str) -> None:
        self.crime = crime

    def __missing__(self, attack: DiceSet) -> Move:
        return self.setdefault(attack, move("destroy", attack, self.crime))


_blows_at = POSITIONS.cache(lambda _, crime: len(BEATERS_OF) * (MOVE_BYTES + len(crime)))(_Blows)


def can_destroy(s: State, dice: Counts) -> bool:
    reach = within_reach(dice)
    for crime in s.crimes.values():  # noqa: SIM110 (`any` takes twice as long)
        if crime.set in reach and crime.id not in s.protected:
            return True
    return False


def exposed(m: Heist) -> list[Rogue]:
    """Rogues with no Crime. In the opening, not before their own first roll (H6)."""
    s = m.state
    covered = set(map(OWNER, s.crimes.values()))
    found: list[Rogue] = []
    for rogue in s.rogues.values() if len(covered) < len(s.rogues) else ():
        bare = rogue.alive and rogue.id not in covered
        if bare and (rogue.started or s.bail or phase_of(m).act != "opening"):
            found.append(rogue)
    return found


def refusal(m: Heist, tried: words.Attempt) -> str | None:
    s, turn = m.state, turn_of(m)
    verb, dice, crime, _, rogue, _ = tried
    if verb in ("destroy", "compromise", "kill") and dice and dice not in sets_of(turn.dice):
        return f"There is no unused set of {in_words(*dice)}."
    if verb == "destroy" and dice and crime:
        if crime.id in s.protected:
            return f"{crime.name} is protected for this turn."
        if not beats(dice, crime.set):
            return words.too_weak(dice, crime.name, crime.set)
    if verb in ("compromise", "kill") and rogue:
        if s.crimes_of(rogue.id):
            return f"{rogue.name} is safe while holding a Crime."
        if (verb == "kill") == (turn.source == HOUSE):
            return "The House compromises, and only a Threat kills."
        if verb == "compromise" and rogue.id in turn.compromised:
            return f"{rogue.name} can be compromised only once in a turn."
        if rogue.alive and rogue not in exposed(m):
            return f"In the opening, {rogue.name} is safe until their own first roll."
    return None


def note_holding_back(m: Heist, turn: Turn, chosen: Move) -> None:
    """Whoever passes up a Crime that they could destroy has not missed (H5)."""
    if turn.missed and chosen.verb != "destroy" and can_destroy(m.state, turn.dice):
        bookkeeping.deny_gain(m, by_house=turn.source == HOUSE)


def aim(m: Heist, source: str, chosen: Move) -> None:
    """Play `destroy`, `compromise` or `kill`. The set stays on the table until it lands."""
    s = m.state
    dice, target = chosen.args
    crime = s.crimes.get(target)
    attack = Attack(source, dice, crime.owner, target) if crime else Attack(source, dice, target)
    by = s.threats.get(source)
    who = s.rogues[attack.victim].name
    if crime:
        m.tell("aim_crime", by=by, set=dice, who=who, crime=crime)
    else:
        m.tell("aim_rogue", by=by, set=dice, who=who)
    m.stack.append(Land(attack))
    if s.anyone_can_flash():
        m.stack.append(windows.Window("attack", (), attack))


class Land(Auto[Heist], frozen=True, tag="land"):
    attack: Attack

    def run(self, m: Heist) -> None:
        s, turn, attack = m.state, turn_of(m), self.attack
        turn.dice = without(turn.dice, source_face(turn.dice, attack.set))
        victim = s.rogues[attack.victim]
        bookkeeping.move_on(m)
        if attack.crime is None:
            _take_out(m, attack)
            return
        crime, threat = s.crimes[attack.crime], s.threats.get(attack.source)
        bookkeeping.lose_crime(m, crime)
        bookkeeping.deny_gain(m, by_house=threat is None)
        m.tell("destroyed", by=threat, who=victim.name, crime=crime)
        bookkeeping.note(m, "crime_lost", victim.id, crime.set)
        if threat is None:
            turn.kills += 1
            return
        s.recent = replace(s.recent, killers=(*s.recent.killers, threat.id))
        bookkeeping.pressure(m, threat, victim)
        if m.options.last_crime == "fatal" and victim in exposed(m):  # ruling 24
            _take_out(m, replace(attack, crime=None))


def _take_out(m: Heist, attack: Attack) -> None:
    s = m.state
    if attack.source == HOUSE:
        turn_of(m).compromised += (attack.victim,)
    if s.bail and (s.payout or s.rogues[attack.victim].bonuses):
        m.push(BuyOff(attack))
    else:
        _suffer(m, attack)


def _suffer(m: Heist, attack: Attack) -> None:
    """The House compromises; only a Threat kills (rulings 21, 22 and 27)."""
    s = m.state
    victim = s.rogues[attack.victim]
    if attack.source == HOUSE:
        gain = max(0, victim.pool - s.pressure_on(victim.id))
        s.house_pool += gain
        m.tell("compromised", who=victim.name, cost=gain)
    else:
        victim.alive, victim.actions = False, 0
        bookkeeping.lift_pressure(m, victim.id)
        m.tell("killed", who=victim.name, threat=s.threats[attack.source])


class BuyOff(Ask[Heist], frozen=True, tag="buy_off"):
    """In the Bail, a Payout die or a Bonus buys off one attack on a Rogue (ruling 63)."""

    attack: Attack

    small_kind = orders.BUY_OFF

    def seats(self, m: Heist) -> tuple[str, ...]:
        return (m.state.rogues[self.attack.victim].seat,)

    def moves(self, m: Heist, seat: str) -> list[Move]:
        s = m.state
        found = [move("pay", bonus) for bonus in sorted(set(s.rogues[self.attack.victim].bonuses))]
        return [*found, move("pay", "payout"), ACCEPT] if s.payout else [*found, ACCEPT]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        s = m.state
        victim = s.rogues[self.attack.victim]
        if move == ACCEPT:
            _suffer(m, self.attack)
        elif s.payout and move.args[0] == "payout":
            width, pips = s.payout
            s.payout = DiceSet(width - 1, pips) if width > 1 else None
            s.payout_spent += 1
            m.tell("pay_payout", who=victim.name, left=width - 1)
        else:
            kept = list(victim.bonuses)
            kept.remove(move.args[0])
            victim.bonuses = tuple(kept)
            m.tell("pay_bonus", who=victim.name, set=move.args[0])

    def prompt(self, m: Heist, seat: str) -> str:
        s = m.state
        held = {"a Bonus": s.rogues[self.attack.victim].bonuses, "a die of the Payout": s.payout}
        means = listed([name for name, has in held.items() if has], "or")
        return f"{words.aiming(m, self.attack)} Buy it off with {means}?"

    def waiting_prompt(self, m: Heist) -> str:
        return f"{words.aiming(m, self.attack)} They may buy it off."

    def label(self, m: Heist, seat: str, move: Move) -> str:
        if move == ACCEPT:
            return "Be compromised" if self.attack.source == HOUSE else "Pay nothing, and die"
        if move.args[0] == "payout":
            assert m.state.payout
            return f"Pay a die of the Payout, which leaves {m.state.payout.width - 1}"
        return f"Pay a Bonus ({words.name_of(m, move.args[0])})"
