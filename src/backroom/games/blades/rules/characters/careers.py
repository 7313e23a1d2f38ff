"""A scoundrel's comings and goings: in reserve, in prison or lost in a vice, retired or dead."""

from typing import Literal

from msgspec.structs import replace

from backroom.engine import as_key
from backroom.games.blades.content.playbooks import Playbook
from backroom.games.blades.content.sheets import Absence, Sheet
from backroom.games.blades.options import Options
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.roster import Former

MOST_IN_RESERVE = 4  # that a player may keep by choice
REMEMBERED = 12  # former scoundrels
# By the least stash that earns it:
RETIREMENTS = (
    (40, "in fine style, with a handsome home and a business to run"),
    (21, "to a modest home, with a few comforts"),
    (11, "to a meager room that is at least their own"),
    (0, "to the street, with nothing put by"),
)


def whole_sheets(options: Options) -> bool:
    """Whether the table outlasts one authored score, in the final edition."""
    return options.srd and (options.gm or options.campaign)


def tracked(m: BladesMatch, seat: str) -> bool:
    """Whether the table follows this scoundrel's career: XP, vice, absences and retirement.

    If the pack has no playbooks, that begins with a crew or with a playbook on the sheet (PC1).
    """
    s = m.state
    if not whole_sheets(m.options) or seat not in s.sheets:
        return False
    return bool(m.pack.playbooks or m.options.campaign or s.crew_sheet or s.sheets[seat].playbook)


def playbook_of(m: BladesMatch, sheet: Sheet) -> Playbook | None:
    """None if the pack does not define it."""
    return m.pack.playbook_by_key.get(as_key(sheet.playbook or ""))


def reserve(m: BladesMatch, seat: str) -> tuple[Sheet, ...]:
    return m.state.roster.reserve.get(seat, ())


def keep(m: BladesMatch, seat: str, sheets: tuple[Sheet, ...]) -> None:
    roster = m.state.roster
    every = roster.reserve | {seat: sheets}
    m.state.roster = replace(roster, reserve={k: v for k, v in every.items() if v})


def take_from_reserve(m: BladesMatch, seat: str, index: int) -> Sheet:
    others = reserve(m, seat)
    keep(m, seat, others[:index] + others[index + 1 :])
    return others[index]


def names(m: BladesMatch, but: str | None = None) -> set[str]:
    """Every scoundrel's that the table knows, except the one whom the seat `but` now plays."""
    s = m.state
    found = {sheet.name for seat, sheet in s.sheets.items() if seat != but}
    for others in s.roster.reserve.values():
        found.update([sheet.name for sheet in others])
    for each in s.roster.former:
        found.add(each.name)
    return found


def set_aside(m: BladesMatch, seat: str) -> None:
    """Make room for another: the seat's scoundrel goes into reserve, or is only remembered."""
    if not tracked(m, seat):
        return
    s, sheet = m.state, m.state.sheets[seat]
    if sheet in m.pack.characters:  # untouched, and so on offer again
        return
    if sheet.fate in ("active", "away"):
        keep(m, seat, (*reserve(m, seat), sheet))
    else:
        former = (*s.roster.former, Former(sheet.name, fate_of(sheet)))
        s.roster = replace(s.roster, former=former[-REMEMBERED:])
    s.roster = replace(s.roster, deeds={k: v for k, v in s.roster.deeds.items() if k != seat})


def retirement(stash: int) -> str:
    return next(text for least, text in RETIREMENTS if stash >= least)


def fate_of(sheet: Sheet) -> str:
    """Where a scoundrel is, in a few words."""
    if away := sheet.away:
        where = "In prison" if away.why == "prison" else "Lost in a vice"
        if sheet.fate == "retired":
            return f"{where} for good"
        if sheet.fate == "away":
            return f"{where}, for {away.scores} more score{'s' * (away.scores > 1)}"
    return {"dead": "Dead", "retired": f"Retired {retirement(sheet.stash)}"}.get(sheet.fate, "Free")


def retire(m: BladesMatch, seat: str) -> None:
    """Their stash decides how they live from now on (PC16)."""
    sheet = m.state.sheets[seat] = replace(m.state.sheets[seat], fate="retired", away=None)
    if tracked(m, seat):
        m.tell("retired", seat=seat, who=sheet.name, stash=sheet.stash, how=retirement(sheet.stash))


def send_away(
    m: BladesMatch, seat: str, why: Literal["prison", "vice"], scores: int | None = 1
) -> None:
    """They miss this many scores, or with None never return. The player takes up another.

    Someone who is already retired can still go to prison, and stays there.
    """
    s, sheet = m.state, m.state.sheets[seat]
    if sheet.fate == "dead":
        return
    scores = None if sheet.fate == "retired" else scores
    fate: Literal["away", "retired"] = "away" if scores else "retired"
    s.sheets[seat] = replace(sheet, fate=fate, away=Absence(why, scores or 1))
    m.tell("away", seat=seat, who=sheet.name, why=why, scores=scores)


def returned(m: BladesMatch, sheet: Sheet) -> Sheet:
    """The sheet of someone who comes back. Weeks lost in a vice heal all harm."""
    rested = sheet.away is not None and sheet.away.why == "vice"
    m.tell("returned", who=sheet.name, healed=rested and bool(sheet.harm))
    sheet = replace(sheet, fate="active", away=None)
    return replace(sheet, harm=(), healing=0) if rested else sheet


def begin_downtime(m: BladesMatch) -> None:
    """A score is over: special armor is restored, loads are put down, and absences run out."""
    s = m.state
    for seat, sheet in s.sheets.items():
        s.sheets[seat] = _after_a_score(m, sheet)
    for seat, others in s.roster.reserve.items():
        keep(m, seat, tuple(_after_a_score(m, sheet) for sheet in others))


def _after_a_score(m: BladesMatch, sheet: Sheet) -> Sheet:
    sheet = replace(sheet, special_armor_used=False, load=None, carried=())
    if sheet.fate != "away":
        return sheet
    if sheet.away and sheet.away.scores > 1:
        return replace(sheet, away=replace(sheet.away, scores=sheet.away.scores - 1))
    return returned(m, sheet)
