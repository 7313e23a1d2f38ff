"""A scoundrel's coin and stash."""

from msgspec.structs import replace

from backroom.games.blades.content.sheets import MOST_COIN, MOST_STASH, Sheet
from backroom.games.blades.state import BladesMatch

PURSE = 4  # the coin that a scoundrel can keep from one score to the next
STASH_ROW, STASH_PER_COIN = 10, 2


def lifestyle(sheet: Sheet) -> int:
    return sheet.stash // STASH_ROW


def add_stash(m: BladesMatch, seat: str, amount: int, why: str) -> None:
    """Up to the 40 that a stash holds. `why` ends "Ann adds 2 to their stash"."""
    sheet = m.state.sheets[seat]
    if (added := min(amount, MOST_STASH - sheet.stash)) > 0:
        m.state.sheets[seat] = replace(sheet, stash=sheet.stash + added)
        m.tell("stash", seat=seat, who=sheet.name, amount=added, stash=sheet.stash + added, why=why)


def gain_coin(m: BladesMatch, seat: str, amount: int, why: str) -> None:
    """What is over the purse's 4 when the next score begins goes to the stash (PC10)."""
    sheet = m.state.sheets[seat]
    if (added := min(amount, MOST_COIN - sheet.coin)) > 0:
        m.state.sheets[seat] = replace(sheet, coin=sheet.coin + added)
        m.tell("gained_coin", seat=seat, who=sheet.name, amount=added, why=why)
