"""Writing an ability, an item or XP on a sheet by hand, and erasing one. Each is logged."""

from collections.abc import Iterator

from backroom.engine import Field, Form, IllegalMove, Values, as_key, did_you_mean
from backroom.games.blades.content.playbooks import Item
from backroom.games.blades.content.sheets import MOST_ABILITIES, MOST_ITEMS, TRACKS
from backroom.games.blades.forms import scoundrels
from backroom.games.blades.forms.ability_fields import ability_fields, read_ability
from backroom.games.blades.forms.offers import Offer, choice, correct, flag, who, worded
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.characters import advances, careers, experience, moments
from backroom.games.blades.state import GM, BladesMatch

_ITEM = (
    Field("name", "Name", "name"),
    Field("load", "Load", "number", high=6, default=1),
    flag("fine", "Fine"),
    Field("kind", "Kind", "name", "Such as Weapons or Tools.", optional=True),
)
_PARTS = {"abilities": "An ability", "items": "An item", "carried": "A declared item"}
_ERASE = (choice("part", "What", _PARTS.items(), "abilities"), Field("name", "Its name", "name"))
_XP = (
    choice("track", "Track", worded(TRACKS), "playbook"),
    Field("xp", "XP", "number", low=1, high=8, default=1),
)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    s, overrules = m.state, not m.options.gm
    seats = [each for each in s.seats if each in s.sheets and seat in (GM, each)]
    if not seats or not moments.quiet(m):
        return
    whose = who(m, seats)
    earned = any("playbook" in s.sheets[each].advances for each in seats)
    fields = (whose, *ability_fields(m), *[flag("advance", "It takes a playbook advance")] * earned)
    replaces = "One of the same name is replaced. A name alone takes the pack’s wording."
    yield Form("ability", "Write an ability", fields, replaces, overrules), _write_ability
    yield Form("item", "Write an item", (whose, *_ITEM), "", overrules), _write_item
    yield Form("erase", "Erase an ability or an item", (whose, *_ERASE), "", overrules), _erase
    if any(careers.tracked(m, each) for each in seats):
        yield Form("xp", "Mark XP by hand", (whose, *_XP), "", overrules), _mark_xp


def _write_ability(m: BladesMatch, seat: str, values: Values) -> None:
    whose, ability = values["who"], read_ability(m, values)
    sheet = m.state.sheets[whose]
    others = tuple(x for x in sheet.abilities if as_key(x.name) != as_key(ability.name))
    if len(others) >= MOST_ABILITIES:
        raise IllegalMove(f"A sheet holds {MOST_ABILITIES} abilities at most.")
    if not values.get("advance"):
        bookkeeping.amend(m, whose, abilities=(*others, ability))
        correct(m, seat, f"{sheet.name}’s sheet: the ability {ability.name} written down")
    elif "playbook" not in sheet.advances:
        raise IllegalMove(f"{sheet.name} has no playbook advance to spend.")
    elif others != sheet.abilities:
        raise IllegalMove(f"{sheet.name} already has {ability.name}.")
    else:
        advances.learn(m, whose, ability)
    scoundrels.check_size(m.state.sheets[whose])


def _write_item(m: BladesMatch, seat: str, values: Values) -> None:
    whose, sheet = values["who"], m.state.sheets[values["who"]]
    item = Item(values["name"], values["load"], values["fine"], kind=values["kind"])
    others = tuple(x for x in sheet.items if as_key(x.name) != as_key(item.name))
    if len(others) >= MOST_ITEMS:
        raise IllegalMove(f"A sheet holds {MOST_ITEMS} items of its own at most.")
    bookkeeping.amend(m, whose, items=(*others, item))
    scoundrels.check_size(m.state.sheets[whose])
    correct(m, seat, f"{sheet.name}’s sheet: the item {item.name} written down")


def _erase(m: BladesMatch, seat: str, values: Values) -> None:
    whose, part, sheet = values["who"], values["part"], m.state.sheets[values["who"]]
    entries = getattr(sheet, part)
    keys = [as_key(each.name) for each in entries]
    if as_key(values["name"]) not in keys:
        kind = _PARTS[part].split(maxsplit=1)[1]
        raise IllegalMove(did_you_mean(kind, values["name"], [each.name for each in entries]))
    at = keys.index(as_key(values["name"]))
    left = entries[:at] + entries[at + 1 :]
    bookkeeping.amend(m, whose, **{part: left})
    if part == "carried" and entries[at].armor:
        armor = max((each.armor for each in left), default=0)
        if sheet.armor_used > armor:
            raise IllegalMove(f"{entries[at].name} has stopped a blow, so it stays declared.")
        bookkeeping.amend(m, whose, armor=armor)
    how = "no longer carried" if part == "carried" else "erased"
    correct(m, seat, f"{sheet.name}’s sheet: {entries[at].name} {how}")


def _mark_xp(m: BladesMatch, seat: str, values: Values) -> None:
    if not careers.tracked(m, whose := values["who"]):
        raise IllegalMove(f"Give {m.state.sheets[whose].name} a playbook first.")
    why = "from the GM" if seat == GM else "by hand"
    experience.mark(m, whose, values["track"], values["xp"], why)
