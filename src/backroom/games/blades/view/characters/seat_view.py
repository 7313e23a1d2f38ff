"""What a seat may see of a scoundrel's life between rolls. None of it is secret."""

from collections.abc import Iterator

from backroom.engine import as_key, listed, plural
from backroom.games.blades import odds, words
from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.ability_text import describe
from backroom.games.blades.content.score import Score
from backroom.games.blades.content.sheets import MOST_STASH, TRACKS
from backroom.games.blades.options import Options
from backroom.games.blades.rules import abilities, bookkeeping
from backroom.games.blades.rules.characters import (
    advances,
    careers,
    creation,
    experience,
    gear,
    load,
    money,
)
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.characters import types
from backroom.games.blades.view.characters.types import CharactersGuide, CharactersView


def view(m: BladesMatch) -> CharactersView | None:
    s, step = m.state, m.step
    if not careers.whole_sheets(m.options) and all(x == x.plain() for x in s.sheets.values()):
        return None
    return CharactersView(
        careers=[_career(m, seat) for seat in s.seats if seat in s.sheets],
        reserve=[
            types.Reserve(
                seat, n, x.name, x.playbook, x.stress, None if x.active else careers.fate_of(x)
            )
            for seat, others in s.roster.reserve.items()
            for n, x in enumerate(others, 1)
        ],
        former=list(s.roster.former),
        asked=[types.Asked(x.seat, step.unanswered(m, x.seat), x.xp) for x in step.players]
        if isinstance(step, experience.Questions)
        else [],
    )


def _career(m: BladesMatch, seat: str) -> types.Career:
    sheet = m.state.sheets[seat]
    grants = (grant for ability in abilities.owned(m, seat) for grant in ability.grants)
    in_the_guide = _in_the_guide(m) if sheet.abilities else set()
    return types.Career(
        seat=seat,
        name=sheet.name,
        summary=_summary(m, seat),
        stress_boxes=bookkeeping.stress_boxes(m, seat),
        trauma_boxes=bookkeeping.trauma_boxes(m, seat),
        special_armor=any(grant.gives.startswith("armor-") for grant in grants),
        written=[
            _worded(abilities.defined(m, each), each.name)
            for each in sheet.abilities
            if each.grants or each.text or each.name not in in_the_guide
        ],
        triggers=experience.added_triggers(m, seat),
        burden=_burden(m, seat),
        advances=advances.waiting(m, seat),
        fate=None if sheet.active else careers.fate_of(sheet),
    )


def _in_the_guide(m: BladesMatch) -> set[str]:
    playbooks = m.pack.playbooks if careers.whole_sheets(m.options) else ()
    return {ability.name for playbook in playbooks for ability in playbook.abilities}


def _worded(ability: Ability, name: str | None = None) -> types.AbilityWords:
    return types.AbilityWords(name or ability.name, describe(ability))


def _burden(m: BladesMatch, seat: str) -> types.Burden | None:
    sheet = m.state.sheets[seat]
    if sheet.load is None:
        return None
    items = (*gear.owned(m, seat).values(), gear.COIN)
    return types.Burden(
        weight=gear.weight(m, seat, sheet.carried),
        limit=gear.limit(m, seat, sheet.load),
        encumbered=gear.encumbered(m, seat),
        barred=[item.name for item in items if gear.why_not_declare(m, seat, item)],
    )


def _summary(m: BladesMatch, seat: str) -> str:
    """For the terminal, which has no other sheet."""
    sheet = m.state.sheets[seat]
    marks = [f"{x} {n} of {boxes}" for x, boxes in TRACKS.items() if (n := getattr(sheet.xp, x))]
    facts = (
        sheet.playbook,
        listed(each.name for each in sheet.abilities),
        marks and f"XP: {', '.join(marks)}",
        sheet.stash and f"stash {sheet.stash}",
        sheet.special_armor_used and "special armor used",
        sheet.carried and f"carries {listed(each.name for each in sheet.carried)}",
    )
    return "; ".join(str(each) for each in facts if each)


def guide(options: Options, pack: Score) -> CharactersGuide | None:
    if not careers.whole_sheets(options):
        return None
    return CharactersGuide(
        playbooks=[
            types.PlaybookGuide(
                name=each.name,
                text=each.text,
                trigger=each.trigger,
                actions=creation.starting_dots(pack, each),
                abilities=[_worded(pack.ability_by_key[as_key(x.name)]) for x in each.abilities],
                friends=list(each.friends),
                items=list(each.items),
            )
            for each in pack.playbooks
        ],
        heritages=list(pack.heritages),
        vices=list(pack.vices),
        items=list(pack.items),
        coin=gear.COIN,
        triggers=[experience.ANY_PLAYBOOK, *experience.COMMON],
        tracks={str(track): boxes for track, boxes in TRACKS.items()},
        loads={str(name): text for name, text in load.LOOKS.items()},
        lifestyles=[
            types.Lifestyle(dice * money.STASH_ROW, name, _fortune(dice))
            for dice, name in enumerate(money.LIFESTYLES)
        ],
        retirements=list(careers.RETIREMENTS),
        purse=money.PURSE,
        most_stash=MOST_STASH,
        most_at_first=creation.MOST_AT_FIRST,
    )


def _fortune(dice: int) -> list[tuple[str, float, str]]:
    chances = zip(words.RESULTS, odds.levels(dice), strict=False)
    return [(label, float(chance), str(chance)) for label, chance in chances]


def text(view: CharactersView) -> Iterator[str]:
    for each in view.careers:
        facts = (
            each.fate,
            each.summary,
            each.burden and f"load {each.burden.weight} of {each.burden.limit}",
            each.advances and f"{plural(each.advances, 'advance')} to take",
        )
        if told := "; ".join(str(fact) for fact in facts if fact):
            yield f"{each.name}: {told}"
    names = {each.seat: each.name for each in view.careers}
    for asked in view.asked:
        if asked.questions:
            yield f"Now asked of {names[asked.seat]}: {asked.questions[0]}"
    if view.reserve:
        waiting = (f"{x.name} ({x.away.lower()})" if x.away else x.name for x in view.reserve)
        yield f"In reserve: {listed(waiting)}"
