"""The quality of a scoundrel's items, which the GM weighs against the opposition's Tier."""

from backroom.engine import listed
from backroom.games.blades.content.playbooks import Item
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.characters import gear
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk.factions import tier_name
from backroom.games.blades.state import BladesMatch, name_of


def of_item(m: BladesMatch, seat: str, item: Item) -> int:
    """The crew's Tier, one more if it is fine, and whatever an upgrade adds to its kind."""
    in_use = abilities.Situation("action", kinds=(item.kind,) if item.kind else ())
    return standing.tier(m) + item.fine + abilities.amount(m, seat, "quality", in_use)


def compared(m: BladesMatch, seat: str) -> str:
    """In words, for the GM's call. Once there is a load, only what has been declared counts."""
    sheet, job, usual = m.state.sheets[seat], m.state.job, standing.tier(m)
    if m.state.crew_sheet is None:
        return ""
    items = sheet.carried if sheet.load else [x for x in gear.owned(m, seat).values() if x.fine]
    rated = {item.name: of_item(m, seat, item) for item in items if item != gear.COIN}
    others = listed(f"{quality} for {name}" for name, quality in rated.items() if quality != usual)
    text = f"{name_of(m, seat)}’s items are quality {usual}{f', but {others}' * bool(others)}."
    return f"{text} The target is {tier_name(job.tier)}." if job and job.won is None else text
