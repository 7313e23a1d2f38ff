"""A score on paper: its clocks and cards for the crew, and its script for whoever runs it."""

from collections.abc import Iterator

from backroom.engine import as_key, as_sentence, grammar, listed, plural
from backroom.engine import components as c
from backroom.games.blades import words
from backroom.games.blades.content.score import (
    Approach,
    Bargain,
    CrewScale,
    Danger,
    Obstacle,
    Score,
)
from backroom.games.blades.dice import LEVELS, signed
from backroom.games.blades.rules import setbacks
from backroom.games.blades.rules.downtime.heat import EXPOSURES
from backroom.games.blades.rules.terms import GRAMMAR
from backroom.games.blades.view import rule_lines

_CREWS = range(1, 7)
_TRACKS, _LONGEST_TRACK = 6, 60


def _scale(score: Score) -> CrewScale:
    return score.crew_scale or (setbacks.EASED if score.is_long_race else setbacks.AS_WRITTEN)


def _lengths(obstacle: Obstacle, percents: tuple[int, ...]) -> list[int]:
    """Its clock for each size of crew (B37)."""
    return [max(setbacks.LEAST_SEGMENTS, (obstacle.segments * x + 50) // 100) for x in percents]


def job_sheet(score: Score) -> c.Sheet:
    scale = _scale(score)
    longest = max(max(_lengths(x, scale.quickstart + scale.srd)) for x in score.obstacles)
    blocks: list[c.Block] = [c.Text(score.premise, style="story")]
    if extra := [f"+{x}d for a crew of {n}" for n, x in zip(_CREWS, scale.dice, strict=True) if x]:
        blocks.append(c.Text(f"{listed(extra)}.", "On every action roll"))
    if score.clocks:
        clocks = tuple(c.Track(x.name, x.segments) for x in score.clocks)
        blocks += [c.Heading("Trouble"), c.Tracks(clocks, "clock")]
    if standing := _rules(score, None):
        blocks += [c.Heading("This score’s rules"), *standing]
    track = c.Track("", min(max(longest, 30), _LONGEST_TRACK))
    blocks += [
        c.Heading("Obstacles"),
        c.Text("Name each as you meet it, and draw a bar where its clock ends.", style="aside"),
        c.Tracks((track,) * min(_TRACKS, len(score.obstacles))),
        c.Heading("Spare clocks"),
        c.Tracks(tuple(c.Track("", size) for size in (4, 4, 6, 8)), "clock"),
    ]
    return c.Sheet(score.name, tuple(blocks), "The job, for the middle of the table")


def _rules(score: Score, obstacle: Obstacle | None) -> list[c.Text]:
    """Those of an obstacle and its approaches, or with None those that hold throughout."""
    owned = (x for x in score.every_rule if x.obstacle == (obstacle and as_key(obstacle.name)))
    return [c.Text(rule_lines.line(x), x.source if x.way else "Rule") for x in owned]


def deck(score: Score, name: str) -> c.Deck:
    """What the crew sees on arriving. Secret approaches and answers are only in the script."""
    return c.Deck(name, tuple(c.Card(_face(score, x)) for x in score.obstacles))


def _face(score: Score, obstacle: Obstacle) -> c.Face:
    ways = [
        c.Text(f"{x.name} ({x.position})", x.action) for x in obstacle.approaches if not x.secret
    ]
    ways += [c.Text(x.name, f"Ask, with {x.action}") for x in obstacle.questions]
    text = (c.Text(obstacle.scene, style="story"), *ways)
    return c.Face(obstacle.name, "Obstacle", text=text, footer=score.name)


def script(score: Score) -> c.Sheet:
    blocks = [x for n, each in enumerate(score.obstacles, 1) for x in _obstacle(score, each, n)]
    if score.clocks:
        blocks.append(c.Heading("When a trouble clock fills"))
    for clock in score.clocks:
        then = (
            f"Go to {_place(score, clock.then)}."
            if clock.then
            else _HARDER
            if clock.hardens
            else _SEE_RULES
        )
        blocks.append(c.Text(f"{clock.text} {then}", clock.name))
    blocks.append(c.Heading("Endings"))
    blocks += [c.Text(x.text, f"{x.name} ({'won' if x.won else 'lost'})") for x in score.endings]
    blocks += [c.Heading("In a campaign"), c.Text(" ".join(_terms(score)))]
    advice = (
        "Begin at 1. Slanted text is read aloud. Q is the quick start, and F the final edition."
    )
    return c.Sheet(f"Running {score.name}", tuple(blocks), advice, secret=True)


_HARDER = "From now on all opposition is tough (Q), or every position one step worse (F)."
_SEE_RULES = "Follow its rule, on the sheet of the job."


def _place(score: Score, name: str) -> str:
    place = score.places[as_key(name)]
    if isinstance(place, Obstacle):
        return f"{score.obstacles.index(place) + 1}, {place.name}"
    return f"the ending {place.name}"


def _obstacle(score: Score, obstacle: Obstacle, number: int) -> Iterator[c.Block]:
    scale = _scale(score)
    yield c.Heading(f"{number}. {obstacle.name}")
    yield c.Text(obstacle.scene, style="story")
    scales = {
        "Quick start": scale.quickstart,
        "Final edition": scale.srd,
        "In a campaign": scale.campaign,
    }
    lengths = tuple((name, *map(str, _lengths(obstacle, x))) for name, x in scales.items() if x)
    yield c.Table(("Its segments, for a crew of", *map(str, _CREWS)), lengths)
    rows = tuple(
        (f"{'Secret: ' * x.secret}{x.name}", _roll(score, x), _dangers(x))
        for x in obstacle.approaches
    )
    yield c.Table(("Approach", "Roll", "Danger"), rows)
    for question in obstacle.questions:
        danger = f" Danger: {_dangers(question)}" if question.danger else ""
        yield c.Text(f"{_roll(score, question)}{danger}", question.name)
        graded = (
            c.Text(getattr(question.answers, x), f"{x} / {words.grade(n, srd=True)}".capitalize())
            for n, x in enumerate(LEVELS)
        )
        yield c.Items(tuple(graded))
    for bargain in obstacle.bargains:
        yield c.Text(f"{words.sentence(bargain.name)} {_price(bargain)}".strip(), "Bargain")
    yield from _rules(score, obstacle)
    ways = "; or ".join(
        _place(score, name) + (f" (“{hint}”)" if (hint := _hint(score, name)) else "")
        for name in obstacle.next
    )
    yield c.Text(f"{obstacle.overcome or ''} Go to {ways}.".strip(), "Overcome")
    failed = f"{obstacle.failed or ''} Go to {_place(score, obstacle.otherwise)}."
    yield c.Text(failed.strip(), "Failed")


def _hint(score: Score, name: str) -> str | None:
    return getattr(score.places[as_key(name)], "hint", None)


def _roll(score: Score, way: Approach) -> str:
    effect = way.effect or score.action_by_key[as_key(way.action)].effect
    parts = [f"{way.action}, {way.position}" if way.danger else f"{way.action}, with no danger"]
    parts.append(f"Effect: {effect} (Q), {way.level} (F)")
    parts += [f"Fine item: {way.item}"] * bool(way.item)
    parts += [f"Background: {way.background} (Q)"] * bool(way.background)
    parts += ["Tough (Q)"] * way.tough + ["Potent"] * way.potent
    if way.size is not None:
        size = signed(way.size) if way.size else "even"
        parts.append(f"Crew’s size {size}" + ", and smaller is better" * way.size_hinders)
    return " ".join(f"{each}." for each in parts)


def _danger(danger: Danger) -> str:
    kind = words.danger_kind(danger.kind, srd=True) + f", on {danger.clock}" * bool(danger.clock)
    aids = [f"fine item {danger.item}"] * bool(danger.item) + ["potent"] * danger.potent
    resist = f"Resist: {danger.resist}" + f" (Q: {listed(aids)})" * bool(aids)
    return f"{words.sentence(danger.name)} {kind}. {resist}."


def _dangers(way: Approach) -> str:
    worse = f"\nDesperate retry (Q): {_danger(way.worse)}" if way.worse else ""
    return _danger(way.danger) + worse if way.danger else "None."


def _price(bargain: Bargain) -> str:
    costs = [f"{plural(bargain.ticks, 'tick')} on {bargain.clock}"] * bool(bargain.clock)
    costs += [f"{bargain.coin} coin"] * bool(bargain.coin)
    costs += [f"{bargain.harm}, as level 1 harm"] * bool(bargain.harm)
    price = [f"It costs {listed(costs)}."] * bool(costs)
    effects = grammar.effects_text(GRAMMAR, bargain.effects)
    more = [as_sentence(f"Then {effects}")] * bool(bargain.effects)
    return " ".join(price + more)


def _terms(score: Score) -> Iterator[str]:
    terms = score.terms
    if terms.goal:
        yield f"The goal: {words.sentence(terms.goal)}"
    yield f"The target is {terms.target or f'of Tier {terms.tier}'}."
    yield (
        f"A success pays {terms.coin} coin"
        + f", and seizes {terms.claim}" * bool(terms.claim)
        + "."
    )
    if terms.helps:
        yield f"It pleases {terms.helps}."
    heat = terms.exposure + terms.high_profile + terms.hostile_turf
    yield f"It brings {heat} heat ({EXPOSURES[terms.exposure].lower()})."
    for plans, die in ((terms.favored, "+1d"), (terms.guarded, "−1d")):
        if plans:
            yield f"The engagement roll has {die} for a plan of {listed(plans, 'or')}."


def campaign(pack: Score) -> Iterator[c.Sheet]:
    written = pack.campaign
    blocks: list[c.Block] = [c.Text(written.premise, style="story")] if written.premise else []
    if written.scores:
        here = {as_key(pack.name), *(as_key(x.name) for x in pack.other_scores)}
        names = (
            x + " (print it from its own pack)" * (as_key(x) not in here) for x in written.scores
        )
        blocks += [c.Heading("The scores"), c.Items(tuple(map(c.Text, names)), "numbers")]
    if written.plays:
        blocks.append(c.Text(f"Play {written.plays}. The crew chooses each after the first."))
    if written.must_win:
        blocks.append(c.Text(f"The crew must win {written.must_win}."))
    blocks += [c.Heading("Finales")] * bool(written.finales)
    blocks += [c.Text(x.text, f"{x.name} (from {plural(x.wins, 'win')})") for x in written.finales]
    if blocks:
        yield c.Sheet(written.name or "The campaign", tuple(blocks), secret=True)


def city(pack: Score) -> Iterator[c.Sheet]:
    blocks: list[c.Block] = []
    if pack.factions:
        rows = tuple(
            (
                x.name,
                f"{x.tier}, {x.hold}",
                x.text
                + f" District: {x.district}." * bool(x.district)
                + f" Enemies: {listed(x.enemies)}." * bool(x.enemies),
                "",
            )
            for x in pack.factions
        )
        blocks.append(c.Table(("Faction", "Tier, hold", "Notes", "Status"), rows))
    if goals := tuple(c.Track(x.name, x.segments, note=x.goal) for x in pack.factions if x.goal):
        blocks += [c.Heading("What the factions want"), c.Tracks(goals, "clock")]
    if pack.districts:
        blocks += [c.Heading("Districts"), *(c.Text(x.text, x.name) for x in pack.districts)]
    if blocks:
        yield c.Sheet("The city", tuple(blocks), "For a campaign", secret=True)
