"""Hides the script in an imagined match: its pack becomes a stand-in (docs/advice.md).

The stand-in is made from what the table shows and nothing else. In it, each obstacle still to come
is like the present one, and each score still to come is a plain one.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from math import inf
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from backroom.engine import SHARED_BUDGET, Step, as_key, estimate_bytes, grammar
from backroom.games.blades.content.score import (
    Answers,
    Approach,
    Campaign,
    CrewScale,
    Danger,
    DangerClock,
    Ending,
    Obstacle,
    OtherScore,
    OwnedRule,
    Question,
    Score,
    Segments,
    Terms,
)
from backroom.games.blades.dice import LEVELS
from backroom.games.blades.rules import approaches, information, scores, setbacks
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.campaign import score_of

USUAL_OBSTACLES = 5  # on the way through a score
_LENGTHS: tuple[Segments, ...] = (4, 6, 8)
_USUAL_LENGTH: tuple[Segments, ...] = (6,)
_WON, _LOST = Ending("Unseen success", "", won=True), Ending("Unseen failure", "", won=False)
_CLOCK = DangerClock("Unseen trouble", "", 6, _LOST.name)


@dataclass(frozen=True)
class _Pack:
    """A cache's key. To hash a pack itself takes too long."""

    digest: bytes
    pack: Score = field(compare=False)


class _Scene(NamedTuple):
    """What is shown of the obstacle that the crew is at."""

    place: str
    known: tuple[int, ...]  # approaches
    answers: tuple[tuple[int, int], ...]
    left_behind: tuple[str, ...]
    bound: str | None
    fork: bool
    extra: tuple[int, ...]  # for each of `_LENGTHS`: how many more lie on the way that is earned
    scale: CrewScale


def hide_script(m: BladesMatch) -> None:
    """A GM needs no script."""
    if m.options.gm or m.result:
        return
    s, score = m.state, score_of(m)
    scene = _scene(m) if s.place in score.obstacle_by_key else None
    drawn = bool(s.clocks.keys() & score.clock_by_key.keys() or scene or scores.hardened(m))
    table = m.options.series, s.progress.at, drawn
    m.pack, numbers = _stand_in(_one_copy(_Pack(m.pack.digest, m.pack)), *table, scene)
    if times := s.memory.times:
        s.memory = replace(s.memory, times=tuple((numbers[k], n) for k, n in times if k in numbers))
    m.stack[:] = [_shown_step(x, score, score_of(m), scene, numbers) for x in m.stack]


def _scene(m: BladesMatch) -> _Scene:
    s = m.state
    return _Scene(
        s.place or "",
        tuple([n for n, _ in approaches.known_approaches(m)]),
        s.answers,
        tuple([as_key(name) for name, _ in s.route]),
        s.memory.bound and s.memory.bound[0],
        isinstance(m.step, scores.Fork),
        _extra_obstacles(m),
        setbacks.crew_scale(m),
    )


def _extra_obstacles(m: BladesMatch) -> tuple[int, ...]:
    """The crew is told how many segments a failure here would skip, so the stand-in has as many."""
    obstacle = score_of(m).obstacle_by_key[m.state.place or ""]
    ahead = setbacks.to_go(m, obstacle.next)
    shown = m.options.setbacks and ahead < inf and not setbacks.last_chance(m)
    skipped = max(0, ahead - setbacks.to_go(m, (obstacle.otherwise,))) if shown else 0
    if not skipped:
        return (0,) * len(_LENGTHS)
    lengths = [setbacks.segments_of(m, replace(obstacle, segments=x)) for x in _LENGTHS]
    ways, waiting = {0: (0,) * len(lengths)}, deque([0])
    while skipped not in ways:  # the real obstacles are one such way, so this ends
        total = waiting.popleft()
        for sign in (1, -1):
            for at, length in enumerate(lengths):
                if (more := total + sign * length) not in ways:
                    ways[more] = tuple(n + sign * (i == at) for i, n in enumerate(ways[total]))
                    waiting.append(more)
    return ways[int(skipped)]


