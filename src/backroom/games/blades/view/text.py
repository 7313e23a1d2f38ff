"""A view as plain text, for the terminal."""

from collections.abc import Iterator

import msgspec

from backroom.engine import Data, listed, paragraphs
from backroom.games.blades import words
from backroom.games.blades.view import types
from backroom.games.blades.view.campaign import seat_view as campaign
from backroom.games.blades.view.characters import seat_view as characters
from backroom.games.blades.view.crew import seat_view as crew
from backroom.games.blades.view.desk import seat_view as desk
from backroom.games.blades.view.downtime import seat_view as downtime
from backroom.games.blades.view.job import seat_view as job
from backroom.games.blades.view.roll_types import Odds


def view_text(view: Data) -> str:
    typed = msgspec.convert(view, types.View)
    parts = [part(typed) for part in (_score, _clocks, _crew, _scene, _roll, _blow)]
    if typed.characters:
        parts.append(characters.text(typed.characters))
    if typed.crew_sheet:
        parts.append(crew.text(typed.crew_sheet))
    if typed.job:
        parts.append(job.text(typed.job))
    if typed.downtime:
        parts.append(downtime.text(typed.downtime))
    if typed.desk:
        parts.append(desk.text(typed.desk))
    if typed.campaign:
        parts.append(campaign.text(typed.campaign))
    return paragraphs(parts) or "The crew is gathering."


def _clock(clock: types.Dial) -> str:
    ticks, segments = clock.ticks, clock.segments
    return f"{'●' * ticks}{'○' * (segments - ticks)} {ticks} of {segments}"


def _score(view: types.View) -> Iterator[str]:
    if not (score := view.score):
        return
    obstacle = score.obstacle
    yield f"{score.name}: {obstacle.name}" if obstacle else score.name
    for approach in obstacle.approaches if obstacle and view.stage == "turn" else ():
        danger = next(iter(approach.prospects.values())).danger
        state = f"danger: {danger.name}" if danger and not approach.locked else "lost"
        yield f"  {approach.name} ({approach.action}); {state}"
        yield from (f"    {line}" for line in approach.rules)
    for question in obstacle.questions if obstacle and view.stage == "turn" else ():
        yield from (f"  {question.name} {line}" for line in question.rules if not question.answer)


def _clocks(view: types.View) -> Iterator[str]:
    for clock in view.clocks:
        yield f"{_clock(clock)}  {clock.name}{' (trouble)' * clock.danger}"
    if secrets := view.secrets:
        for clock in secrets.clocks:
            yield f"{_clock(clock)}  {clock.name} (hidden)"
        if secrets.notes:
            yield f"Your notes: {secrets.notes}"


def _crew(view: types.View) -> Iterator[str]:
    for each in view.crew:
        sheet = each.sheet
        facts = [f"stress {sheet.stress} of {_boxes(view, each.seat)}", f"{sheet.coin} coin"]
        if view.edition == "srd" and sheet.armor:
            facts.append(f"armor {sheet.armor - sheet.armor_used} of {sheet.armor}")
        if sheet.traumas:
            facts.append(f"trauma: {listed(sheet.traumas)}")
        if each.status != "active":
            facts.append(words.STATUSES[each.status].lower())
        if each.pressed:
            facts.append("in a worse position")
        yield f"{sheet.name}: {', '.join(facts)}"
        if view.stage in ("turn", "floor", "judge", "cast"):
            yield f"  {_rated(each.actions)}"
            resisting = [(name.capitalize(), n) for name, n in each.attributes.items()]
            title = "Attributes" if resisting else "Effects"
            yield f"  {title}: {_rated(resisting or each.effects)}"
        for harm in each.harm:
            clock = f"recovery {_clock(harm.clock)}" if harm.clock else f"level {harm.level}"
            yield f"  {harm.name} ({clock}): {harm.text}"


def _boxes(view: types.View, seat: str) -> int:
    careers = view.characters.careers if view.characters else ()
    return next((each.stress_boxes for each in careers if each.seat == seat), view.stress_boxes)


def _rated(ratings: list[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {dots}" for name, dots in ratings if dots) or "no dots"


def _scene(view: types.View) -> Iterator[str]:
    if view.hired:
        yield "A hired gang adds one size."
    if view.setup:
        yield f"A set-up improves the crew’s {view.setup}."
    if view.score and view.score.hardened:
        yield "The opposition is on its guard."
    if obstacle := view.score and view.score.obstacle:
        if obstacle.setback:
            yield f"After a setback, this obstacle is harder: {obstacle.setback}."
        yield from obstacle.rules
        if obstacle.last_chance:
            yield "Last chance: if the crew fails here, the score ends."
    if view.gm:
        yield from view.locks
    for each in view.answers:
        yield f"{each.who} asked, with {each.action}: {each.question or '(aloud)'} {each.text}"


def _odds(rows: list[Odds]) -> Iterator[str]:
    for row in rows:
        yield f"  {row.label:<11}{row.chance:>6.1%}  {row.text}"


def _roll(view: types.View) -> Iterator[str]:
    if not (roll := view.roll):
        return
    names = {each.seat: each.sheet.name for each in view.crew}
    for roller in (types.Follower(roll.pool, roll.dice, roll.seat), *(roll.group or ())):
        sources = words.parts(roller.pool)
        yield f"{roller.cohort or names[roller.seat]} has {words.dice(roller.dice)}: {sources}"
    if roll.position and (danger := roll.danger):
        level = f", {roll.level} effect" if roll.level else ""
        yield f"{roll.position.capitalize()}{level}. Danger: {danger.name} ({danger.text})"
    if roll.shifts:
        yield f"Result levels: {words.shifts(roll.shifts)}"
    yield from roll.abilities or ()
    if roll.costs:
        yield f"It costs: {'; '.join(roll.costs)}"
    yield from _odds(roll.odds)


def _blow(view: types.View) -> Iterator[str]:
    if not (blow := view.blow):
        return
    yield f"{blow.name}: {blow.text}"
    if blow.if_trauma:
        yield blow.if_trauma
    if resistance := blow.resistance:
        yield f"Resisting rolls {words.dice(resistance.dice)}: {words.parts(resistance.pool)}"
        yield from _odds(resistance.odds)
