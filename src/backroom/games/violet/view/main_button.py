"""The moves behind the page's main button: the `normal` bot's choice, checked against the facts.

Nothing here plays a move that rolls dice, so the button cannot depend on the dice to come.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from backroom.engine import Move, awaits_real_dice, move
from backroom.games.violet.bots import Heuristic
from backroom.games.violet.rules import (
    crew,
    hands,
    house,
    recruiting,
    rolling,
    sacrifices,
    spending,
)
from backroom.games.violet.sets import faces_of
from backroom.games.violet.state import Heist, hand_of, turn_of
from backroom.games.violet.view import answers, chances, progress

# One press plays a run of moves with one of these verbs, and then an ending if that comes next.
_RUNS = ("crime", "burn", "chip", "reroll", "fix")
_ENDINGS = ("done", "roll", "until")


class Button(NamedTuple):
    moves: list[Move]
    going: Move | None = None  # when it waits, the crew mate's move that would follow


class _Repeatable(Random):
    """Where the bot picks at random, the same question gets the same answer."""

    def choice(self, seq: Any) -> Any:
        return Random(0).choice(seq)


_BOT = Heuristic("normal", _Repeatable())


def button(m: Heist, seat: str, saving: Sequence[Move]) -> Button:
    """`saving` are the moves that stop an attack. Choosing a Rogue and real dice have no button."""
    if awaits_real_dice(m) or isinstance(m.step, recruiting.Casting):
        return Button([])
    moves = m.moves(seat)
    if isinstance(m.step, crew.CrewTurn):
        return _go_or_wait(m, seat, moves)
    if saving and (answer := _answer(m, seat, saving)):
        return Button([answer])
    run = _run(m, seat, moves)
    if not (m.state.hand and m.state.hand.flash):
        return Button(run)
    run = _meeting_the_objectives(m, seat, run)
    return Button((run == [spending.DONE] and _second_try(m, moves)) or run)


def after(m: Heist, seat: str, moves: Sequence[Move]) -> Heist:
    """The position once these moves have changed the Crimes and Threats, before any roll."""
    trial = m.clone()
    for each in moves:
        if m.state.hand and each.verb in answers.TRIED:
            trial.play(seat, each)
        elif each.verb in sacrifices.VERBS:  # played in full, it could close a window
            sacrifices.play(trial, each)
    return trial


def _next_to_go(m: Heist, seat: str) -> Move | None:
    """The move that follows if this seat waits and the others play as bots do beside a person."""
    trial = m.clone()
    trial.play(seat, crew.WAIT)
    while seat not in trial.waiting:
        other = trial.waiting[0]
        own = [each for each in trial.moves(other) if not m.game.binds_team(each)]
        chosen = _choose(trial, other, own) if own else None
        if chosen != crew.WAIT:
            return chosen
        trial.play(other, chosen)
    return None


def _choose(m: Heist, seat: str, moves: Sequence[Move]) -> Move:
    return moves[0] if len(moves) == 1 else _BOT.choose(m, seat, moves)


def _choose_harmless(m: Heist, seat: str, moves: list[Move]) -> Move:
    """Sacrifices are costly to check, and one that the bot passes over changes nothing."""
    chosen = _choose(m, seat, moves)
    return _choose(m, seat, _harmless(m, moves)) if chosen.verb in sacrifices.VERBS else chosen


def _go_or_wait(m: Heist, seat: str, moves: list[Move]) -> Button:
    """Wait only if somebody else would go, and always before ending what they could still save."""
    chosen = _choose_harmless(m, seat, moves)
    ending = m.game.binds_team(chosen) and progress.shortfall(m, progress.prospects(m)) > 0
    if crew.WAIT in moves and (chosen == crew.WAIT or ending) and (going := _next_to_go(m, seat)):
        return Button([crew.WAIT], going)
    own = [each for each in moves if each != crew.WAIT]
    return Button([_choose_harmless(m, seat, own) if chosen == crew.WAIT and own else chosen])


def _harmless(m: Heist, moves: list[Move]) -> list[Move]:
    """Without the sacrifices that set the required Objectives back, or undo an optional one.

    One that lifts Pressure stays while there are Actions left to make up for it.
    """
    s = m.state
    if not s.objectives or not any(each.verb in sacrifices.VERBS for each in moves):
        return moves
    before, time = progress.prospects(m), any(map(s.has_action, s.living()))
    met = [each for each in s.objectives if each.optional and before[each.id] == each.need]

    def harms(each: Move) -> bool:
        if each.verb not in sacrifices.VERBS:
            return False
        pressures = s.threats[each.args[1]].pressures
        if time and pressures:
            return False
        held = progress.prospects(after(m, s.rogues[s.crimes[each.args[0]].owner].seat, [each]))
        undoes = not pressures and any(held[x.id] < x.need for x in met)
        return undoes or progress.shortfall(m, held) > progress.shortfall(m, before)

    return [each for each in moves if not harms(each)]


def _answer(m: Heist, seat: str, saving: Sequence[Move]) -> Move | None:
    """Stop the attack that the Flash cut into, with dice rather than with a Crime if possible.

    Where keeping any set would do, the hand is played as usual.
    """
    free = [each for each in saving if each.verb not in (*sacrifices.VERBS, "sneak")]
    if any(each.verb == "crime" for each in free):
        return None
    able = free or _harmless(m, list(saving))
    return _choose(m, seat, able) if able else None


def _run(m: Heist, seat: str, moves: list[Move]) -> list[Move]:
    run = [_choose_harmless(m, seat, moves)]
    if (verb := run[0].verb) not in _RUNS:
        return run
    trial = m.clone()
    while not (verb == "fix" and _is_last_fix(trial)):
        trial.play(seat, run[-1])
        if trial.state.ending or seat not in trial.waiting:
            break
        following = _choose_harmless(trial, seat, trial.moves(seat))
        if following.verb in _ENDINGS:
            return [*run, following]
        if following.verb != verb or (verb == "chip" and following != run[0]):
            break
        run.append(following)
    return run


def _second_try(m: Heist, moves: list[Move]) -> list[Move]:
    """Reroll once, rather than end a Flash that has done nothing about the attack."""
    attack, hand = answers.standing(m), hand_of(m)
    if not attack or hand.rerolls:
        return []
    target = m.state.crimes.get(attack.crime or "")
    spare = [face for face in faces_of(hand.dice) if not target or face != target.set.pips]
    picks = [rolling.PICKS[face] for face in spare if rolling.PICKS[face] in moves]
    return [*picks[: hands.rerolls_left(m, hand)], rolling.ROLL] if picks else []


def _is_last_fix(m: Heist) -> bool:
    """After it the House rolls without being asked."""
    fixed = len(turn_of(m).fixed) + 1
    return fixed == house.MOST_DICE or not house.fixable(m.state.house_pool - house.FIX_PRICE)


def _meeting_the_objectives(m: Heist, seat: str, run: list[Move]) -> list[Move]:
    """In a Flash, keep every set rather than reroll or stop, if that meets what is required."""
    listed = m.moves(seat)
    if run[-1].verb not in _ENDINGS or not progress.shortfall(m, progress.prospects(m)):
        return run

    def meets(moves: list[Move]) -> bool:
        return not progress.shortfall(m, progress.prospects(after(m, seat, moves)))

    ways = (chances.keeping(m, hand_of(m), listed, narrowest) for narrowest in (2, 1))
    keeps = ([*(move("crime", dice) for dice in kept), spending.DONE] for kept, _ in ways if kept)
    return run if meets(run) else next(filter(meets, keeps), run)
