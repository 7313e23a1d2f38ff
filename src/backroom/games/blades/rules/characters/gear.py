"""What a scoundrel carries on a score: the limit of a load, the items declared, and armor."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from backroom.engine import as_key
from backroom.games.blades.content.playbooks import Item
from backroom.games.blades.content.sheets import LOADS, MOST_ITEMS, Load
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.state import BladesMatch

COIN = Item("A coin in silver")
ENCUMBERED = 3  # the load beyond a heavy one that someone can still drag along
_ON_A_SCORE = abilities.Situation("score")


def limit(m: BladesMatch, seat: str, load: Load) -> int:
    return max(0, LOADS[load] + abilities.amount(m, seat, "load", _ON_A_SCORE))


def weight(m: BladesMatch, seat: str, items: Sequence[Item]) -> int:
    """Their load, less what a grant makes free in each kind of item (PC8)."""
    by_kind: Counter[str] = Counter()
    for item in items:
        by_kind[as_key(item.kind or "")] += item.load
    return sum(max(0, load - _free(m, seat, kind)) for kind, load in by_kind.items())


def _free(m: BladesMatch, seat: str, kind: str) -> int:
    grants = abilities.held(m, seat, "load", _ON_A_SCORE._replace(kinds=(kind,)))
    return sum(each.grant.amount for each in grants if each.grant.kinds)


def owned(m: BladesMatch, seat: str) -> dict[str, Item]:
    """By key: their own items, their playbook's, and those that every scoundrel has."""
    sheet = m.state.sheets[seat]
    playbook = careers.playbook_of(m, sheet)
    known = {as_key(x.name): x for x in (*m.pack.items, *(playbook.items if playbook else ()))}
    found: dict[str, Item] = {}
    for item in (*sheet.items, *map(Item, sheet.fine_items)):
        key = as_key(item.name)
        found.setdefault(key, known.get(key, item) if item == Item(item.name) else item)
    for name in sheet.fine_items:
        found[as_key(name)] = replace(found[as_key(name)], fine=True)
    for item in (*(playbook.items if playbook else ()), *m.pack.items):
        found.setdefault(as_key(item.name), item)
    return found


def _with(carried: Sequence[Item], item: Item) -> tuple[Item, ...]:
    """Better armor takes the place of what was worn."""
    return (*(x for x in carried if not 0 < x.armor < item.armor), item)


def why_not_declare(m: BladesMatch, seat: str, item: Item, *, found: bool = False) -> str | None:
    """What is `found` on the score may go past the chosen load, until it cannot be moved (PC9)."""
    sheet = m.state.sheets[seat]
    if sheet.load is None:
        return f"{sheet.name} has not chosen a load."
    if len(sheet.carried) >= MOST_ITEMS:
        return f"A sheet lists {MOST_ITEMS} declared items at most."
    if item == COIN and sheet.carried.count(COIN) >= sheet.coin:
        return f"{sheet.name} has no more coin to bring."
    if item != COIN and not found and any(x.name == item.name for x in sheet.carried):
        return f"{item.name} is already declared."
    if 0 < item.armor <= max((x.armor for x in sheet.carried), default=0):
        return f"{sheet.name} already wears armor as good."
    before, after = (weight(m, seat, x) for x in (sheet.carried, _with(sheet.carried, item)))
    most = limit(m, seat, "heavy") + ENCUMBERED if found else limit(m, seat, sheet.load)
    if after > max(most, before):
        bound = "nobody can move more than" if found else f"a {sheet.load} load allows"
        return f"{item.name} would make {after} load, and {bound} {most}."
    return None


def declare(m: BladesMatch, seat: str, item: Item, *, found: bool = False) -> None:
    sheet = m.state.sheets[seat]
    assert sheet.load is not None
    carried = _with(sheet.carried, item)
    m.state.sheets[seat] = replace(sheet, carried=carried, armor=max(sheet.armor, item.armor))
    m.tell(
        "declared",
        seat=seat,
        who=sheet.name,
        name=item.name,
        found=found,
        load=weight(m, seat, carried),
        limit=limit(m, seat, sheet.load),
        encumbered=encumbered(m, seat),
    )


def encumbered(m: BladesMatch, seat: str) -> bool:
    carried = m.state.sheets[seat].carried
    return bool(carried) and weight(m, seat, carried) > limit(m, seat, "heavy")


def choose(m: BladesMatch, seat: str, load: Load) -> None:
    """It restores armor. If they own any to declare, their boxes are those that they wear (PC7)."""
    sheet = m.state.sheets[seat]
    armor = 0 if any(item.armor for item in owned(m, seat).values()) else sheet.armor
    m.state.sheets[seat] = replace(sheet, load=load, carried=(), armor=armor, armor_used=0)
    m.tell("load", seat=seat, who=sheet.name, load=load, limit=limit(m, seat, load))


def armor_to_declare(m: BladesMatch, seat: str) -> Item | None:
    """With no armor box left: the lightest armor that would give one more, if the load allows."""
    sheet = m.state.sheets[seat]
    if sheet.load is None or sheet.armor_used < sheet.armor:
        return None
    better = (item for item in owned(m, seat).values() if item.armor > sheet.armor)
    allowed = [item for item in better if not why_not_declare(m, seat, item)]
    return min(allowed, key=lambda item: item.load, default=None)


def has_armor(m: BladesMatch, seat: str) -> bool:
    """Whether there is an armor box to mark, counting armor that could be declared now."""
    sheet = m.state.sheets[seat]
    return sheet.armor_used < sheet.armor or armor_to_declare(m, seat) is not None


def mark_armor(m: BladesMatch, seat: str) -> None:
    if item := armor_to_declare(m, seat):
        declare(m, seat, item)
    sheet = m.state.sheets[seat]
    m.state.sheets[seat] = replace(sheet, armor_used=sheet.armor_used + 1)


def armor_label(m: BladesMatch, seat: str) -> str:
    if item := armor_to_declare(m, seat):
        return f"Declare {item.name} ({item.load} load) and mark it"
    return "Mark armor"
