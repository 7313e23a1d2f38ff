"""The checks of a pack and of a sheet that their types cannot express."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import partial

from backroom.engine import Place, Problem, as_key, check_known, check_unique, read_struct
from backroom.games.blades.content import sheet_files
from backroom.games.blades.content.book_checks import ability_problems, book_problems
from backroom.games.blades.content.score import Approach, Obstacle, Question, Score
from backroom.games.blades.content.sheets import FORMAT, Sheet


def sheet_problems(pack: Score, sheet: Sheet, place: Place = ()) -> Iterator[Problem]:
    if sheet.format > FORMAT:
        yield (
            (*place, "format"),
            f"This sheet has format {sheet.format}. Upgrade Backroom to open it.",
        )
    for key in sheet.actions:
        if key not in pack.action_by_key:
            yield from check_known((*place, "actions", key), "action", key, pack.actions)
    for key in sheet.effects:
        if key not in pack.effect_by_key:
            yield from check_known((*place, "effects", key), "effect", key, pack.effects)
    yield from ability_problems(pack, sheet.abilities, (*place, "abilities"))
    if sheet.armor_used > sheet.armor:
        yield (*place, "armor_used"), f"{sheet.name} has used more armor than they have."
    for n, harm in enumerate(sheet.harm):
        if harm.recovery >= harm.segments:
            yield (*place, "harm", n), f"The recovery clock of {harm.name!r} is already full."


def read_sheet(data: bytes | str, source: str, pack: Score) -> Sheet:
    """A sheet's own file. Raises `PackError`, with the line of each problem."""
    check, rewrite = partial(sheet_problems, pack), partial(sheet_files.rewritten, pack)
    raw = partial(sheet_files.problem, pack)
    return read_struct(
        Sheet, data, source, check, names=_names(pack), check_raw=raw, rewrite=rewrite
    )


def read_logged_sheet(text: str, pack: Score) -> Sheet:
    """Read as plain YAML, with no typo corrected, so that a log always replays the same."""
    return read_struct(Sheet, text, "The sheet", partial(sheet_problems, pack), literal=True)


def _names(pack: Score) -> Iterator[str]:
    """What a sheet can refer to."""
    yield from (each.name for each in pack.actions)
    yield from (each.name for each in pack.effects)
    yield from (each.name for each in pack.playbooks)
    yield from (each.name for each in pack.ability_by_key.values())
    for obstacle in pack.obstacles:
        for way in (*obstacle.approaches, *obstacle.questions):
            items = (each.item for each in (way, way.danger, way.worse) if each)
            yield from filter(None, (way.background, *items))


def score_problems(pack: Score) -> Iterator[Problem]:
    for lists in (["actions"], ["effects"], ["characters"], ["clocks"], ["obstacles", "endings"]):
        yield from check_unique(pack, (), *lists)
    yield from _references(pack)
    yield from _routes(pack)
    yield from book_problems(pack)


def _references(pack: Score) -> Iterator[Problem]:
    places = list(pack.places.values())
    revealed = {as_key(x) for each in pack.obstacles for x in pack.named_by("reveal", each)}
    for n, action in enumerate(pack.actions):
        yield from check_known(("actions", n, "effect"), "effect", action.effect, pack.effects)
    for n, sheet in enumerate(pack.characters):
        yield from sheet_problems(pack, sheet, ("characters", n))
        if not sheet.active or sheet.stress or sheet.traumas or sheet.harm:
            yield ("characters", n), f"{sheet.name} must start with no stress, trauma or harm."
    for n, clock in enumerate(pack.clocks):
        yield from check_known(("clocks", n, "then"), "obstacle or ending", clock.then, places)
    for n, obstacle in enumerate(pack.obstacles):
        at: Place = ("obstacles", n)
        for i, name in enumerate(obstacle.next):
            yield from check_known((*at, "next", i), "obstacle or ending", name, places)
        yield from check_known((*at, "otherwise"), "obstacle or ending", obstacle.otherwise, places)
        for i, bargain in enumerate(obstacle.bargains):
            yield from check_known(
                (*at, "bargains", i, "clock"), "clock", bargain.clock, pack.clocks
            )
            if bargain.ticks > 1 and not bargain.clock:
                yield (*at, "bargains", i, "ticks"), "Name the `clock` that these `ticks` go on."
        for i, approach in enumerate(obstacle.approaches):
            yield from _approach(pack, approach, (*at, "approaches", i))
        for i, question in enumerate(obstacle.questions):
            yield from _approach(pack, question, (*at, "questions", i))
        if all(approach.secret for approach in obstacle.approaches):
            yield at, f"{obstacle.name!r} needs an approach that is not secret."
        secrets = {as_key(each.name) for each in obstacle.approaches if each.secret}
        if secrets - revealed and not obstacle.questions:
            yield (
                at,
                f"{obstacle.name!r} has a secret approach, and no question to reveal it. Add one.",
            )


