"""The crew's coin: sharing it out, and what the lair cannot hold."""

from typing import ClassVar

from backroom.engine import Ask, Move, listed, move
from backroom.games.blades.content.sheets import MOST_COIN, MOST_STASH
from backroom.games.blades.rules.characters import money
from backroom.games.blades.rules.crew import advances, standing
from backroom.games.blades.rules.crew.decisions import Decision, Option
from backroom.games.blades.rules.crew.standing import crew_of
from backroom.games.blades.state import BladesMatch, Steps, name_of

PURSES, STASHES = move("crew-share", "purses"), move("crew-share", "stashes")
_WHY = "from the crew’s coffers"


def steps(m: BladesMatch) -> Steps:
    """Before a score: coin over the limit is spent or shared out."""
    return [*advances.development_steps(m), Surplus()] if m.state.crew_sheet else []


def even_shares(m: BladesMatch, coin: int, *, stash: bool) -> dict[str, int]:
    """As equal as can be. Odd coins go to whoever has least, and none to what is full."""
    sheets, most = m.state.sheets, MOST_STASH if stash else MOST_COIN
    has = {seat: sheets[seat].stash if stash else sheets[seat].coin for seat in m.state.playing()}
    given = dict.fromkeys(has, 0)
    for _ in range(coin):
        if room := [seat for seat in has if has[seat] + given[seat] < most]:
            given[min(room, key=lambda seat: (given[seat], has[seat]))] += 1
    return {seat: share for seat, share in given.items() if share}


def share_out(m: BladesMatch, shares: dict[str, int], *, stash: bool = False) -> None:
    standing.gain_coin(m, -sum(shares.values()), "shared out")
    for seat, coin in shares.items():
        (money.add_stash if stash else money.gain_coin)(m, seat, coin, _WHY)


class Surplus(Decision, Ask[BladesMatch], frozen=True, tag="crew_surplus"):
    topic: ClassVar[str] = "share out the coin that the lair cannot hold"

    def options(self, m: BladesMatch) -> list[Option]:
        found = []
        for chosen in (PURSES, STASHES) if standing.surplus(m) else ():
            shares = even_shares(m, standing.surplus(m), stash=chosen == STASHES)
            text = listed([f"{coin} to {name_of(m, seat)}" for seat, coin in shares.items()])
            after = f" A purse keeps {money.PURSE}: the rest is stashed." * (chosen == PURSES)
            if shares:
                found.append(Option(chosen, f"Share it into {chosen.args[0]}", f"{text}.{after}"))
        return found

    def take(self, m: BladesMatch, chosen: Move) -> None:
        stash = chosen == STASHES
        share_out(m, even_shares(m, standing.surplus(m), stash=stash), stash=stash)
        m.push(self)

    def question(self, m: BladesMatch) -> str:
        coin, limit = crew_of(m).coin, standing.coin_limit(m)
        return f"The crew has {coin} coin, and its lair holds {limit}. Where does the rest go?"
