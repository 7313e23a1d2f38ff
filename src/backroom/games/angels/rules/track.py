"""A hero's board: shields, focus, the cooldown track, and the damage that lands on it."""

from backroom.engine import (
    SHARED_BUDGET,
    Ask,
    Auto,
    Chance,
    Draw,
    Move,
    Outcome,
    QuestionKind,
    estimate_bytes,
    move,
    plural,
)
from backroom.games.angels import wording
from backroom.games.angels.content.cards import SLOTS, UNCHANGED, Modifiers, summed
from backroom.games.angels.rules import aftermath, events
from backroom.games.angels.state import AngelsMatch, Hero, Hits

_summed = SHARED_BUDGET.cache(estimate_bytes)(summed)


def modifiers(m: AngelsMatch, hero: Hero) -> Modifiers:
    """Ongoing effects last while on the track (A37), and are off while their hero is down (A42)."""
    lasting, found = m.pack.lasting, []
    for each in m.state.heroes.values():
        if not (m.pack.lasting_keys.isdisjoint(each.track) or each.down):
            for key in each.track:
                if key in lasting and (each is hero or lasting[key].team):
                    found.append(lasting[key])
    for key in hero.scars:
        found.append(lasting[key])
    if hero.statuses:
        found += filter(None, [m.pack.status[key].ongoing for key in dict.fromkeys(hero.statuses)])
    return _summed(tuple(found)) if found else UNCHANGED


def gain(m: AngelsMatch, hero: Hero, shields: int = 0, focus: int = 0) -> None:
    """Each stops at its maximum (A38), and at 0."""
    if shields:
        shields = max(-hero.shields, min(shields, hero.most_shields - hero.shields))
        if shields > 0 and modifiers(m, hero).no_shields:
            shields = 0
    if focus:
        focus = max(-hero.focus, min(focus, hero.most_focus - hero.focus))
    if shields or focus:
        hero.shields += shields
        hero.focus += focus
        m.tell("gain", hero=hero.key, who=hero.name, shields=shields, focus=focus)


def free_slots(hero: Hero, cooldown: int) -> list[int]:
    """The free slots from the printed one up. Cooldown 0 stays in hand (A34)."""
    if cooldown == 0:
        return [0]
    found = []
    for slot in range(cooldown, SLOTS + 1):
        if not hero.track[slot - 1]:
            found.append(slot)
    return found


def card_slots(m: AngelsMatch, hero: Hero, key: str) -> list[int]:
    """Only an effect has a choice of slot (A33)."""
    card = m.pack.card[key]
    if card.lasts or m.options.card_slot == "any":
        return free_slots(hero, card.cooldown)
    if card.cooldown and hero.track[card.cooldown - 1]:
        return free_slots(hero, card.cooldown)[:1]
    return [card.cooldown]


def put(hero: Hero, slot: int, key: str) -> None:
    slots = [*hero.track]
    slots[slot - 1] = key
    hero.track = tuple(slots)


def rest(m: AngelsMatch, hero: Hero) -> None:
    """All cards shift together (A35)."""
    leaving = hero.track[0]
    hero.track = (*hero.track[1:], "")
    if leaving in m.pack.wound:
        _shed(m, hero, leaving)


def heal(m: AngelsMatch, hero: Hero, cards: int) -> None:
    """Damage cards go from the highest slot down, and a hero who is down gets up (A43)."""
    for slot in range(SLOTS, 0, -1):
        if cards and (key := hero.track[slot - 1]) in m.pack.wound:
            put(hero, slot, "")
            _shed(m, hero, key)
            cards -= 1
    if hero.down:
        stand(m, hero)


def stand(m: AngelsMatch, hero: Hero) -> None:
    hero.down = False
    m.tell("stands", hero=hero.key, who=hero.name)


def _shed(m: AngelsMatch, hero: Hero, key: str) -> None:
    hero.wounds -= 1
    _discard(m, key)
    m.tell("recovered", hero=hero.key, who=hero.name, name=m.pack.wound[key].name)


def _discard(m: AngelsMatch, key: str) -> None:
    """To a pile that is reshuffled when the deck runs out (A40)."""
    s = m.state
    s.discards = tuple(
        [n + (each == key) for each, n in zip(m.pack.wound, s.discards, strict=True)]
    )


