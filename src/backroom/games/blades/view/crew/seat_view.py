"""What a seat may see of the crew: its sheet, and the question that it is being asked."""

from collections.abc import Iterable, Iterator, Sequence

from backroom.games.blades import odds, words
from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.ability_text import describe
from backroom.games.blades.content.score import Score
from backroom.games.blades.dice import Part, total
from backroom.games.blades.options import Options
from backroom.games.blades.rules.crew import (
    advances,
    cohorts,
    creation,
    errands,
    prison,
    recruiting,
    standing,
)
from backroom.games.blades.rules.crew.decisions import Decision
from backroom.games.blades.rules.desk.factions import TIERS
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.crew import sheet, story, types
from backroom.games.blades.view.roll_types import Odds


def view(m: BladesMatch) -> types.CrewSheetView | None:
    made, asked = m.state.crew_sheet is not None, _question(m)
    return types.CrewSheetView(sheet.sheet(m) if made else None, asked) if made or asked else None


def _question(m: BladesMatch) -> types.CrewQuestion | None:
    step, rolls = m.step, []
    review: list[types.CrewXpQuestion] = []
    if not isinstance(step, Decision | errands.Send | prison.Serve):
        return None
    if isinstance(step, errands.Send):
        for chosen in (each.move for each in step.rolls(m)):
            shifts, effect = step.shifts(m, chosen, "result"), step.shifts(m, chosen, "effect")
            note = f"Effect: {words.shifts(effect)}." * bool(effect)
            rolls.append(_roll(chosen, step.pool(m, chosen), shifts, words.FORTUNES, note))
    elif isinstance(step, prison.Serve):
        texts = story.prison_outcomes(safe=prison.safe(m, step.seat))
        missed = prison.SCORES_MISSED[step.level]
        stays = missed is None or not m.state.sheets[step.seat].active
        note = "They will not come back." if stays else f"Scores that they miss: {missed}."
        rolls.append(_roll(prison.SERVE, step.pool(m), step.shifts(m), texts, note))
    elif isinstance(step, advances.Review):
        given = dict(enumerate(step.answers))
        asked = enumerate(zip(advances.questions(m), advances.derived_answers(m), strict=True))
        review = [types.CrewXpQuestion(text, xp, given.get(n)) for n, (text, xp) in asked]
    options = [
        (str(each.move), each.label, describe(each.ability) if each.ability else each.text)
        for each in step.options(m)
    ]
    return types.CrewQuestion(options, creation.part(m), rolls, review)


def _roll(
    move: str, pool: list[Part], shifts: list[Part], texts: Sequence[str], note: str
) -> types.CrewRoll:
    dice = total(pool)
    rows = zip(words.RESULTS, odds.levels(dice, total(shifts)), texts, strict=True)
    table = [Odds.of(label, p, text) for label, p, text in rows][::-1]
    raised = f"Result level: {words.shifts(shifts)}. " * bool(shifts)
    return types.CrewRoll(str(move), pool, dice, f"{raised}{note}".strip(), table)


def guide(options: Options, pack: Score) -> types.CrewSheetGuide | None:
    if not (options.gm or options.campaign):
        return None
    kinds = pack.crew_types
    lists: dict[str, list[Ability]] = {
        "abilities": [each for kind in kinds for each in kind.abilities],
        "upgrades": [*pack.upgrades, *(each for kind in kinds for each in kind.upgrades)],
        "claims": [each for kind in kinds for each in kind.claims],
        "prison_claims": [*pack.prison_claims],
    }
    texts = {each.name: describe(each) for every in lists.values() for each in every}
    return types.CrewSheetGuide(
        types=[types.CrewTypeGuide(x.name, x.text, sheet.drawn(x.claims)) for x in kinds],
        prison=sheet.drawn(pack.prison_claims),
        texts=recruiting.EDGES | recruiting.FLAWS | texts,
        catalog={name: sorted({each.name for each in every}) for name, every in lists.items()},
        parts=list(creation.PARTS),
        answers=list(advances.ANSWERS),
        conditions=list(cohorts.CONDITIONS),
        tiers=list(TIERS),
        most_heat=standing.MOST_HEAT,
        most_wanted=standing.MOST_WANTED,
        xp_track=advances.TRACK,
    )


def text(view: types.CrewSheetView) -> Iterator[str]:
    if crew := view.sheet:
        kind = f" ({crew.type})" if crew.type else ""
        yield f"{crew.name}{kind}: Tier {TIERS[crew.tier]}, {crew.hold} hold"
        yield (
            f"  Rep {crew.rep}/{crew.rep_needed}, turf {crew.turf}, heat {crew.heat}/"
            f"{standing.MOST_HEAT}, wanted {crew.wanted}, coin {crew.coin}/{crew.coin_limit}, "
            f"XP {crew.xp}/{advances.TRACK}"
        )
        yield from _listed("Abilities", crew.abilities)
        yield from _listed("Upgrades", crew.upgrades)
        yield from _listed("Claims", [*crew.claims, *crew.prison_claims])
        for each in crew.cohorts:
            what = ", ".join((each.kind, *each.types))
            yield f"  {each.name} ({what}): quality {each.quality}, {each.people}. {each.condition}"
        yield from (f"  {notice}" for notice in crew.notices)
    if asked := view.question:
        yield from (f"{label}: {means}" for _, label, means in asked.options if means)
        for number, x in enumerate(asked.review, 1):
            yield f"{number}. {x.text}" + ("" if x.answer is None else f" ({x.answer} XP)")
        labels = {move: label for move, label, _ in asked.options}
        for roll in asked.rolls:
            chances = ", ".join(f"{x.label} {x.exact} ({x.chance:.0%})" for x in roll.odds)
            yield f"{labels[roll.move]} ({words.parts(roll.pool)}): {chances}. {roll.note}".strip()


def _listed(title: str, entries: Iterable[types.CrewEntry]) -> Iterator[str]:
    if names := [sheet.entry_name(each) for each in entries]:
        yield f"  {title}: {', '.join(names)}"
