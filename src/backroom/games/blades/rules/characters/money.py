"""A scoundrel's coin and stash."""

from msgspec.structs import replace

from backroom.games.blades.content.sheets import MOST_COIN, MOST_STASH, Sheet
from backroom.games.blades.state import BladesMatch

PURSE = 4  # the coin that a scoundrel can keep from one score to the next
STASH_ROW, STASH_PER_COIN = 10, 2
LIFESTYLES = ("The street", "Poor", "Getting by", "Comfortable", "Luxury")  # by full rows of stash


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


def put_by(m: BladesMatch, seat: str, coin: int, why: str) -> None:
    """From the purse into the stash."""
    sheet = m.state.sheets[seat]
    m.state.sheets[seat] = replace(sheet, coin=sheet.coin - coin)
    add_stash(m, seat, coin, why)


def withdraw(m: BladesMatch, seat: str, coin: int) -> None:
    """Each coin costs 2 stash."""
    sheet, cost = m.state.sheets[seat], coin * STASH_PER_COIN
    m.state.sheets[seat] = replace(sheet, coin=sheet.coin + coin, stash=sheet.stash - cost)
    m.tell("withdrew", seat=seat, who=sheet.name, coin=coin, cost=cost, stash=sheet.stash - cost)


def trim_purse(m: BladesMatch, seat: str) -> None:
    """As a score begins, coin over 4 goes to the stash. What does not fit there is spent (PC10)."""
    sheet = m.state.sheets[seat]
    if (excess := sheet.coin - PURSE) > 0:
        put_by(m, seat, excess, f"since a purse keeps only {PURSE} coin")
        if (spent := sheet.stash + excess - MOST_STASH) > 0:
            m.tell("spent", seat=seat, who=sheet.name, coin=spent, on="high living")