def absorb(m: AngelsMatch, hero: Hero, damage: int, *, unblockable: bool) -> tuple[int, int]:
    """Spend shields on a hit (A38). Gives those spent, and the damage cards still to draw."""
    if unblockable:
        return 0, damage
    if damage:
        damage = max(0, damage - modifiers(m, hero).armor)
    spent = min(hero.shields, damage)
    hero.shields -= spent
    return spent, damage - spent


def wound(m: AngelsMatch, hits: Hits) -> None:
    """These heroes draw their damage cards, in this order, while there are any to draw (A73)."""
    s = m.state
    if not (hits := tuple([each for each in hits if each[1] and not s.heroes[each[0]].down])):
        return
    if any(s.deck) or any(s.discards):
        m.push(Wound(*hits[0], hits[1:]))
    else:
        m.tell("no_damage_cards")


class Wounds(Auto[AngelsMatch], frozen=True, tag="wounds"):
    """Damage cards that are drawn once the steps above it are done."""

    hits: Hits

    def run(self, m: AngelsMatch) -> None:
        wound(m, self.hits)


class Wound(Chance[AngelsMatch], frozen=True, tag="wound"):
    """Damage cards are drawn one at a time. What is left when the hero falls is lost (A41)."""

    hero: str
    cards: int
    others: Hits = ()  # who draws next

    def question(self, m: AngelsMatch) -> Draw:
        s = m.state
        return Draw(s.deck if any(s.deck) else s.discards)

    def resolve(self, m: AngelsMatch, outcome: Outcome) -> None:
        s, (index,) = m.state, outcome
        hero = s.heroes[self.hero]
        if not any(s.deck):
            s.deck, s.discards = s.discards, s.deck
        s.deck = (*s.deck[:index], s.deck[index] - 1, *s.deck[index + 1 :])
        key, card = [*m.pack.wound][index], m.pack.damage[index]
        if slots := free_slots(hero, card.slot):
            placing = PlaceWound(hero.key, key, ((hero.key, self.cards - 1), *self.others))
            if slots[1:] and slots[0] != card.slot and m.options.damage_slot == "choose":
                m.push(placing)
            else:
                placing.place(m, slots[0])
            return
        _discard(m, key)
        hero.down = True
        m.tell("down", hero=hero.key, who=hero.name, name=card.name)
        if all(each.down for each in s.heroes.values()):
            aftermath.end_mission(m, "down")  # at once, even in the enemies' turn (A44)
        else:
            events.happened(m, "defeated", hero)
            wound(m, self.others)


class PlaceWound(Ask[AngelsMatch], frozen=True, tag="place_wound"):
    """A damage card whose own slot is taken, with more than one free above it (A39)."""

    hero: str
    card: str
    then: Hits  # the cards still to be drawn

    small_kind = QuestionKind(
        "wounds", "Which slot a damage card goes in", {"bot": "Let a bot answer"}, "bot"
    )

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        return (m.state.heroes[self.hero].seat,)

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        slots = free_slots(m.state.heroes[self.hero], m.pack.wound[self.card].slot)
        return [move("slot", slot) for slot in slots]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        self.place(m, move.args[0])

    def place(self, m: AngelsMatch, slot: int) -> None:
        hero = m.state.heroes[self.hero]
        put(hero, slot, self.card)
        hero.wounds += 1
        m.tell("wound", hero=hero.key, who=hero.name, name=m.pack.wound[self.card].name, slot=slot)
        wound(m, self.then)

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        card, more = m.pack.wound[self.card], self.then[0][1]
        drawn = f"{card.name} ({wording.damage(card)})"
        coming = f", with {plural(more, 'more card')} to draw" * bool(more)
        taken = f"Slot {card.slot} is taken. Which higher slot does it go in?"
        return f"{m.state.heroes[self.hero].name} draws {drawn}{coming}. {taken}"

    def waiting_prompt(self, m: AngelsMatch) -> str:
        name, card = m.state.heroes[self.hero].name, m.pack.wound[self.card]
        return f"{name} is choosing a slot for {card.name}."

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        return f"Slot {move.args[0]}: gone after {plural(move.args[0], 'Rest')}"

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        card = m.pack.wound[self.card]
        rule = f"{card.name} goes in a free slot above {card.slot}."
        return rule if text.partition(" ")[0] == "slot" else None
