"""The scenario's Pressure rule, such as Hot Pursuit (turn step 7; rulings 38 to 40)."""

from backroom.engine import Ask, Auto, Move, move
from backroom.games.violet import words
from backroom.games.violet.content.scenario import Loss
from backroom.games.violet.rules import bookkeeping, windows
from backroom.games.violet.state import HOUSE, Crime, Heist, turn_of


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
            _strike(m, rule.pressured_lose)
        elif len(s.pressured()) < len(s.living()):
            m.push(Spread())
        else:
            _strike(m, rule.cornered_lose)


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
        _strike(m, m.pack.pressure.pressured_lose)

    def prompt(self, m: Heist, seat: str) -> str:
        return f"{m.pack.pressure.name}: put one more Rogue under Pressure."


def _strike(m: Heist, loss: Loss) -> None:
    s, rule, pressured = m.state, m.pack.pressure, m.state.pressured()
    pick = min if loss == "lowest" else max
    for rogue in s.living() if loss != "nothing" else ():
        crimes = s.crimes_of(rogue.id)
        if rogue.id not in pressured or not crimes:
            continue
        dice = pick(crime.set for crime in crimes)
        if lost := next((c for c in crimes if c.set == dice and c.id not in s.protected), None):
            _take(m, lost)
    if gain := rule.house_gains * len(pressured):
        s.house_pool += gain
        m.tell("squeeze_gain", rule=rule.name, dice=gain)


def _take(m: Heist, crime: Crime) -> None:
    """Only a Crime that is lost whole is a kill (ruling 15)."""
    s, rule = m.state, m.pack.pressure
    who = s.rogues[crime.owner].name
    if rule.dice_lost and rule.dice_lost < crime.set.width:
        bookkeeping.resize_crime(m, crime, crime.set.width - rule.dice_lost)
        m.tell("worn", who=who, crime=s.crimes[crime.id], rule=rule.name)
    else:
        bookkeeping.lose_crime(m, crime)
        bookkeeping.deny_gain(m, by_house=False)
        m.tell("squeezed", who=who, crime=crime, rule=rule.name)
