"""What the types of a pack cannot say."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from backroom.engine.documents import Place
from backroom.engine.errors import unknown
from backroom.engine.game import Problem
from backroom.games.angels import routes
from backroom.games.angels.behaviour import Behaviour
from backroom.games.angels.board import Board, board_for
from backroom.games.angels.campaign import (
    Campaign,
    Decision,
    Happening,
    Mission,
    NamedDoor,
    Stage,
    as_key,
)
from backroom.games.angels.maps import MapError

MOST_HEROES = 4


def problems(pack: Campaign) -> Iterator[Problem]:
    for lists in (["heroes"], ["cards", "damage", "scars"], ["enemies"], ["behaviours"]):
        seen = set()
        for name in lists:
            for n, each in enumerate(getattr(pack, name)):
                if as_key(each.name) in seen:
                    yield (name, n), f"The name {each.name!r} is used twice."
                seen.add(as_key(each.name))
    yield from _cards(pack)
    for n, card in enumerate(pack.behaviours):
        yield from behaviour_problems(card, ("behaviours", n))
    flags = {as_key(x.flag) for mission in pack.missions for x in _flag_setters(mission) if x.flag}
    for n, mission in enumerate(pack.missions):
        try:
            board = board_for(mission.map)
        except MapError as error:
            yield ("missions", n, "map"), str(error)
        else:
            yield from _MissionCheck(pack, mission, board, flags).problems(("missions", n))


def known(at: Place, kind: str, name: str | None, among: Iterable[str]) -> Iterator[Problem]:
    names = list(among)
    if name is not None and as_key(name) not in map(as_key, names):
        yield at, unknown(kind, name, names)


def _names(among: Mapping[str, Any]) -> list[str]:
    return [each.name for each in among.values()]


def behaviour_problems(card: Behaviour, at: Place) -> Iterator[Problem]:
    for side in ("red", "yellow"):
        for n, line in enumerate(card.lines(side)):
            if line.do == "move" and line.target == "all":
                yield (*at, side, n), "An enemy moves towards one hero, not all."


def place_problems(board: Board, where: str, at: Place) -> Iterator[Problem]:
    spots = board.find(where)
    if not spots:
        size = f"A1 to {board.names[-1]}"
        yield at, f"{where!r} is neither a mark on the map nor a square from {size}."
    elif board.solid(spots[0]):
        yield at, f"{where} is solid."


def _cards(pack: Campaign) -> Iterator[Problem]:
    for n, card in enumerate(pack.cards):
        at = ("cards", n)
        if (card.kind == "effect") != (card.ongoing is not None):
            yield at, f"{card.name!r}: an effect card has `ongoing`, and no other kind does."
        elif card.ongoing and card.cooldown == 0:
            yield at, f"{card.name!r} is ongoing, so its cooldown cannot be 0."
        elif not card.ongoing and not card.parts:
            yield at, f"{card.name!r} does nothing: give it `parts`."
    for n, hero in enumerate(pack.heroes):
        for kind in ("basic", "personal", "locked"):
            for i, name in enumerate(getattr(hero, kind)):
                yield from known(("heroes", n, kind, i), "card", name, _names(pack.card))
        keys = [*map(as_key, hero.basic + hero.personal + hero.locked)]
        if len(set(keys)) < len(keys):
            yield ("heroes", n), f"{hero.name} has a card twice."


def _decisions(mission: Mission, at: Place) -> Iterator[tuple[Place, Decision]]:
    for n, stage in enumerate(mission.stages):
        if stage.decision:
            yield (*at, "stages", n, "decision"), stage.decision
    for n, decision in enumerate(mission.aftermath.decisions):
        yield (*at, "aftermath", "decisions", n), decision


def _nested(happenings: Iterable[Happening], at: Place) -> Iterator[tuple[Place, Happening]]:
    for n, each in enumerate(happenings):
        yield (*at, n), each
        for i, placed in enumerate(each.objects):
            yield from _nested(placed.then, (*at, n, "objects", i, "then"))


def _happenings(mission: Mission, at: Place = ()) -> Iterator[tuple[Place, Happening]]:
    for n, stage in enumerate(mission.stages):
        yield from _nested(stage.start, (*at, "stages", n, "start"))
        yield from _nested(stage.triggers, (*at, "stages", n, "triggers"))
    for place, decision in _decisions(mission, at):
        for n, answer in enumerate(decision.answers):
            yield from _nested(answer.then, (*place, "answers", n, "then"))
    yield from _nested(mission.aftermath.won, (*at, "aftermath", "won"))


def _flag_setters(mission: Mission) -> Iterator[Any]:
    yield from (each for _, each in _happenings(mission))
    yield from (answer for _, each in _decisions(mission, ()) for answer in each.answers)


class _MissionCheck:
    def __init__(self, pack: Campaign, mission: Mission, board: Board, flags: set[str]) -> None:
        self.pack, self.mission, self.board, self.flags = pack, mission, board, flags
        every = [each for _, each in _happenings(mission)]
        self.objects = [(x.name or x.kind, x.at) for each in every for x in each.objects]
        self.foes = [(x.name or x.kind, x.at) for each in every for x in each.enemies]
        self.doors = [(door.name, side) for door in mission.doors for side in door.between]
        opened = {as_key(name) for each in every for name in each.open}
        shut = [self._sides(x) for x in mission.doors if x.sealed and as_key(x.name) not in opened]
        self._opened_up = board.opened(door for door in board.doors if door not in shut)

    def _sides(self, door: NamedDoor) -> tuple[int, ...]:
        return tuple(sorted(spot for side in door.between for spot in self.board.find(side)))

    def problems(self, at: Place) -> Iterator[Problem]:
        mission, board = self.mission, self.board
        if len(board.marks.get(mission.team, ())) < MOST_HEROES:
            yield (*at, "team"), f"Put the mark {mission.team!r} on at least {MOST_HEROES} squares."
            return
        for n, place in enumerate(mission.places):
            yield from place_problems(board, place.at, (*at, "places", n))
        for n, door in enumerate(mission.doors):
            if self._sides(door) not in board.doors:
                yield (*at, "doors", n), f"The map has no D between {' and '.join(door.between)}."
        for place_in_pack, happening in _happenings(mission, at):
            yield from self._happening(happening, place_in_pack)
        for place_in_pack, decision in _decisions(mission, at):
            for n, answer in enumerate(decision.answers):
                yield from self._rewards(
                    (*place_in_pack, "answers", n), answer.companion, answer.card
                )
        rewards = (*mission.aftermath.companions, *mission.aftermath.cards)
        yield from self._rewards((*at, "aftermath"), *rewards)
        for n, stage in enumerate(mission.stages):
            yield from self._goal(stage, (*at, "stages", n, "goal"))
        if self.foes and not any(
            x.behaviour and not (x.when or x.unless) for x in mission.stages[0].start
        ):
            yield (*at, "stages", 0), "The first stage must always `start` with a `behaviour`."

    def _rewards(self, at: Place, *names: str | None) -> Iterator[Problem]:
        own = {
            as_key(x) for hero in self.pack.heroes for x in hero.basic + hero.personal + hero.locked
        }
        for name in names:
            yield from known(at, "card", name, _names(self.pack.card))
            if name and as_key(name) in own:
                yield at, f"{name!r} is a hero’s own card, so it cannot also be the team’s."

    def _happening(self, what: Happening, at: Place) -> Iterator[Problem]:
        yield from known(
            (*at, "behaviour"), "behaviour card", what.behaviour, _names(self.pack.behaviour)
        )
        for name in what.open:
            yield from known((*at, "open"), "door", name, dict(self.doors))
        for name in what.remove:
            yield from known(
                (*at, "remove"), "object or enemy", name, dict(self.objects + self.foes)
            )
        for n, placed in enumerate(what.objects):
            yield from place_problems(self.board, placed.at, (*at, "objects", n))
        for n, spawn in enumerate(what.enemies):
            yield from known(
                (*at, "enemies", n), "kind of enemy", spawn.kind, _names(self.pack.enemy)
            )
            yield from place_problems(self.board, spawn.at, (*at, "enemies", n))
        conditions = [(what.when, what.unless), *((x.when, x.unless) for x in what.enemies)]
        for flag in chain.from_iterable(conditions):
            yield from known(at, "flag", flag, sorted(self.flags))

    def _goal(self, stage: Stage, at: Place) -> Iterator[Problem]:
        goal, places = stage.goal, [(each.name, each.at) for each in self.mission.places]
        if not (goal.clear or goal.defeat or goal.open or goal.reach or goal.survive):
            yield at, "A goal needs one of clear, defeat, open, reach and survive."
        distances = self._opened_up.distances(self.board.marks[self.mission.team][0])
        for kind, wanted, among in (
            ("enemy", goal.defeat, self.foes),
            ("door or object", goal.open, self.objects + self.doors),
            ("place", filter(None, [goal.reach]), places),
        ):
            for name in wanted:
                yield from known(at, kind, name, dict(among))
                spots = [
                    x
                    for each, where in among
                    if as_key(each) == as_key(name)
                    for x in self.board.find(where)
                ]
                if any(distances[spot] == routes.FAR for spot in spots):
                    yield at, f"{name!r} is behind a wall, or a sealed door that nothing opens."
                if kind == "place" and goal.everyone and 0 < len(spots) < MOST_HEROES:
                    yield at, f"{name!r} needs {MOST_HEROES} squares, for everyone to reach it."
