"""Playing a card, in order: slot and boost, the roll, rerolls, and what each die is for (A53)."""

from functools import lru_cache
from itertools import filterfalse

from backroom.engine import Ask, Chance, Move, Outcome, Roll, move
from backroom.games.angels import wording
from backroom.games.angels.content.cards import (
    MOST_DICE,
    NO_AMOUNT,
    SLOTS,
    UNCHANGED,
    Modifiers,
    Part,
)
from backroom.games.angels.dice import FACES
from backroom.games.angels.rules import parts, track
from backroom.games.angels.state import Action, AngelsMatch, Hero, InTurn, action_of, hero_of

KEEP = move("keep")


def playable(m: AngelsMatch, hero: Hero) -> list[str]:
    """The cards in hand for which a slot is free."""
    cards, slots = m.pack.card, hero.track
    highest_free = len(slots)
    while highest_free and slots[highest_free - 1]:
        highest_free -= 1
    if highest_free == SLOTS:
        return [*filterfalse(slots.__contains__, hero.cards)]
    return [key for key in hero.cards if key not in slots and cards[key].cooldown <= highest_free]


def can_boost(m: AngelsMatch, hero: Hero, key: str) -> bool:
    """With a token of the boost's colour (A60)."""
    boost = m.pack.card[key].boost
    return bool(boost and boost.colour in hero.tokens and not track.modifiers(m, hero).no_boosts)


def commitments(m: AngelsMatch, hero: Hero, key: str) -> list[Move]:
    slots = track.card_slots(m, hero, key)
    found = [move("slot", slot) for slot in slots]
    if hero.tokens and can_boost(m, hero, key):
        found += [move("slot", slot, "boost") for slot in slots]
    return found


def choose(m: AngelsMatch, hero: Hero, key: str) -> None:
    """Where there is one slot and no boost, there is nothing to ask."""
    slots = track.card_slots(m, hero, key)
    if len(slots) > 1 or (hero.tokens and can_boost(m, hero, key)):
        m.push(Commit(key))
    else:
        _play(m, hero, key, slots[0], boosted=False)


class Commit(InTurn, Ask[AngelsMatch], frozen=True, tag="commit"):
    card: str

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        return commitments(m, hero_of(m), self.card)

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        _play(m, hero_of(m), self.card, move.args[0], boosted=len(move.args) > 1)

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        card, hero = m.pack.card[self.card], hero_of(m)
        if len(track.card_slots(m, hero, self.card)) == 1:
            return f"Spend a token to boost {card.name}?"
        boosting = ", and is it boosted" * can_boost(m, hero, self.card)
        return f"Which slot does {card.name} cool down in{boosting}?"

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        card = m.pack.card[self.card]
        where = f"Slot {move.args[0]}" if move.args[0] else "Play it from the hand"
        if card.boost is None or len(move.args) == 1:
            return where
        return f"{where}, with a {card.boost.colour} token: {wording.boost(card.boost, card.parts)}"

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        card, hero = m.pack.card[self.card], hero_of(m)
        if text.partition(" ")[0] != "slot":
            return None
        if text.endswith("boost") and not can_boost(m, hero, self.card):
            if card.boost is None:
                return f"{card.name} has no boost."
            if card.boost.colour in hero.tokens:
                return "A drawback forbids boosts."
            return f"This boost costs a {card.boost.colour} personality token."
        if card.cooldown == 0:
            return f"{card.name} has cooldown 0, so it stays in the hand: that is slot 0."
        if len(slots := track.card_slots(m, hero, self.card)) == 1:
            return f"{card.name} goes in the first free slot from its own up, which is {slots[0]}."
        return f"{card.name} goes in {wording.slots(card.cooldown)}, which must be free."


def prepared(m: AngelsMatch, key: str, changes: Modifiers, *, boosted: bool) -> tuple[Action, int]:
    """The card's numbers as this hero would play it, and its dice."""
    card = m.pack.card[key]
    amounts = []
    for part in m.pack.parts[key, boosted]:
        modified = changes is not UNCHANGED and part.do in ("move", "attack", "interact")
        amounts.append(max(0, part.amount + getattr(changes, part.do)) if modified else part.amount)
    dice = card.dice + (card.boost.dice if boosted and card.boost else 0)
    if dice and (changes.dice or dice > MOST_DICE):
        dice = max(0, min(dice + changes.dice, MOST_DICE))
    return Action(key, boosted, tuple(amounts), changes.range), dice


def _play(m: AngelsMatch, hero: Hero, key: str, slot: int, *, boosted: bool) -> None:
    card = m.pack.card[key]
    m.state.action, dice = prepared(m, key, track.modifiers(m, hero), boosted=boosted)
    if slot:
        track.put(hero, slot, key)
    if boosted and card.boost:
        at = hero.tokens.index(card.boost.colour)
        hero.tokens = hero.tokens[:at] + hero.tokens[at + 1 :]
    m.tell("play", hero=hero.key, who=hero.name, name=card.name, slot=slot, boosted=boosted)
    if dice:
        m.stack.append(Throw(dice))
    else:
        parts.go_on(m, 0)


