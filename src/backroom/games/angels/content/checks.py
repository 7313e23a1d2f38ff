"""The checks of a pack that its types cannot express."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from backroom.engine import Place, Problem, as_key, check_known, check_unique, grammar
from backroom.games.angels import terms
from backroom.games.angels.board import Board, Door, board_for
from backroom.games.angels.content import campaign, effect_checks, run
from backroom.games.angels.content.behaviour import BasicBehaviour, BasicLine, Line
from backroom.games.angels.content.campaign import Answer, Campaign, Goal, Mission, Stage
from backroom.games.angels.content.cards import HAND_LIMIT, MOST_HEROES, Part
from backroom.games.angels.content.effects import (
    FOR_ALL,
    ON_FIGURES,
    Ally,
    Condition,
    Count,
    Effect,
    Happening,
    Holder,
    Object,
    Rule,
    Spawn,
    aimed,
    settled,
)
from backroom.games.angels.content.entries import entries
from backroom.games.angels.content.maps import MapError
from backroom.games.angels.content.winnable import Walkthrough, sides

Entries = list[tuple[Place, Any]]


def problems(pack: Campaign) -> Iterator[Problem]:
    for lists in ("heroes", "cards damage scars", "enemies", "behaviours", "statuses"):
        yield from check_unique(pack, (), *lists.split())
    yield from _cards(pack)
    found = list(entries(pack))
    flags: dict[str, int] = {}  # the first mission that can set each
    for at, each in found:
        if flag := _flag_set_by(each):
            first = int(at[1]) if at[0] == "missions" else 0
            flags[as_key(flag)] = min(first, flags.get(as_key(flag), first))
    names = _names(pack, found)
    for at, each in found:
        yield from _of_the_grammar(pack, each, at)
        yield from _flags_read(each, at, flags)
        if (name := _piece_named_by(each)) and not _counts_an_absent_hero(each, names):
            yield from check_known(at, "hero, enemy, ally, object or door", name, names)
    for n in range(len(pack.missions)):
        inside = [(at, each) for at, each in found if at[:2] == ("missions", n)]
        yield from _MissionCheck(pack, n, inside).problems()
    yield from _companions(pack)
    yield from run.problems(pack)


def _counts_an_absent_hero(entry: Any, names: Iterable[str]) -> bool:
    """A mission may ask after a hero whom an extending pack has taken out, unless it is a typo."""
    if not isinstance(entry, grammar.Count) or entry.count != "heroes":
        return False
    return not get_close_matches(as_key(entry.named or ""), list(map(as_key, names)), cutoff=0.85)


def behaviour_problems(card: BasicBehaviour, at: Place) -> Iterator[Problem]:
    for side in ("red", "yellow"):
        for n, line in enumerate(card.lines(side)):
            yield from _line_problems(line, (*at, side, n))


def _line_problems(line: BasicLine, at: Place) -> Iterator[Problem]:
    if line.do == "move" and line.target == "all":
        yield at, "An enemy moves towards one hero, not all. Try `nearest`."


def _flag_set_by(entry: object) -> str | None:
    if isinstance(entry, Effect):
        return entry.named if entry.do == "flag" else None
    return entry.flag if isinstance(entry, Happening | Answer | Goal) else None


def _flags_read(entry: Any, at: Place, flags: Mapping[str, int]) -> Iterator[Problem]:
    if isinstance(entry, Count | Condition):
        read = [entry.named] * (entry.count == "flag")
    else:
        read = [getattr(entry, "when", None), getattr(entry, "unless", None)]
    for flag in filter(None, read):
        yield from check_known(at, "flag", flag, sorted(flags))
        if at[0] == "missions" and (first := flags.get(as_key(flag))) is not None:
            if first > int(at[1]):
                yield at, f"Only a later mission sets the flag {flag!r}. Set it sooner."
            elif first == at[1] and isinstance(entry, Mission):
                yield at, f"No earlier mission sets the flag {flag!r}. Set it sooner."


def _names(pack: Campaign, found: Entries) -> list[str]:
    """Of all that can be on a map."""
    pieces = [x.name or x.kind for _, x in found if isinstance(x, Spawn | Object)]
    pieces += [x.name for _, x in found if isinstance(x, Ally)]
    doors = [door.name for mission in pack.missions for door in mission.doors]
    return _once(
        [*(x.name for x in pack.heroes), *(x.name for x in pack.enemies), *pieces, *doors, "Door"]
    )


def _piece_named_by(entry: object) -> str | None:
    if isinstance(entry, Effect):
        return entry.named if entry.do in (*ON_FIGURES, "remove") else None
    if isinstance(entry, Count | Condition):
        return None if entry.count in ("flag", "status") else entry.named
    return entry.named if isinstance(entry, Rule) else None


def _of_the_grammar(pack: Campaign, entry: Any, at: Place) -> Iterator[Problem]:
    if isinstance(entry, Line | Goal):
        yield from grammar.condition_problems(terms.TERMS, pack, entry, at)
    if isinstance(entry, Line):
        yield from _pack_line_problems(pack, entry, at)
    if isinstance(entry, Part) and entry.do == "target" and not entry.effects:
        yield at, "This part only picks a target. Give it `effects`."
    if isinstance(entry, Spawn):
        yield from check_known(at, "kind of enemy", entry.kind, pack.enemies)
    if getattr(entry, "effects", ()) and not isinstance(entry, Rule):
        yield from grammar.effect_problems(terms.TERMS, pack, entry.effects, (*at, "effects"))
        if isinstance(entry, Happening) and "objects" not in at:
            yield from _ownerless(aimed(entry.effects, "heroes"), at, targeted=False)
    if getattr(entry, "rules", ()):
        yield from grammar.rule_problems(terms.TERMS, pack, entry.rules, (*at, "rules"))
        scene = isinstance(entry, campaign.Place | Stage | Mission)
        holder: Holder = "scene" if scene else "object" if isinstance(entry, Object) else "figure"
        for n, rule in enumerate(entry.in_force if scene else settled(entry.rules, holder)):
            place = (*at, "rules", n)
            yield from effect_checks.of_rule(rule, holder, place)
            if scene:
                yield from _ownerless(rule.effects, place, targeted=rule.on not in FOR_ALL)


def _ownerless(effects: tuple[Effect, ...], at: Place, *, targeted: bool) -> Iterator[Problem]:
    for n, effect in enumerate(effects):
        for each in grammar.every_effect([effect]):
            yield from effect_checks.of_ownerless(each, (*at, "effects", n), targeted=targeted)


def _pack_line_problems(pack: Campaign, line: Line, at: Place) -> Iterator[Problem]:
    yield from _line_problems(line, at)
    if line.do == "act" and not line.effects:
        yield at, "A line that is to `act` needs `effects`."
    if any(each.do == "activate" for each in grammar.every_effect(line.effects)):
        yield at, "A line cannot `activate`, since that might never end. Use a rule."
    if line.only:
        named = [x.name for _, x in entries(pack) if isinstance(x, Spawn) and x.name]
        for name in line.only:
            yield from check_known((*at, "only"), "enemy", name, [*pack.enemies, *named])


def place_problems(board: Board, where: str, at: Place) -> Iterator[Problem]:
    spots = board.find(where)
    if not spots:
        size = f"A1 to {board.names[-1]}"
        yield at, f"{where!r} is neither a mark on the map nor a square from {size}."
    elif board.solid(spots[0]):
        yield at, f"{where} is solid. Name another square, or change its # to a dot."


def _cards(pack: Campaign) -> Iterator[Problem]:
    for n, card in enumerate(pack.cards):
        at = ("cards", n)
        if card.ongoing if card.kind != "effect" else not (card.lasts or card.effects):
            yield at, f"{card.name!r}: an effect card has `ongoing`, and no other kind does."
        elif card.lasts and card.cooldown == 0:
            yield at, f"{card.name!r} is ongoing, so its cooldown cannot be 0. Make it 1 to 4."
        elif not (card.lasts or card.parts or card.effects):
            yield at, f"{card.name!r} does nothing: give it `parts`."
    for n, hero in enumerate(pack.heroes):
        for kind in ("basic", "personal", "locked"):
            for i, name in enumerate(getattr(hero, kind)):
                yield from check_known(("heroes", n, kind, i), "card", name, pack.card.values())
        keys = [*map(as_key, hero.basic + hero.personal + hero.locked)]
        if len(set(keys)) < len(keys):
            yield ("heroes", n), f"{hero.name} has a card twice. Replace one."


def _companions(pack: Campaign) -> Iterator[Problem]:
    """Someone must carry each, beside their basic cards, and a team may be two heroes (A61)."""
    room, joined = 2 * (HAND_LIMIT - 2), set[str]()
    for n, mission in enumerate(pack.missions):
        joined.update(map(as_key, mission.aftermath.companions))
        if len(joined) > room:
            cause = f"That makes {len(joined)} companions, and two heroes can carry {room}."
            yield ("missions", n, "aftermath", "companions"), f"{cause} Make some shared `cards`."
            return


class _MissionCheck:
    """`inside` is every entry of the mission. What needs no map is checked without it."""

    def __init__(self, pack: Campaign, number: int, inside: Entries) -> None:
        self.pack, self.inside = pack, inside
        self.mission, self.at = pack.missions[number], ("missions", number)
        self.objects = _once(x.name or x.kind for _, x in inside if isinstance(x, Object))
        self.foes = _once(x.name or x.kind for _, x in inside if isinstance(x, Spawn))
        summoned = [x.named for _, x in inside if isinstance(x, Effect) and x.do == "summon"]
        self.foes = _once([*self.foes, *filter(None, summoned)])
        self.allies = [x for _, x in inside if isinstance(x, Ally)]
        self.doors = _once(door.name for door in self.mission.doors)

    def problems(self) -> Iterator[Problem]:
        mission, at = self.mission, self.at
        for place, each in self.inside:
            if isinstance(each, Happening):
                yield from self._happening(each, place)
            elif isinstance(each, Answer):
                yield from self._rewards(place, each.companion, each.card)
            elif isinstance(each, Goal):
                yield from self._goal(each, place)
            elif isinstance(each, Ally):
                yield from check_known((*place, "goes_to"), "place", each.goes_to, mission.places)
        rewards = (*mission.aftermath.companions, *mission.aftermath.cards)
        yield from self._rewards((*at, "aftermath"), *rewards)
        first = mission.stages[0]
        if first.when or first.unless:
            yield (
                (*at, "stages", 0),
                "The first stage is always played. Flag the mission instead.",
            )
        if self.foes and not any(x.behaviour and not (x.when or x.unless) for x in first.start):
            cause = "The first stage must always `start` with a `behaviour`"
            yield (*at, "stages", 0), f"{cause}, such as {self.pack.behaviours[0].name!r}."
        yield from check_unique(mission, at, "places")
        try:
            board = board_for(mission.map)
        except MapError as error:
            yield (*at, "map"), str(error)
        else:
            yield from self._on_the_map(board)

    def _on_the_map(self, board: Board) -> Iterator[Problem]:
        mission, at = self.mission, self.at
        for where, each in self.inside:
            if isinstance(each, campaign.Place | Object | Spawn | Ally):
                yield from place_problems(board, each.at, where)
            elif isinstance(each, Effect | Rule | Count | Condition) and each.at:
                if not board.find(each.at):
                    yield from check_known(where, "place", each.at, mission.places)
                elif as_key(each.at) not in mission.place:
                    yield from place_problems(board, each.at, where)
        yield from self._doors(board)
        starts = len(board.marks.get(mission.team, ()))
        if starts < MOST_HEROES:
            advice = f"Put the mark {mission.team!r} on at least {MOST_HEROES} squares"
            yield (*at, "team"), f"{advice}, one for each hero. It is on {starts}."
        if starts:
            pieces = set(map(as_key, self.objects + self.foes))
            yield from Walkthrough(self.pack, mission, board).problems(at, pieces)

    def _doors(self, board: Board) -> Iterator[Problem]:
        named: dict[Door, str] = {}
        for n, door in enumerate(self.mission.doors):
            at, found = (*self.at, "doors", n), sides(board, door)
            if found is None:
                drawn = [f"{board.names[a]} and {board.names[b]}" for a, b in board.doors[:12]]
                advice = f"Its doors are between {'; '.join(drawn)}" if drawn else "Draw one"
                yield at, f"The map has no D between {' and '.join(door.between)}. {advice}."
            elif found in named:
                yield at, f"This door is already called {named[found]!r}. Keep one of the two."
            else:
                named[found] = door.name

    def _rewards(self, at: Place, *names: str | None) -> Iterator[Problem]:
        for name in filter(None, names):
            yield from check_known(at, "card", name, self.pack.card.values())
            own = (x for hero in self.pack.heroes for x in hero.basic + hero.personal + hero.locked)
            if as_key(name) in map(as_key, own):
                cause = f"{name!r} is a hero’s own card, so it cannot also be the team’s."
                yield at, f"{cause} Add a copy under another name."

    def _happening(self, what: Happening, at: Place) -> Iterator[Problem]:
        yield from check_known(
            (*at, "behaviour"), "behaviour card", what.behaviour, self.pack.behaviour.values()
        )
        for name in what.open:
            yield from check_known((*at, "open"), "door", name, self.doors)
        pieces = [*self.objects, *self.foes, *(ally.name for ally in self.allies)]
        for name in what.remove:
            yield from check_known((*at, "remove"), "object or enemy", name, pieces)

    def _goal(self, goal: Goal, at: Place) -> Iterator[Problem]:
        if not (goal.tests.if_ or goal.if_any or goal.any_of):
            yield (
                at,
                "A goal needs one of clear, defeat, open, reach, survive, escort, if and any_of.",
            )
        if len(goal.any_of) == 1 or any(each.any_of for each in goal.any_of):
            yield at, "`any_of` lists two to four goals, which have no `any_of` of their own."
        for name in goal.escort:
            yield from check_known(at, "ally", name, self.allies)
            if any(as_key(x.name) == as_key(name) and not x.goes_to for x in self.allies):
                yield at, f"{name!r} has nowhere to be escorted to. Give the ally a `goes_to`."
        if goal.everyone and not goal.reach:
            yield at, "`everyone` needs a place to `reach`."
        for name in goal.defeat:
            yield from check_known(at, "enemy", name, self.foes)
        for name in goal.open:
            yield from check_known(at, "door or object", name, self.objects + self.doors)
        yield from check_known(at, "place", goal.reach, self.mission.places)


def _once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