def _approach(pack: Score, approach: Approach, at: Place) -> Iterator[Problem]:
    yield from check_known((*at, "action"), "action", approach.action, pack.actions)
    yield from check_known((*at, "effect"), "effect", approach.effect, pack.effects)
    if isinstance(approach, Question):
        if approach.secret:
            yield (*at, "secret"), "Only an approach can be secret."
    elif approach.danger is None:
        yield (
            at,
            f"{approach.name!r} needs a danger. Give it `name`, `kind` and `resist`.",
        )
    for key, danger in (("danger", approach.danger), ("worse", approach.worse)):
        if danger is None:
            continue
        yield from check_known((*at, key, "resist"), "effect", danger.resist, pack.effects)
        yield from check_known((*at, key, "clock"), "clock", danger.clock, pack.clocks)
        if (danger.kind == "complication") != (danger.clock is not None):
            rule = "A complication names the clock that it ticks, and no other kind does."
            yield (*at, key), f"{rule} {'Remove the' if danger.clock else 'Add a'} `clock`."


def _routes(pack: Score) -> Iterator[Problem]:
    """Every way leads on to a later obstacle or an ending, so that a score always ends."""
    order = {as_key(each.name): n for n, each in reversed([*enumerate(pack.obstacles)])}
    ways = [_corrected(pack, [*each.next, each.otherwise]) for each in pack.obstacles]
    sprung = [_corrected(pack, _exits(pack, each)) for each in pack.obstacles]
    led_to = {0, *(order.get(key) for keys in ways + sprung for key in keys)}
    idle = {as_key(clock.then): clock.name for clock in pack.clocks if clock.then}
    for n, obstacle in enumerate(pack.obstacles):
        at, name, key = ("obstacles", n), obstacle.name, as_key(obstacle.name)
        if order[key] not in led_to and key in idle:
            cause = f"Only the clock {idle[key]!r} leads to {name!r}, and nothing ticks it."
            yield at, f"{cause} Name that clock in a complication or a bargain."
        elif order[key] not in led_to:
            yield at, f"Nothing above {name!r} leads to it. Name it in a `next` or an `otherwise`."
        for back in dict.fromkeys(each for each in ways[n] if order.get(each, n + 1) <= n):
            advice = "Name a later obstacle or an ending" if back == key else "Move that below"
            yield at, f"{name!r} leads back to {pack.places[back].name!r}. {advice}."
    reached = [as_key(pack.obstacles[0].name)]
    for key in reached:  # it grows as it is read
        onward = ways[order[key]] + sprung[order[key]] if key in order else []
        reached += [each for each in dict.fromkeys(onward) if each not in reached]
    if not any(each.won and as_key(each.name) in reached for each in pack.endings):
        won = next((each.name for each in pack.endings if each.won), None)
        advice = f"Name {won!r} in a `next` on the way" if won else "Give one `won: true`"
        yield ("endings",), f"No way leads to an ending that is won. {advice}."


def _exits(pack: Score, obstacle: Obstacle) -> list[str]:
    """Where the rules that hold here, and the clocks that can be ticked here, send the crew."""
    tries = (*obstacle.approaches, *obstacle.questions)
    dangers = [*(x.danger for x in tries), *(x.worse for x in tries)]
    ticked = {as_key(each.clock) for each in dangers if each and each.clock}
    ticked.update(map(as_key, pack.named_by("tick", obstacle)))
    sprung = [clock.then for clock in pack.clocks if clock.then and as_key(clock.name) in ticked]
    return sprung + pack.named_by("go", obstacle)


def _corrected(pack: Score, names: list[str]) -> list[str]:
    """Replace a misspelt place by the nearest name, so that it is reported only once."""
    found = []
    for key in map(as_key, names):
        found += [key] if key in pack.places else get_close_matches(key, pack.places, n=1)
    return found
