"""The tokens: enough for the largest team in the fullest mission, and the bag."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import cast

from backroom.engine import as_key
from backroom.engine import components as c
from backroom.games.angels.board import Board
from backroom.games.angels.content.behaviour import COLOURS
from backroom.games.angels.content.campaign import Campaign, Decision, Happening, Mission
from backroom.games.angels.content.cards import MOST_HEROES
from backroom.games.angels.content.effects import Ally, Effect, Rule, Spawn
from backroom.games.angels.content.entries import every
from backroom.games.angels.options import Options
from backroom.games.angels.state import TOKENS

Piece = tuple[str, c.Colour | None]
_STATUS_TOKENS = 12
_UNLIMITED = 3  # the times for which a rule with no `limit` has its pieces printed


def token_sets(pack: Campaign) -> tuple[c.TokenSet, ...]:
    most, doors = Counter[Piece](), 0
    for mission in pack.missions:
        board = Board.from_text(mission.map)
        most |= _pieces(pack, mission, board)
        doors = max(doors, len(board.doors))
    enemies = [c.Token(name, "№ __", n, colour) for (name, colour), n in most.items() if colour]
    things = [c.Token(name, copies=n) for (name, colour), n in most.items() if not colour]
    things += [c.Token("Door open", copies=doors)] * bool(doors)
    options = Options()
    bag = tuple(
        c.Token("Wild", "", options.bag_whites, "white")
        if colour == "white"
        else c.Token("Bag", "", options.bag_colours, cast(c.Colour, colour))
        for colour in TOKENS
    )
    heroes = [c.Token(hero.name, hero.name[0]) for hero in pack.heroes]
    markers = [c.Token(name, copies=MOST_HEROES) for name in ("Shields", "Focus", "Spent", "Down")]
    markers += [c.Token("Stunned", copies=3), c.Token("Turn")]
    markers += [c.Token(status.name, copies=_STATUS_TOKENS) for status in pack.statuses]
    allies = dict.fromkeys(ally.name for ally in every(Ally, pack))
    heroes += [c.Token(name, "Ally") for name in allies]
    marks = Counter[c.Colour]()
    for decision in (x for mission in pack.missions for x in _decisions(mission)):
        for colour in dict.fromkeys(x.mark for x in decision.answers if x.mark):
            marks[colour] += MOST_HEROES if decision.personal else 1
    boosts = tuple(c.Token("Boost", "", n, colour) for colour, n in sorted(marks.items()))
    sets = (
        c.TokenSet("Heroes", tuple(heroes)),
        c.TokenSet("Markers", tuple(markers), small=True),
        c.TokenSet("The bag", bag, "Cut these alike, so that none can be told by touch."),
        c.TokenSet("Personality", boosts, "One for each mark that a hero has earned.", small=True),
        c.TokenSet("Objects", tuple(things)),
        c.TokenSet("Enemies", tuple(enemies), "Pencil in each one’s initiative as you place it."),
    )
    return tuple(each for each in sets if each.tokens)


def _decisions(mission: Mission) -> Iterator[Decision]:
    yield from (stage.decision for stage in mission.stages if stage.decision)
    yield from mission.aftermath.decisions


def _within(several: Iterable[Happening]) -> Iterator[Happening]:
    for each in several:
        yield each
        for thing in each.objects:
            yield from _within(thing.then)


def _pieces(pack: Campaign, mission: Mission, board: Board) -> Counter[Piece]:
    """Everything that the mission can place, as if nothing were ever removed."""
    happenings = [x for stage in mission.stages for x in (*stage.start, *stage.triggers)]
    for decision in _decisions(mission):
        answered = [x for answer in decision.answers for x in answer.then]
        happenings += answered * (MOST_HEROES if decision.personal else 1)
    found = Counter[Piece]()
    kinds = [
        pack.enemy[key] for key in dict.fromkeys(as_key(x.kind) for x in every(Spawn, mission))
    ]
    rules = every(Rule, mission, *kinds)
    times = {id(x): rule.limit or _UNLIMITED for rule in rules for x in every(Effect, rule)}
    colours = {spawn.colour for spawn in every(Spawn, mission)}
    for effect in every(Effect, mission, *kinds):
        again = times.get(id(effect), 1)
        if effect.do == "place":
            happenings += [Happening(objects=effect.objects, enemies=effect.enemies)] * again
        elif effect.do == "summon":
            name = pack.enemy[as_key(effect.named or "")].name
            for colour in [effect.colour] if effect.colour else sorted(colours) or COLOURS[:1]:
                found[name, colour] += effect.count * again
    for each in _within(happenings):
        for thing in each.objects:
            found[thing.name or thing.kind.capitalize(), None] += len(board.find(thing.at))
        for spawn in each.enemies:
            name = spawn.name or pack.enemy[as_key(spawn.kind)].name
            found[name, spawn.colour] += len(board.find(spawn.at))
    return found
