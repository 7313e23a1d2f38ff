"""Before a mission: where each hero starts, and which cards they carry (A61)."""

from typing import Any

from backroom.engine import Ask, Auto, Move, Step, as_key, move
from backroom.games.angels import wording
from backroom.games.angels.content.cards import HAND_LIMIT
from backroom.games.angels.state import AngelsMatch, Hero, board_of, mission_of

READY = move("ready")


def own_cards(m: AngelsMatch, hero: Hero) -> list[str]:
    """The basic cards, the personal ones, and those unlocked so far."""
    dossier = m.pack.hero[hero.key]
    return [*map(as_key, dossier.basic + dossier.personal + dossier.locked[: m.state.story.won])]


def _fixed(m: AngelsMatch, hero: Hero) -> tuple[str, ...]:
    """Basic cards cannot be swapped, and every companion must go with someone."""
    return (*map(as_key, m.pack.hero[hero.key].basic), *m.state.story.companions)


def deal(m: AngelsMatch) -> None:
    """A hand to start from: the last one, every companion, and new cards if there is room."""
    story, heroes = m.state.story, list(m.state.heroes.values())
    for hero in heroes:
        allowed = (*own_cards(m, hero), *story.companions, *story.shared)
        hero.cards = tuple([key for key in hero.cards if key in allowed])
    for key in _unheld(m, story.companions):
        hero = min(heroes, key=lambda x: sum(card in story.companions for card in x.cards))
        spare = [card for card in hero.cards if card not in _fixed(m, hero)]
        if len(hero.cards) == HAND_LIMIT and spare:
            hero.cards = tuple(card for card in hero.cards if card != spare[-1])
        _add(hero, key)
    for hero in heroes if story.won else ():
        for key in reversed(own_cards(m, hero)):
            _add(hero, key)
    for key in _unheld(m, story.shared):
        _add(min(heroes, key=lambda x: len(x.cards)), key)


class DealAgain(Auto[AngelsMatch], frozen=True, tag="deal_again"):
    """A decision that comes before the muster may have brought a companion, who must be carried."""

    def run(self, m: AngelsMatch) -> None:
        deal(m)


def _add(hero: Hero, key: str) -> None:
    if key not in hero.cards and len(hero.cards) < HAND_LIMIT:
        hero.cards += (key,)


def _unheld(m: AngelsMatch, keys: tuple[str, ...]) -> list[str]:
    return [key for key in keys if all(key not in x.cards for x in m.state.heroes.values())]


def offers_cards(m: AngelsMatch) -> bool:
    """Until the story has earned a card, there is nothing to swap."""
    story = m.state.story
    return bool(story.won or story.companions or story.shared)


def spare_cards(m: AngelsMatch, hero: Hero) -> list[str]:
    """What the hero could take: their own from the dossier, or the team's from anyone."""
    story = m.state.story
    return [
        x for x in (*own_cards(m, hero), *story.companions, *story.shared) if x not in hero.cards
    ]


class Muster(Ask[AngelsMatch], frozen=True, tag="muster"):
    """In a bounded match each hero is placed once, and takes or leaves each card once."""

    ready: tuple[str, ...] = ()
    done: tuple[str, ...] = ()

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        return tuple([seat for seat in m.state.seats if seat not in self.ready])

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        s, board, found = m.state, board_of(m), [READY]
        taken, choosing = s.taken(), offers_cards(m)
        for hero in s.heroes.values():
            if hero.seat != seat:
                continue
            if hero.key not in self.done:
                free = [spot for spot in board.find(mission_of(m).team) if spot not in taken]
                found += [move("place", hero.key, board.names[spot]) for spot in free]
            if choosing:
                found += self._card_moves(m, hero)
        return found

    def _card_moves(self, m: AngelsMatch, hero: Hero) -> list[Move]:
        fixed, room = _fixed(m, hero), len(hero.cards) < HAND_LIMIT
        ways = [("take", key) for key in spare_cards(m, hero) if room]
        ways += [("leave", key) for key in hero.cards if key not in fixed]
        return [
            move(verb, hero.key, key) for verb, key in ways if f"{hero.key} {key}" not in self.done
        ]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        if move == READY:
            m.push(Muster((*self.ready, seat), self.done))
            return
        s, hero, what = m.state, m.state.heroes[move.args[0]], move.args[1]
        ready = self.ready
        if move.verb == "place":
            (hero.at,) = board_of(m).find(what)
        else:
            teams = what in s.story.companions + s.story.shared
            for each in s.heroes.values() if teams else (hero,):
                if what in each.cards:  # whoever loses a card is asked again (A77)
                    each.cards = tuple([key for key in each.cards if key != what])
                    ready = tuple([other for other in ready if other != each.seat])
            if move.verb == "take":
                _add(hero, what)
            m.tell("kit", who=hero.name, name=m.pack.card[what].name, taken=move.verb == "take")
        done = hero.key if move.verb == "place" else f"{hero.key} {what}"
        m.push(Muster(ready, (*self.done, done) if m.options.bounded else ()))

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        cards = " and what you carry" * offers_cards(m)
        return f"Look over the map. Change where you start{cards}, or begin."

    def waiting_prompt(self, m: AngelsMatch) -> str:
        return "The team is getting ready."

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        if move == READY:
            return "Ready"
        name, what = m.state.heroes[move.args[0]].name, move.args[1]
        if move.verb == "place":
            return f"Start {name} on {what}"
        return f"{name} {move.verb}s {m.pack.card[what].name}"

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        """A card that the team has yet to earn gets the same answer as one that does not exist."""
        verb, _, rest = text.partition(" ")
        key, _, what = rest.partition(" ")
        if verb not in ("take", "leave", "place") or (hero := m.state.heroes.get(key)) is None:
            return None
        if hero.seat != seat:
            return wording.NOT_YOURS
        if verb == "place":
            if key in self.done:
                return "In a match that must end, each hero changes their square once."
            return "A hero starts on a free square of the team’s area."
        if not offers_cards(m):
            return "Hands stay as they are until the team has earned a card."
        if rest in self.done:
            return "In a match that must end, a hero takes or leaves each card once."
        if verb == "leave":
            if what not in hero.cards:
                return f"{hero.name} has no such card."
            return "Basic cards stay, and a companion leaves only when another hero takes them."
        if what in hero.cards:
            return f"{hero.name} has that card already."
        if what not in spare_cards(m, hero):
            return "A hero takes only their own cards and those that the team has earned."
        return f"A hand holds {HAND_LIMIT} cards at most. Leave one first."

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Muster)
