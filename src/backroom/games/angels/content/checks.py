"""The checks of a pack that its types cannot express."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from backroom.engine import Place, Problem, as_key, check_known, check_unique
from backroom.games.angels.board import Board, Door, board_for
from backroom.games.angels.content import run
from backroom.games.angels.content.behaviour import Behaviour
from backroom.games.angels.content.campaign import (
    Campaign,
    Decision,
    Goal,
    Happening,
    Mission,
    Spawn,
)
from backroom.games.angels.content.cards import HAND_LIMIT, MOST_HEROES
from backroom.games.angels.content.maps import MapError
from backroom.games.angels.content.winnable import Walkthrough, sides


def problems(pack: Campaign) -> Iterator[Problem]:
    for lists in (["heroes"], ["cards", "damage", "scars"], ["enemies"], ["behaviours"]):
        yield from check_unique(pack, (), *lists)
    yield from _cards(pack)
    for n, card in enumerate(pack.behaviours):
        yield from behaviour_problems(card, ("behaviours", n))
    flags: dict[str, int] = {}
    for n, mission in enumerate(pack.missions):
        flags = {as_key(x.flag): n for x in _flag_setters(mission) if x.flag} | flags
    for n in range(len(pack.missions)):
        yield from _MissionCheck(pack, n, flags).problems()
    yield from _companions(pack)
    yield from run.problems(pack)


def behaviour_problems(card: Behaviour, at: Place) -> Iterator[Problem]:
    for side in ("red", "yellow"):
        for n, line in enumerate(card.lines(side)):
            if line.do == "move" and line.target == "all":
                yield (*at, side, n), "An enemy moves towards one hero, not all. Try `nearest`."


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
        if (card.kind == "effect") != (card.ongoing is not None):
            yield at, f"{card.name!r}: an effect card has `ongoing`, and no other kind does."
        elif card.ongoing and card.cooldown == 0:
            yield at, f"{card.name!r} is ongoing, so its cooldown cannot be 0. Make it 1 to 4."
        elif not card.ongoing and not card.parts:
            yield at, f"{card.name!r} does nothing: give it `parts`."
    for n, hero in enumerate(pack.heroes):
        for kind in ("basic", "personal", "locked"):
            for i, name in enumerate(getattr(hero, kind)):
                yield from check_known(("heroes", n, kind, i), "card", name, pack.card.values())
        keys = [*map(as_key, hero.basic + hero.personal + hero.locked)]
        if len(set(keys)) < len(keys):
            yield ("heroes", n), f"{hero.name} has a card twice. Replace one."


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
    """`flags` gives the first mission that sets each. What needs no map is checked without it."""

    def __init__(self, pack: Campaign, number: int, flags: Mapping[str, int]) -> None:
        self.pack, self.number, self.flags = pack, number, flags
        self.mission, self.at = pack.missions[number], ("missions", number)
        every = [each for _, each in _happenings(self.mission)]
        self.objects = _once(x.name or x.kind for each in every for x in each.objects)
        self.foes = _once(x.name or x.kind for each in every for x in each.enemies)
        self.doors = _once(door.name for door in self.mission.doors)

    def problems(self) -> Iterator[Problem]:
        mission, at = self.mission, self.at
        for place, happening in _happenings(mission, at):
            yield from self._happening(happening, place)
        for place, decision in _decisions(mission, at):
            for n, answer in enumerate(decision.answers):
                yield from self._rewards((*place, "answers", n), answer.companion, answer.card)
        rewards = (*mission.aftermath.companions, *mission.aftermath.cards)
        yield from self._rewards((*at, "aftermath"), *rewards)
        for n, stage in enumerate(mission.stages):
            yield from self._goal(stage.goal, (*at, "stages", n, "goal"))
        if self.foes and not any(
            x.behaviour and not (x.when or x.unless) for x in mission.stages[0].start
        ):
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
        for n, place in enumerate(mission.places):
            yield from place_problems(board, place.at, (*at, "places", n))
        for where, what in _happenings(mission, at):
            for key in ("objects", "enemies"):
                for n, piece in enumerate(getattr(what, key)):
                    yield from place_problems(board, piece.at, (*where, key, n))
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
        for name in what.remove:
            yield from check_known(
                (*at, "remove"), "object or enemy", name, self.objects + self.foes
            )
        yield from self._conditions(what, at)
        for n, spawn in enumerate(what.enemies):
            place = (*at, "enemies", n)
            yield from check_known(place, "kind of enemy", spawn.kind, self.pack.enemy.values())
            yield from self._conditions(spawn, place)

    def _conditions(self, what: Happening | Spawn, at: Place) -> Iterator[Problem]:
        for flag in filter(None, (what.when, what.unless)):
            yield from check_known(at, "flag", flag, sorted(self.flags))
            if self.flags.get(as_key(flag), 0) > self.number:
                yield at, f"Only a later mission sets the flag {flag!r}. Set it sooner."

    def _goal(self, goal: Goal, at: Place) -> Iterator[Problem]:
        if not (goal.clear or goal.defeat or goal.open or goal.reach or goal.survive):
            yield at, "A goal needs one of clear, defeat, open, reach and survive."
        if goal.everyone and not goal.reach:
            yield at, "`everyone` needs a place to `reach`."
        for name in goal.defeat:
            yield from check_known(at, "enemy", name, self.foes)
        for name in goal.open:
            yield from check_known(at, "door or object", name, self.objects + self.doors)
        yield from check_known(at, "place", goal.reach, self.mission.places)


def _once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
