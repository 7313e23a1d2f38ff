"""The observation of a heist. Nothing in it is secret."""

from collections.abc import Iterator
from typing import get_args, get_type_hints

from backroom.engine import Piece, Tensor, as_key
from backroom.games.violet.content.scenario import Scenario
from backroom.games.violet.encoding.actions import FAILED, OBJECTIVES, ROGUES, THREATS
from backroom.games.violet.options import Options
from backroom.games.violet.rules import objectives, sacrifices, windows
from backroom.games.violet.sets import FACES, WIDEST, Counts, DiceSet
from backroom.games.violet.state import HOUSE, Attack, Hand, Heist, Objective, Turn
from backroom.games.violet.traits import SLOTS, character_traits

_SET = [range(1, WIDEST + 1), FACES]
_MOMENTS = get_args(get_type_hints(windows.Window)["moment"])
_AHEAD = 8  # Objectives
_GOAL = [*FACES, "need", "progress", "open", "done", "optional", "distinct", "widest", "bonus"]
_SINGLE_SETS = "payout hand_best turn_best turn_top attack attacked"


def pieces(seats: tuple[str, ...], options: Options, pack: Scenario) -> Iterator[Piece]:
    traits = [*character_traits(pack)]
    yield Piece("phase", [[*range(len(pack.phases)), "glory", "bust"]], "The phase, and any Bail")
    yield Piece("moment", [_MOMENTS], "At which moment the Crew may cut in")
    heist = "house_pool shared_actions headcount lent flashes payout_before job_failed ended"
    yield Piece("heist", [heist], "The heist", 99)
    yield Piece("recent", ["payout_gain threat_width killers"], "What some traits answer", 20)
    yield Piece("marks", [pack.marks], "The pack's marks", 20)
    rogue = "alive own pool owed borrowed actions dice pressure started rolling acted attacked"
    yield Piece("rogues", [ROGUES, f"{rogue} partner compromised"], "Each Rogue", 20)
    yield Piece("traits", [ROGUES, traits], "Each Rogue's traits: 3 for the first, 1 the last", 3)
    yield Piece("crimes", [ROGUES, *_SET], "Crimes, by owner, width and face", 12)
    text = "Sets by width and face. The first five are Crimes, and `formed` is in the hand"
    kinds = "staked fresh protected pinned locked formed bonuses threats"
    yield Piece("sets", [kinds, *_SET], text, 24)
    yield Piece("single_sets", [_SINGLE_SETS, [*FACES, "width"]], "Face and width", WIDEST)
    threat = [*FACES, "width", "to_match", "to_roll", "rolling", "aimed_at"]
    yield Piece("threats", [THREATS, threat], "Threats, oldest first", WIDEST)
    yield Piece("pressure", [THREATS, ROGUES], "Whom each of those Pressures")
    yield Piece("objectives", [OBJECTIVES, _GOAL], "This phase's Objectives", 60)
    yield Piece("stakes", [OBJECTIVES, FACES], "The dice staked on each of those", 60)
    goal = [*FACES, "need", "optional"]
    yield Piece("ahead", [_AHEAD, goal], "Later Objectives, up to the next fork", 60)
    yield Piece("failed", [FAILED, goal], "Failed Objectives", 60)
    dice = "hand picked lent named house remainder fixed"
    yield Piece("dice", [dice, FACES], "Loose dice by face: a Rogue's, then the House's", 40)
    yield Piece("hand", ["count rerolls flash lending answered shaping"], "The roll in hand", 60)
    yield Piece("slot", [SLOTS], "The pool at which the trait in use fired")
    turn = "under_way house_rolling kills threats threat_dice missed"
    yield Piece("turn", [turn], "The House's turn", 40)


def write(m: Heist, seat: str, out: Tensor) -> None:
    s, step = m.state, m.step
    out.count("phase", [s.phase if s.phase >= 0 else None, s.bail])
    out.put("heist", house_pool=s.house_pool, shared_actions=s.shared_actions, lent=s.lent)
    out.put("heist", headcount=s.headcount, flashes=s.flashes, job_failed=bool(s.setback))
    out.put("heist", payout_before=s.payout_before or 0, ended=bool(s.ending))
    out.put("recent", payout_gain=s.recent.payout_gain, threat_width=s.recent.threat_width)
    out.put("recent", killers=len(s.recent.killers))
    for mark, count in s.marks.items():
        out.add("marks", as_key(mark), amount=count)
    _single(out, "payout", s.payout)
    _rogues(m, seat, out)
    _crimes(m, out)
    _threats(m, out)
    _objectives(m, out)
    if s.hand:
        _hand(s.hand, out)
        out.put("hand", shaping=getattr(step, "shaping", False))
    if s.turn:
        _turn(s.turn, out)
    if isinstance(step, windows.Window):
        out.add("moment", step.moment)
    if attack := getattr(step, "attack", None) or (s.hand and s.hand.attack):
        _attack(m, attack, out)


