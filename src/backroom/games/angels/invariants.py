"""What must hold after every move, by name."""

from collections import Counter
from collections.abc import Iterator

from backroom.engine import as_key
from backroom.games.angels.content.cards import HAND_LIMIT, SLOTS
from backroom.games.angels.rules import bag, track
from backroom.games.angels.state import NO_TOKENS, AngelsMatch, board_of


def broken(m: AngelsMatch) -> Iterator[str]:
    holds = _of_heroes(m) | (_of_the_mission(m) if m.state.map else {})
    yield from (name for name, held in holds.items() if not held)


def _of_heroes(m: AngelsMatch) -> dict[str, bool]:
    s, pack = m.state, m.pack
    heroes = s.heroes.values()
    team_cards = [
        x for hero in heroes for x in hero.cards if x in s.story.companions + s.story.shared
    ]
    played = [[key for key in x.track if key and key not in pack.wound] for x in heroes]
    return {
        "each hero is listed under their own key": all(key == x.key for key, x in s.heroes.items()),
        "shields and focus lie within their limits": all(
            0 <= x.shields <= x.most_shields and 0 <= x.focus <= x.most_focus for x in heroes
        ),
        "a track has four slots": all(len(x.track) == SLOTS for x in heroes),
        "a hero's damage cards are counted": all(
            x.wounds == sum(key in pack.wound for key in x.track) for x in heroes
        ),
        "a card on a track is that hero's, and is there once": all(
            len(set(keys)) == len(keys) and set(keys) <= set(x.cards)
            for x, keys in zip(heroes, played, strict=True)
        ),
        "a hand has nine cards at most, with both basic ones": all(
            len(x.cards) <= HAND_LIMIT
            and set(map(as_key, pack.hero[x.key].basic)) <= set(x.cards) <= set(pack.card)
            for x in heroes
        ),
        "no card of the team's is held twice": len(team_cards) == len(set(team_cards)),
    }


def _of_the_mission(m: AngelsMatch) -> dict[str, bool]:
    s, board, taken, options = m.state, board_of(m), m.state.taken(), m.options
    out = [step.drawn for step in m.stack if isinstance(step, bag.Luck | bag.DrawToken)]
    tokens = NO_TOKENS
    for each in (s.bag, s.spent, *out, *(thing.tokens for thing in s.things.values())):
        tokens = bag.plus(tokens, each)
    on_tracks = Counter(key for hero in s.heroes.values() for key in hero.track)
    on_tracks.update(step.card for step in m.stack if isinstance(step, track.PlaceWound))
    piles = zip(m.pack.wound.items(), s.deck, s.discards, strict=True)
    doors = sorted(thing.door for thing in s.things.values() if thing.kind == "door")
    return {
        "no two figures or objects share a square": len(set(taken)) == len(taken),
        "nothing stands in a solid square": not any(map(board.solid, taken)),
        "no token is made or lost": min(s.bag) >= 0
        and tokens == (options.bag_colours,) * 3 + (options.bag_whites,),
        "what waits beside an object is one colour, short of a set": all(
            sum(map(bool, x.tokens[:3])) <= 1 and sum(x.tokens) < 3 for x in s.things.values()
        ),
        "no damage card is made or lost": all(
            deck + gone + on_tracks[key] == x.copies for (key, x), deck, gone in piles
        ),
        "the closed doors are those of the board": doors == sorted(board.doors),
        "every enemy on the map has health": all(x.health > 0 for x in s.enemies.values()),
        "every ally on the map has health": all(x.health > 0 for x in s.allies.values()),
        "the turn track is not below 0": s.turns >= 0,
    }
