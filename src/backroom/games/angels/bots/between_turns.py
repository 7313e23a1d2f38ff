"""Choices outside the turns: the muster, story decisions and scars."""

from collections.abc import Sequence
from random import Random

from backroom.engine import Move, move
from backroom.games.angels.bots import action_values, chances, goals
from backroom.games.angels.content.campaign import Decision
from backroom.games.angels.content.effects import Effect
from backroom.games.angels.content.entries import every
from backroom.games.angels.rules import muster
from backroom.games.angels.state import AngelsMatch, Hero, board_of

_POINT = {"attack": 0.45, "interact": 0.3, "move": 0.15, "lead": 0.15, "heal": 0.2, "stun": 0.5}
_OTHER_POINT = 0.12
_EFFECT = 0.5  # at the muster there is no fight in which to try one


def prepare(m: AngelsMatch, seat: str, moves: Sequence[Move]) -> Move:
    """The next change in the muster. Each improves a hand or a square, so changes never cycle."""
    for hero in m.state.heroes.values():
        if hero.seat == seat and (
            change := _exchange(m, hero, moves) or _move_nearer(m, hero, moves)
        ):
            return change
    return muster.READY if muster.READY in moves else moves[0]


def _rating(m: AngelsMatch, key: str) -> float:
    card = m.pack.card[key]
    worth = 0.3 * card.dice * chances.DIE
    for part in m.pack.parts[key, False]:
        point = _POINT.get(part.do, _OTHER_POINT) * (1 + 0.08 * part.range)
        worth += part.amount * point * (1 + 0.4 * part.blast + 0.3 * part.unblockable)
    if card.effects or card.rules or any(part.effects for part in card.parts):
        worth += _EFFECT * sum(each.do != "by_hand" for each in every(Effect, card))
    if card.ongoing:
        worth += action_values.lasting(card.ongoing, len(m.state.heroes)) * card.cooldown
    return worth / (1 + card.cooldown)


def _exchange(m: AngelsMatch, hero: Hero, moves: Sequence[Move]) -> Move | None:
    """A move towards swapping in a better card. It never takes one that a teammate holds."""
    story = m.state.story
    held = {key for each in m.state.heroes.values() for key in each.cards}
    held &= {*story.companions, *story.shared}
    spare = [key for key in muster.spare_cards(m, hero) if key not in held]
    if not spare:
        return None
    best = max(spare, key=lambda key: _rating(m, key))
    if (take := move("take", hero.key, best)) in moves:
        return take
    own = [each for each in moves if each.args[:1] == (hero.key,)]
    if any(each.verb == "take" for each in own):
        return None
    leaves = [(_rating(m, each.args[1]), each) for each in own if each.verb == "leave"]
    return min(leaves)[1] if leaves and min(leaves)[0] < _rating(m, best) else None


def _move_nearer(m: AngelsMatch, hero: Hero, moves: Sequence[Move]) -> Move | None:
    board, found = board_of(m), goals.every_way(m)
    places = [each for each in moves if each.verb == "place" and each.args[0] == hero.key]
    if not (places and found):
        return None

    def distance(spot: int) -> int:
        return min(way.length[spot] for way in found)

    nearest, best = min((distance(board.names.index(each.args[1])), each) for each in places)
    return best if nearest < distance(hero.at) else None


def decide(m: AngelsMatch, decision: Decision, moves: Sequence[Move], rng: Random) -> Move:
    """An answer shows only its words and its mark, so the mark is all there is to weigh.

    The team's answer is left to chance, and spoken by the hero who has most use for its mark.
    """

    def use(move: Move) -> float:
        hero, mark = m.state.heroes[move.args[1]], decision.answers[move.args[0] - 1].mark
        boosts = [boost.colour for key in hero.cards if (boost := m.pack.card[key].boost)]
        return sum(colour == mark for colour in boosts) + 1.5 * rng.random()

    if not decision.personal:
        number = rng.choice(moves).args[0]
        moves = [each for each in moves if each.args[0] == number]
    return max(moves, key=use)


def scar(m: AngelsMatch, moves: Sequence[Move]) -> Move:
    """Pick the mildest scar, for the hero who has fewest."""

    def cost(move: Move) -> float:
        mark, hero = m.pack.scar[move.args[0]], m.state.heroes[move.args[1]]
        lost = 0.5 * mark.fewer_shields / hero.most_shields if hero.most_shields else 0
        lost += 0.3 * mark.less_focus / max(1, hero.most_focus)
        return lost - action_values.lasting(mark.drawback, 1) + 0.05 * len(hero.scars)

    return min(moves, key=cost)
