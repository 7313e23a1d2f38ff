"""A scoundrel's load, items, coin and stash."""

from collections.abc import Iterator

from backroom.engine import Field, Form, IllegalMove, Values, as_key, did_you_mean
from backroom.games.blades.content.playbooks import Item
from backroom.games.blades.content.sheets import LOADS, MOST_COIN, MOST_STASH
from backroom.games.blades.forms.offers import Offer, choice, worded
from backroom.games.blades.rules import bookkeeping, planning
from backroom.games.blades.rules.characters import gear, load, moments, money
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.quick import QuickRoll
from backroom.games.blades.state import BladesMatch, name_of

_LOAD = Form("load", "Choose a load", (choice("load", "Load", worded(LOADS), "normal"),))
_CARRY = Form("carry", "Declare an item", (Field("item", "Item", "name", "Its name, or coin."),))
_PICK_UP = Form(
    "pick-up",
    "Pick something up",
    (
        Field("name", "What it is", "name"),
        Field("load", "Its load", "number", "Each coin in silver is 1.", high=6, default=1),
    ),
    "What you find can take you past your load. Past a heavy one, you are encumbered.",
)
_LIFESTYLE = Form(
    "lifestyle", "Roll your lifestyle", (Field("about", "What for", "name", optional=True),)
)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    sheet = m.state.sheets.get(seat)
    if sheet is None or not sheet.active:
        return
    if sheet.load and m.state.able(seat) and not isinstance(m.step, load.Loads):
        yield _CARRY, _carry
        if m.options.gm:
            yield _PICK_UP, _pick_up
    if not moments.quiet(m):
        return
    if m.options.gm and sheet.load is None and _may_choose_a_load(m):
        yield _LOAD, lambda m, seat, values: load.set_out(m, seat, values["load"])
    if uses := _uses_of_coin(m, seat):
        fields = (
            choice("use", "What for", uses),
            Field("coin", "Coin", "number", low=1, high=MOST_COIN, default=1),
            Field("on", "Spent on", "name", optional=True),
        )
        yield Form("coin", "Move coin", fields), _move_coin
    yield _LIFESTYLE, _roll_lifestyle


def _may_choose_a_load(m: BladesMatch) -> bool:
    """For someone who joins a score late, or at a table that plans none."""
    return planning.under_way(m) or not (m.state.job or m.state.crew_sheet)


def _carry(m: BladesMatch, seat: str, values: Values) -> None:
    items = {"coin": gear.COIN} | gear.owned(m, seat)
    key = "coin" if values["item"] == gear.COIN.name else as_key(values["item"])
    if (item := items.get(key)) is None:
        raise IllegalMove(
            did_you_mean("item", values["item"], [x.name for x in items.values()][1:])
        )
    if reason := gear.why_not_declare(m, seat, item):
        raise IllegalMove(reason)
    gear.declare(m, seat, item)


def _pick_up(m: BladesMatch, seat: str, values: Values) -> None:
    item = Item(values["name"], values["load"])
    if reason := gear.why_not_declare(m, seat, item, found=True):
        raise IllegalMove(reason)
    gear.declare(m, seat, item, found=True)


def _uses_of_coin(m: BladesMatch, seat: str) -> list[tuple[str, str]]:
    """The stash and the crew's coffers are out of reach during a score."""
    s, sheet, at_home = m.state, m.state.sheets[seat], not planning.under_way(m)
    uses = []
    if at_home and sheet.coin and sheet.stash < MOST_STASH:
        uses.append(("stash", "Put it in the stash"))
    if at_home and sheet.stash >= money.STASH_PER_COIN:
        uses.append(("withdraw", "Take it out, for 2 stash each"))
    if sheet.coin:
        uses += [("crew", "Give it to the crew")] * (at_home and s.crew_sheet is not None)
        uses += [(x, f"Give it to {name_of(m, x)}") for x in s.crew() if x != seat]
        uses += [("spend", "Spend it")] * m.options.gm
    return uses


def _move_coin(m: BladesMatch, seat: str, values: Values) -> None:
    sheet, use, coin = m.state.sheets[seat], values["use"], values["coin"]
    if use == "withdraw":
        if (cost := coin * money.STASH_PER_COIN) > sheet.stash:
            raise IllegalMove(
                f"{coin} coin costs {cost} stash, and {sheet.name} has {sheet.stash}."
            )
        _check_purse(m, seat, coin)
        money.withdraw(m, seat, coin)
        return
    if coin > sheet.coin:
        raise IllegalMove(f"{sheet.name} has only {sheet.coin} coin.")
    if use == "stash":
        if coin > (room := MOST_STASH - sheet.stash):
            raise IllegalMove(f"A stash holds {MOST_STASH}, so there is room for {room} more.")
        money.put_by(m, seat, coin, "")
        return
    bookkeeping.spend_coin(m, seat, coin)
    if use == "spend":
        m.tell("spent", seat=seat, who=sheet.name, coin=coin, on=values["on"])
    elif use == "crew":
        standing.gain_coin(m, coin, f"from {sheet.name}")
    else:
        _check_purse(m, use, coin)
        bookkeeping.amend(m, use, coin=m.state.sheets[use].coin + coin)
        m.tell("gave", seat=seat, who=sheet.name, coin=coin, whom=name_of(m, use))


def _check_purse(m: BladesMatch, seat: str, more: int) -> None:
    if m.state.sheets[seat].coin + more > MOST_COIN:
        raise IllegalMove(f"{name_of(m, seat)}’s sheet holds {MOST_COIN} coin at most.")


def _roll_lifestyle(m: BladesMatch, seat: str, values: Values) -> None:
    pool = (("Lifestyle", money.lifestyle(m.state.sheets[seat])),)
    m.push(QuickRoll(seat, pool, values["about"] or "lifestyle"))