def _shown_step(
    step: Step[Any], real: Score, shown: Score, scene: _Scene | None, numbers: dict[str, str]
) -> Step[Any]:
    if isinstance(step, scores.Arrive):
        return scores.Arrive(as_key(shown.obstacles[0].name))
    if isinstance(step, scores.Depart) and scene and step.to and step.to != scene.bound:
        ends = isinstance(real.places[as_key(step.to)], Ending)
        return replace(step, to=_LOST.name if ends else shown.obstacles[0].otherwise)
    if step.__struct_config__.tag == "allowance":  # the grammar's, which holds a rule's number
        return replace(step, key=numbers.get(step.key, ""))  # type: ignore[attr-defined]
    return step


@SHARED_BUDGET.cache(lambda key, _: estimate_bytes(key.pack))
def _one_copy(key: _Pack) -> _Pack:
    """Equal packs share their stand-ins, which so keep only one of them alive."""
    return key


@SHARED_BUDGET.cache(lambda found, *_: estimate_bytes(found[0].obstacles) + 40_000)
def _stand_in(
    key: _Pack, series: bool, at: int | None, drawn: bool, scene: _Scene | None
) -> tuple[Score, dict[str, str]]:
    """The pack, and the new number of each rule that it keeps."""
    pack = key.pack
    in_play = pack if at is None else pack.series[at]
    shown = _at_obstacle(in_play, scene) if scene else _plain(in_play)
    if drawn and not scene:
        clocks = tuple(
            DangerClock(x.name, "", x.segments, None if x.hardens else _LOST.name)
            for x in in_play.clocks
        )
        shown = replace(shown, clocks=clocks, obstacles=_plain(in_play, clocks).obstacles)
    if at is not None:
        shown = replace(shown, terms=in_play.terms)
    every = [shown if as_key(x.name) == as_key(shown.name) else _plain(x) for x in _scores(pack)]
    finales = tuple(replace(x, name="Unseen", text="") for x in pack.campaign.finales)
    whole = replace(
        pack,
        **asdict(every[0]),
        campaign=replace(pack.campaign, finales=finales) if series else Campaign(),
        other_scores=tuple(every[1:]) if series else (),
    )
    kept = (x for x in in_play.every_rule if scene and _is_shown(x, scene))
    return whole, {str(x.number): str(n) for n, x in enumerate(kept)}


def _scores(pack: Score) -> list[Score]:
    return [pack, *map(pack.with_score, pack.other_scores)]


def _is_shown(owned: OwnedRule, scene: _Scene) -> bool:
    if owned.obstacle is None:
        return True
    if owned.obstacle != scene.place:
        return False
    if owned.way:
        return owned.way[0] or owned.way[1] in scene.known
    return owned.rule.on != "begins"