class Throw(Chance[AngelsMatch], frozen=True, tag="throw"):
    dice: int
    again: int | None = None  # the face that is being rerolled

    def question(self, m: AngelsMatch) -> Roll:
        return Roll(self.dice, hero_of(m).seat)

    def purpose(self, m: AngelsMatch) -> str:
        return f"({', '.join(f'{n} is {face.name}' for n, face in FACES.items())})"

    def resolve(self, m: AngelsMatch, outcome: Outcome) -> None:
        action = action_of(m)
        action.faces = tuple(sorted(action.faces + outcome))
        m.tell("roll", who=hero_of(m).name, faces=outcome, again=self.again)
        m.stack.append(DICE)


def _take(action: Action, face: int) -> None:
    at = action.faces.index(face)
    action.faces = action.faces[:at] + action.faces[at + 1 :]


def _can_reroll(m: AngelsMatch) -> bool:
    hero = hero_of(m)
    return hero.focus > 0 and not track.modifiers(m, hero).no_rerolls


@lru_cache(maxsize=1 << 9)
def _dice_moves(faces: tuple[int, ...], rerolls: bool) -> tuple[Move, ...]:
    verbs = ("reroll", "drop") if rerolls else ("drop",)
    return (KEEP, *[move(verb, face) for verb in verbs for face in dict.fromkeys(faces)])


class Dice(InTurn, Ask[AngelsMatch], frozen=True, tag="dice"):
    """A reroll costs 1 focus, and the same die may go again (A54). Any die may go unused."""

    def moves(self, m: AngelsMatch, seat: str) -> tuple[Move, ...]:
        return _dice_moves(action_of(m).faces, _can_reroll(m))

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        action = action_of(m)
        if move.args:
            _take(action, move.args[0])
        if move.verb == "reroll":
            hero_of(m).focus -= 1
            m.push(Throw(1, move.args[0]))
        elif move.verb == "drop" and action.faces:
            m.push(self)
        else:
            _use_plain_dice(m, action)

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        other = "spend 1 focus to reroll one" if _can_reroll(m) else "leave one unused"
        return f"Use these dice, or {other}."

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        if move == KEEP:
            return "Use these dice"
        face = FACES[move.args[0]].name
        return f"Reroll “{face}” for 1 focus" if move.verb == "reroll" else f"Leave “{face}” unused"

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        if text.partition(" ")[0] != "reroll":
            return None
        if not hero_of(m).focus:
            return "A reroll costs 1 focus, and you have none."
        return "No die shows that face." if _can_reroll(m) else "A drawback forbids rerolls."


DICE = Dice()


@lru_cache(maxsize=1 << 10)
def uses(listed: tuple[Part, ...], face: int) -> tuple[Move, ...]:
    """What a die can be put to, on a card with these parts. Brackets count from 1 (A56)."""
    offers, found = FACES[face], []
    if offers.plus:
        for number, part in enumerate(listed, 1):
            if part.brackets and part.do not in NO_AMOUNT:
                found.append(move("use", "plus", number))
    if offers.shields:
        found.append(move("use", "shield"))
    if offers.movement:
        found.append(move("use", "move"))
    return tuple(found)


def _use(m: AngelsMatch, action: Action, face: int, use: Move) -> None:
    offers = FACES[face]
    if use.args[0] == "shield":
        track.gain(m, hero_of(m), offers.shields)
    elif use.args[0] == "move":
        action.movement += offers.movement
    else:
        amounts = list(action.amounts)
        amounts[use.args[1] - 1] += offers.plus
        action.amounts = tuple(amounts)


def _use_plain_dice(m: AngelsMatch, action: Action) -> None:
    """Dice with one use go to it. The others are asked about, the lowest face first."""
    listed, undecided = parts.parts_of(m, action), []
    for face in action.faces:
        if len(ways := uses(listed, face)) > 1:
            undecided.append(face)
        elif ways:
            _use(m, action, face, ways[0])
    action.faces = tuple(undecided)
    _next_die(m, action)


def _next_die(m: AngelsMatch, action: Action) -> None:
    if action.faces:
        m.push(ASSIGN)
    else:
        parts.go_on(m, 0)


class Assign(InTurn, Ask[AngelsMatch], frozen=True, tag="assign"):
    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        action = action_of(m)
        return [*uses(parts.parts_of(m, action), action.faces[0])]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        action = action_of(m)
        _use(m, action, action.faces[0], move)
        action.faces = action.faces[1:]
        _next_die(m, action)

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        return f"What is the die “{FACES[action_of(m).faces[0]].name}” for?"

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        if move.args[0] != "plus":
            return "Gain 1 shield" if move.args[0] == "shield" else "Gain 1 movement"
        action, index = action_of(m), move.args[1] - 1
        part, plus = parts.parts_of(m, action)[index], FACES[action.faces[0]].plus
        raised = action.amounts[index] + plus
        return f"+{plus}: {wording.part(part, raised, parts.reach_of(part, action))}"


ASSIGN = Assign()
