"""What the types of a pack and of a sheet cannot say."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from backroom.engine.documents import Place
from backroom.engine.errors import unknown
from backroom.engine.game import Problem
from backroom.games.blades.score import Approach, Ending, Obstacle, Question, Score, as_key
from backroom.games.blades.sheets import FORMAT, Sheet


class Named(Protocol):
    @property
    def name(self) -> str: ...


def sheet_problems(pack: Score, sheet: Sheet, place: Place = ()) -> Iterator[Problem]:
    if sheet.format > FORMAT:
        yield (
            (*place, "format"),
            f"This sheet has format {sheet.format}. Upgrade Backroom to open it.",
        )
    for key in sheet.actions:
        if key not in pack.action_by_key:
            yield from _known((*place, "actions", key), "action", key, pack.actions)
    for key in sheet.effects:
        if key not in pack.effect_by_key:
            yield from _known((*place, "effects", key), "effect", key, pack.effects)
    if sheet.armor_used > sheet.armor:
        yield (*place, "armor_used"), f"{sheet.name} has used more armor than they have."
    for n, harm in enumerate(sheet.harm):
        if harm.recovery >= harm.segments:
            yield (*place, "harm", n), f"The recovery clock of {harm.name!r} is already full."


def score_problems(pack: Score) -> Iterator[Problem]:
    found = [*_twins(pack), *_references(pack)]
    yield from found or _routes(pack)


def _twins(pack: Score) -> Iterator[Problem]:
    for lists in (["actions"], ["effects"], ["characters"], ["clocks"], ["obstacles", "endings"]):
        seen: Counter[str] = Counter()
        for name in lists:
            for n, each in enumerate(getattr(pack, name)):
                seen[as_key(each.name)] += 1
                if seen[as_key(each.name)] > 1:
                    yield (name, n), f"The name {each.name!r} is used twice."


def _references(pack: Score) -> Iterator[Problem]:
    places = list(pack.places.values())
    for n, action in enumerate(pack.actions):
        yield from _known(("actions", n, "effect"), "effect", action.effect, pack.effects)
    for n, sheet in enumerate(pack.characters):
        yield from sheet_problems(pack, sheet, ("characters", n))
        if not sheet.active or sheet.stress or sheet.traumas or sheet.harm:
            yield ("characters", n), f"{sheet.name} must start with no stress, trauma or harm."
    for n, clock in enumerate(pack.clocks):
        yield from _known(("clocks", n, "then"), "obstacle or ending", clock.then, places)
    for n, obstacle in enumerate(pack.obstacles):
        at: Place = ("obstacles", n)
        for i, name in enumerate(obstacle.next):
            yield from _known((*at, "next", i), "obstacle or ending", name, places)
        yield from _known((*at, "otherwise"), "obstacle or ending", obstacle.otherwise, places)
        for i, bargain in enumerate(obstacle.bargains):
            yield from _known((*at, "bargains", i, "clock"), "clock", bargain.clock, pack.clocks)
        for i, approach in enumerate(obstacle.approaches):
            yield from _approach(pack, approach, (*at, "approaches", i))
        for i, question in enumerate(obstacle.questions):
            yield from _approach(pack, question, (*at, "questions", i))
        if all(approach.secret for approach in obstacle.approaches):
            yield at, f"{obstacle.name!r} needs an approach that is not secret."
        if any(approach.secret for approach in obstacle.approaches) and not obstacle.questions:
            yield at, f"{obstacle.name!r} has a secret approach, and no question to reveal it."


def _approach(pack: Score, approach: Approach, at: Place) -> Iterator[Problem]:
    yield from _known((*at, "action"), "action", approach.action, pack.actions)
    yield from _known((*at, "effect"), "effect", approach.effect, pack.effects)
    if isinstance(approach, Question):
        if approach.secret:
            yield (*at, "secret"), "Only an approach can be secret."
    elif approach.danger is None:
        yield at, f"{approach.name!r} needs a danger."
    for key, danger in (("danger", approach.danger), ("worse", approach.worse)):
        if danger is None:
            continue
        yield from _known((*at, key, "resist"), "effect", danger.resist, pack.effects)
        yield from _known((*at, key, "clock"), "clock", danger.clock, pack.clocks)
        if (danger.kind == "complication") != (danger.clock is not None):
            yield (
                (*at, key),
                "A complication names the clock that it ticks, and no other kind does.",
            )


def _known(at: Place, kind: str, name: str | None, among: Sequence[Named]) -> Iterator[Problem]:
    if name is not None and all(as_key(each.name) != as_key(name) for each in among):
        yield at, unknown(kind, name, (each.name for each in among))


def _routes(pack: Score) -> Iterator[Problem]:
    """Every way leads on to a later obstacle or an ending, so that a score always ends."""
    order = {key: n for n, key in enumerate(pack.places)}
    reached = {as_key(pack.obstacles[0].name), *_keys(clock.then for clock in pack.clocks)}
    for n, obstacle in enumerate(pack.obstacles):
        if as_key(obstacle.name) not in reached:
            yield ("obstacles", n), f"Nothing above {obstacle.name!r} leads to it."
        for key in _keys((*obstacle.next, obstacle.otherwise)):
            reached.add(key)
            if order[key] <= n:
                name = pack.places[key].name
                yield (
                    ("obstacles", n),
                    f"{obstacle.name!r} leads back to {name!r}. Move that below.",
                )
    if not any(_wins(pack.places[key]) for key in reached):
        yield ("endings",), "No way leads to an ending that is won."


def _keys(names: Iterable[str | None]) -> list[str]:
    return [as_key(name) for name in names if name]


def _wins(place: Obstacle | Ending) -> bool:
    return isinstance(place, Ending) and place.won