def _plain(score: Score, clocks: tuple[DangerClock, ...] = (_CLOCK,)) -> OtherScore:
    """A score of which the crew knows only the pitch. Three of the pack's actions get past it."""
    ways = []
    for n, action in enumerate(score.actions[:: max(1, len(score.actions) // 3)][:3]):
        danger = Danger("Unseen danger", "harm", action.effect)
        if n and clocks:
            danger = replace(danger, kind="complication", clock=clocks[-1].name)
        ways.append(Approach(name=f"Unseen way {n + 1}", action=action.name, danger=danger))
    route = _route(_names(set()), _USUAL_LENGTH * USUAL_OBSTACLES, tuple(ways), _WON.name)
    terms = Terms(goal=score.terms.goal, target=score.terms.target, coin=score.terms.coin)
    return OtherScore(
        score.name, score.premise, tuple(route), (_WON, _LOST), clocks, CrewScale(), terms
    )


def _names(taken: set[str]) -> Iterator[str]:
    names = (f"Unseen obstacle {n}" for n in count(1))
    return (name for name in names if as_key(name) not in taken)


def _route(
    names: Iterator[str], lengths: tuple[Segments, ...], ways: tuple[Approach, ...], to: str
) -> list[Obstacle]:
    """Obstacles in a row. Failing one leads on to the next, and failing the very last loses."""
    row = [next(names) for _ in lengths]
    return [
        Obstacle(name, "", ways, (then,), _LOST.name if then == _WON.name else then, segments)
        for name, then, segments in zip(row, [*row[1:], to], lengths, strict=False)
    ]


def _at_obstacle(score: Score, scene: _Scene) -> OtherScore:
    real = score.obstacle_by_key[scene.place]
    here = replace(
        real,
        approaches=_approaches(real, scene),
        questions=tuple(_question(x, n, scene) for n, x in enumerate(real.questions, 1)),
        rules=tuple(x for x in real.rules if x.on != "begins"),
        overcome=None,
        failed=None,
    )
    forks = [score.places[as_key(name)] for name in real.next] if scene.fork else []
    hints = {x.name: x.hint if isinstance(x, Obstacle) else None for x in forks}
    named = {as_key(name): name for name in hints} | _gone_to(score, here, scene)
    names = _names({scene.place, *named})
    ways = tuple(replace(x, secret=False, rules=()) for x in here.approaches if not x.secret)
    last_chance = isinstance(score.places[as_key(real.otherwise)], Ending)
    ahead = 1 if last_chance else max(1, USUAL_OBSTACLES - len(scene.left_behind) - 1)
    rest = _route(names, _USUAL_LENGTH * ahead, ways, _WON.name)
    earned, unearned = (
        _route(names, _extra(scene, sign), ways, rest[0].name) + rest for sign in (1, -1)
    )
    # A place that is known by name stands beside the first on the way that is earned.
    beside = [replace(earned[0], name=name, hint=hints.get(name)) for name in named.values()]
    here = replace(
        here,
        next=tuple(x.name for x in forks) or (earned[0].name,),
        otherwise=_LOST.name if last_chance else unearned[0].name,
    )
    clocks = tuple(
        replace(x, text="", then=x.then and _forced_to(score, x.then, unearned[0].name))
        for x in score.clocks
    )
    obstacles = (here, *beside, *earned[: -len(rest)], *unearned)
    terms = _plain(score).terms
    return OtherScore(
        score.name, score.premise, obstacles, (_WON, _LOST), clocks, scene.scale, terms, score.rules
    )


def _forced_to(score: Score, place: str, otherwise: str) -> str:
    return _LOST.name if isinstance(score.places[as_key(place)], Ending) else otherwise


def _extra(scene: _Scene, sign: int) -> tuple[Segments, ...]:
    return tuple(x for x, n in zip(_LENGTHS, scene.extra, strict=True) for _ in range(sign * n))


def _gone_to(score: Score, here: Obstacle, scene: _Scene) -> dict[str, str]:
    """By key, the places that a shown rule or bargain could send the crew to."""
    effects = [x for each in score.every_rule if _is_shown(each, scene) for x in each.rule.effects]
    effects += [x for each in here.bargains for x in each.effects]
    names = [x.named for x in grammar.every_effect(effects) if x.do == "go" and x.named]
    past = {scene.place, *scene.left_behind}
    found = {as_key(name): name for name in names if as_key(name) not in past}
    return {scene.bound: scene.bound} | found if scene.bound else found


def _approaches(real: Obstacle, scene: _Scene) -> tuple[Approach, ...]:
    """The known ones keep their numbers. A question is taken to open an easier first approach."""
    first = real.approaches[scene.known[0] - 1]
    secret = replace(
        first, name="Unseen way", position="controlled", level="great", secret=True, rules=()
    )
    listed = enumerate(real.approaches[: scene.known[-1]], 1)
    found = [x if n in scene.known else secret for n, x in listed]
    asked = {n for n, _ in scene.answers}
    unasked = len(asked) < len(real.questions) and not any(x.secret for x in found)
    opened = any(level >= information.REVEALING for _, level in scene.answers)
    return (*found, *[secret] * (unasked and not opened))[:12]


def _question(question: Question, number: int, scene: _Scene) -> Question:
    heard = {LEVELS[level] for n, level in scene.answers if n == number}
    texts = (getattr(question.answers, x) if x in heard else "" for x in LEVELS)
    return replace(question, answers=Answers(*texts))
