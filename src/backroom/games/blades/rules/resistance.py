"""The final edition's resistance pool, and the abilities that bear on a consequence."""

from backroom.games.blades.content.abilities import Gift
from backroom.games.blades.dice import Part
from backroom.games.blades.rules import abilities, pools
from backroom.games.blades.rules.abilities import Held, Situation
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.extras import adjusted
from backroom.games.blades.state import BladesMatch


def _bearing(m: BladesMatch, seat: str, blow: Blow, *gifts: Gift) -> list[Held]:
    if not abilities.has_any(m, seat):
        return []
    attempt = m.state.attempt if blow.actor else None
    now = Situation(
        "resist",
        attribute=blow.danger.attribute,
        position=attempt.position if attempt else None,
        plan=abilities.plan(m),
        against=blow.danger.kind,
        also="protect" if blow.protected else None,
    )
    return abilities.bearing(m, seat, gifts, now)


def optional(m: BladesMatch, blow: Blow) -> list[Held]:
    """The dice of which the player says whether they apply, chosen or not."""
    return [each for each in _bearing(m, blow.seat, blow, "dice") if each.optional]


def pool(m: BladesMatch, blow: Blow) -> tuple[Part, ...]:
    seat, attribute = blow.seat, blow.danger.attribute
    parts = [(attribute.capitalize(), m.pack.rating(m.state.sheets[seat], attribute))]
    if abilities.has_any(m, seat):
        parts += abilities.parts(_bearing(m, seat, blow, "dice"), blow.using)
    if blow.actor and (attempt := m.state.attempt) and attempt.exposed:
        parts += [(source, dice) for who, source, dice in attempt.exposed if who == seat]
    if blow.adjustments:
        parts += adjusted(blow.adjustments, seat, "dice")
    return tuple(pools.capped(parts) if len(parts) > 1 else parts)


def bill(m: BladesMatch, blow: Blow) -> list[tuple[str, int]]:
    """The chosen abilities that cost stress, beside what the dice will say."""
    chosen = [each for each in optional(m, blow) if each.key in blow.using] if blow.using else []
    return [(each.source, price) for each in chosen if (price := abilities.price(m, each))]


def owed(m: BladesMatch, blow: Blow) -> int:
    return pools.total(bill(m, blow)) if blow.using else 0


def armors(m: BladesMatch, blow: Blow) -> list[Held]:
    """What lets whoever faces it mark special armor, before or after resisting (AB7)."""
    sheet = m.state.sheets[blow.seat]
    if sheet.special_armor_used or not sheet.active:
        return []
    return _bearing(m, blow.seat, blow, "armor-avoid", "armor-reduce")


def after_armor(blow: Blow, armor: Held) -> Blow:
    if armor.grant.gives != "armor-reduce":
        return blow.at(0)
    for _ in range(min(armor.grant.amount, blow.danger.severity)):
        blow = blow.lessened() if blow.danger.severity else blow
    return blow


def safeguards(m: BladesMatch, seat: str, blow: Blow) -> list[Held]:
    """What lets a teammate mark special armor to spare them, from anywhere (AB8)."""
    sheet = m.state.sheets.get(seat)
    if not sheet or sheet.special_armor_used or not sheet.active:
        return []
    if seat == blow.seat or blow.protected or blow.resisted:
        return []
    return _bearing(m, seat, blow, "armor-protect")