def _single(out: Tensor, name: str, dice: DiceSet | None) -> None:
    if dice:
        out.add("single_sets", name, dice.pips)
        out.put("single_sets", name, width=dice.width)


def _loose(out: Tensor, name: str, dice: Counts) -> None:
    for face in FACES:
        if dice[face]:
            out.add("dice", name, face, amount=dice[face])


def _rogues(m: Heist, seat: str, out: Tensor) -> None:
    s = m.state
    for x in s.living():
        out.put("rogues", x.id, alive=1, own=x.seat == seat, pool=x.pool, owed=x.owed)
        out.put("rogues", x.id, borrowed=x.borrowed, actions=x.actions, started=x.started)
        out.put("rogues", x.id, dice=s.action_dice(x), pressure=s.pressure_on(x.id))
        for rank, trait in enumerate(reversed(x.traits), 1):
            out.add("traits", x.id, trait, amount=rank)
        for bonus in x.bonuses:
            out.add("sets", "bonuses", *bonus)


def _crimes(m: Heist, out: Tensor) -> None:
    s = m.state
    for crime in s.crimes.values():
        out.add("crimes", crime.owner, *crime.set)
    kinds = {"staked": [*s.stakes], "fresh": s.fresh, "protected": s.protected, "pinned": s.pinned}
    for kind, keys in (*kinds.items(), ("locked", s.hand.locked if s.hand else ())):
        for key in keys:
            if key in s.crimes:
                out.add("sets", kind, *s.crimes[key].set)


def _threats(m: Heist, out: Tensor) -> None:
    s = m.state
    for n, (key, x) in enumerate(s.threats.items()):
        out.add("sets", "threats", *x.set)
        out.add("threats", n, x.set.pips)
        out.put("threats", n, width=x.set.width, to_match=sacrifices.to_match(m, x).width)
        out.count("pressure", n, x.pressures)
        if s.turn:
            out.put("threats", n, to_roll=key in s.turn.to_roll, rolling=key == s.turn.source)
        if s.hand:
            out.put("threats", n, aimed_at=s.hand.ids.count(key))


def _goal(out: Tensor, piece: str, row: int, x: Objective) -> None:
    out.count(piece, row, x.pips)
    out.put(piece, row, need=x.need, optional=x.optional)


def _objectives(m: Heist, out: Tensor) -> None:
    s = m.state
    if s.phase < 0:
        return
    now, rows = objectives.open_objectives(m), {x.id: n for n, x in enumerate(s.objectives)}
    for n, x in enumerate(s.objectives):
        _goal(out, "objectives", n, x)
        out.put("objectives", n, progress=objectives.progress(s, x), open=x in now, bonus=x.bonus)
        out.put("objectives", n, done=x.id in s.done, distinct=x.distinct, widest=x.widest)
    for key, stack in s.stakes.items():
        if crime := s.crimes.get(key):
            out.add("stakes", rows.get(stack), crime.set.pips, amount=crime.set.width)
    for n, x in enumerate(x for x in objectives.later_objectives(m) if x.id not in rows):
        _goal(out, "ahead", n, x)
    for n, x in enumerate(s.failed):
        _goal(out, "failed", n, x)


def _hand(hand: Hand, out: Tensor) -> None:
    out.put("hand", count=hand.count, rerolls=hand.rerolls, flash=hand.flash)
    out.put("hand", lending=hand.lending, answered=hand.answered)
    out.add("slot", hand.slot or None)
    out.put("rogues", hand.rogue, rolling=1)
    out.put("rogues", hand.partner, partner=1)
    _loose(out, "hand", hand.dice)
    _loose(out, "lent", hand.lent)
    out.count("dice", "picked", hand.picked)
    out.add("dice", "named", hand.face or None)
    _single(out, "hand_best", hand.best)
    for dice in hand.formed:
        out.add("sets", "formed", *dice)


def _turn(turn: Turn, out: Tensor) -> None:
    out.put("turn", under_way=1, house_rolling=turn.source == HOUSE, kills=turn.kills)
    out.put("turn", threats=turn.threats, threat_dice=turn.threat_dice, missed=turn.missed)
    out.put("rogues", turn.actor, acted=1)
    for rogue in turn.compromised:
        out.put("rogues", rogue, compromised=1)
    _loose(out, "house", turn.dice)
    _loose(out, "remainder", turn.remainder)
    out.count("dice", "fixed", turn.fixed)
    _single(out, "turn_best", turn.best)
    _single(out, "turn_top", turn.top)


def _attack(m: Heist, attack: Attack, out: Tensor) -> None:
    crime = m.state.crimes.get(attack.crime or "")
    _single(out, "attack", attack.set)
    _single(out, "attacked", crime.set if crime else None)
    out.put("rogues", attack.victim, attacked=1)
