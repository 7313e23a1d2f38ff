"""The main button in words: its label, and what pressing it does."""

from collections import Counter
from collections.abc import Iterator, Sequence

from backroom.engine import Move, grammar, listed, percent, plural_dice
from backroom.games.violet import words
from backroom.games.violet.rules import house, objectives, rolling, spending, triggers
from backroom.games.violet.sets import FACES, WIDEST, DiceSet, in_words, sets_of, without
from backroom.games.violet.state import Heist, hand_of
from backroom.games.violet.traits import trait_of
from backroom.games.violet.view import answers, chances, main_button, progress
from backroom.games.violet.view.types import Suggestion

_GOING = {"act": "can take an Action", "flash": "can Flash", "stake": "can stake a Crime"}


def suggest(m: Heist, seat: str, saving: Sequence[Move]) -> Suggestion | None:
    moves, going = main_button.button(m, seat, saving)
    if not moves:
        return None
    effects = ["Stops the attack"] * (moves[0] in saving) + list(_effects(m, seat, moves))
    if going:
        effects.append(_going(m, going))
    return Suggestion(list(moves), _label(m, seat, moves), effects)


def _label(m: Heist, seat: str, moves: list[Move]) -> str:
    first, last = moves[0], moves[-1]
    parts = [each.args[0] for each in moves if each.verb == first.verb and each.args]
    label = m.label(seat, first)
    if len(moves) == 1:
        return label
    match first.verb:
        case "reroll":
            until = f" until it shows {last.args[0]}" if last.verb == "until" else ""
            return f"Reroll {_dice(sorted([*hand_of(m).picked, *parts], reverse=True))}{until}"
        case "fix":
            return f"Fix {_dice(parts)}, and roll"
        case "crime":
            label = f"Keep {listed(in_words(*dice) for dice in parts)}"
        case "burn" if len(parts) > 1:
            label = f"Use 6s to destroy {len(parts)} Crimes"
        case "chip" if len(parts) > 1:
            label = f"Use {plural_dice(len(parts))} against {m.state.threats[parts[0]].name}"
    return f"{label}, and finish" if last == spending.DONE else label


def _dice(faces: list[int]) -> str:
    counts = Counter(faces).items()
    return listed(in_words(n, face) if n <= WIDEST else f"{n} {face}s" for face, n in counts)


def _effects(m: Heist, seat: str, moves: list[Move]) -> Iterator[str]:
    first, last = moves[0], moves[-1]
    if isinstance(m.step, grammar.Question):
        return
    if first.verb == "flash":
        yield "Burns a die for good"
    elif first.verb == "fix":
        yield f"Costs {house.FIX_PRICE * sum(each.verb == 'fix' for each in moves)} of your pool"
    elif first.verb == "destroy":
        if stake := progress.counting(m).get(first.args[1]):
            yield f"It counts for {words.name_of(m, stake)}"
    elif first.verb == "reroll":
        yield from _reroll_effects(m, [each.args[0] for each in moves[:-1]], last)
    elif first.verb in answers.TRIED:
        trial = main_button.after(m, seat, moves)
        yield from progress.changes(m, progress.prospects(m), progress.prospects(trial))
        if last == spending.DONE and trial.state.hand:
            yield from chances.leaving(m, hand_of(m), trial.state.hand.dice)
            yield from chances.set_off(trial, triggers.after_keeping(trial, ()))


def _reroll_effects(m: Heist, faces: list[int], last: Move) -> Iterator[str]:
    hand = hand_of(m)
    thrown, left = [*hand.picked, *faces], hand.dice
    dice = len(thrown)
    for face in faces:
        left = without(left, face, 1)
    if aim := _aim(m, sets_of(left, False), thrown, last.args):
        yield aim
    if not trait_of(m, hand).free_rerolls:
        yield f"The House gains {dice}" + " each time" * (last != rolling.ROLL)


def _aim(
    m: Heist, kept: Sequence[DiceSet], thrown: list[int], chased: tuple[int, ...]
) -> str | None:
    """What a reroll may bring: a face that an Objective lacks, or else a wider set."""
    held, faces, dice = progress.prospects(m, kept), set(chased or FACES), len(thrown)
    short = [
        each
        for each in objectives.open_objectives(m)
        if held[each.id] < each.need and faces.intersection(each.pips)
        if set(thrown).isdisjoint(each.pips)  # giving up a face that it takes is no help to it
        if len(each.pips) < len(FACES)
        and not (each.distinct or each.widest)
        and not m.state.pressured()
    ]
    if short:
        nearest = min(short, key=lambda each: (each.optional, each.need - held[each.id]))
        if chased:
            return f"{nearest.name} needs {chased[0]}s"
        chance = percent(chances.any_of(len(nearest.pips), dice))
        return f"{chance} for a {listed(map(str, nearest.pips), 'or')}, which {nearest.name} needs"
    best = max((each for each in kept if each.pips in faces and each.width < WIDEST), default=None)
    if best is None or m.state.bail:
        return None
    return f"{'To' if chased else percent(chances.any_of(1, dice)) + ' to'} widen {in_words(*best)}"


def _going(m: Heist, chosen: Move) -> str:
    s = m.state
    if chosen.verb == "recruit":
        return "A new Rogue can join"
    key = chosen.args[0]
    who = s.rogues[s.crimes[key].owner if key in s.crimes else key].name
    return f"{who} {_GOING.get(chosen.verb, 'can fight a Threat')}"
