"""The scoundrels' sheets, as Markdown. Every seat sees every sheet."""

from collections.abc import Iterable, Iterator

from backroom.games.blades.content.ability_text import describe
from backroom.games.blades.content.sheets import ATTRIBUTES, HEALING_SEGMENTS, TRACKS, Sheet
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.desk.markdown_text import block, escape, item


def lines(m: BladesMatch) -> Iterator[str]:
    s = m.state
    sheets = [*s.sheets.values(), *(x for kept in s.roster.reserve.values() for x in kept)]
    if sheets:
        yield from ("## The scoundrels", "")
    for sheet in sheets:
        yield from (f"### {escape(sheet.name)}", "")
        yield from (f"- **{label}:** {escape(text)}" for label, text in _facts(m, sheet) if text)
        for ability in (abilities.defined(m, each) for each in sheet.abilities):
            yield f"- **Ability:** {escape(_joined((ability.name, describe(ability)), ': '))}"
        yield ""
        if sheet.notes:
            yield from (block(sheet.notes), "")
    if former := s.roster.former:
        yield from ("## Those who are gone", "", *(item(f"{x.name}: {x.fate}") for x in former), "")


def _facts(m: BladesMatch, x: Sheet) -> Iterator[tuple[str, str | None]]:
    yield "Now", None if x.active else careers.fate_of(x)
    yield from (("Alias", x.alias), ("Playbook", x.playbook), ("Look", x.look))
    yield from (("Heritage", x.heritage), ("Background", x.background))
    yield from (("Vice", x.vice), ("Purveyor", x.purveyor))
    yield from (("Friends", _joined(x.friends, "; ")), ("Rivals", _joined(x.rivals, "; ")))
    for attribute in ATTRIBUTES:
        actions = (each for each in m.pack.action_by_key.items() if each[1].attribute == attribute)
        dots = _joined(f"{action.name} {x.actions.get(key, 0)}" for key, action in actions)
        yield f"{attribute.capitalize()} {m.pack.rating(x, attribute)}", dots
    yield from (("Stress", str(x.stress)), ("Trauma", _joined(x.traumas)))
    yield "Harm", _joined(f"{harm.name} (level {harm.level})" for harm in x.harm)
    yield "Healing", f"{x.healing} of {HEALING_SEGMENTS}" if x.harm else None
    yield from (("Coin", str(x.coin)), ("Stash", str(x.stash)))
    yield "XP", _joined(f"{name} {getattr(x.xp, name)} of {n}" for name, n in TRACKS.items())
    yield "Advances to take", _joined(x.advances)
    yield "Fine items", _joined(x.fine_items)
    yield "Own items", _joined(each.name for each in x.items)
    yield from (("Load", x.load), ("Carrying", _joined(each.name for each in x.carried)))


def _joined(parts: Iterable[str | None], joint: str = ", ") -> str:
    return joint.join(filter(None, parts))
