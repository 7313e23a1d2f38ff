"""Forms for acquiring and crafting something in words, and for using what the crew holds."""

from collections.abc import Iterator

from backroom.engine import Field, Form, IllegalMove, Values
from backroom.games.blades.forms.downtime import fields
from backroom.games.blades.forms.offers import Offer, choice, correct, flag, worded
from backroom.games.blades.rules import gm
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.downtime import assets, crafting
from backroom.games.blades.state import GM, BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity, Asset, Lasting

LASTING = {"score": "For one score", "standby": "On standby until used", "kept": "For good"}
_KIND = choice("kind", "It is", worded(("item", "cohort", "vehicle", "service", "healer")), "item")
_NEW = "new"
_ACQUIRE = Form(
    "acquire",
    "Acquire an asset",
    (
        Field("name", "What you want", "name", "One that the crew has had before gives +1d."),
        _KIND,
        fields.quality("minimum", "Minimum quality"),
        flag("restricted", f"Poisons, bombs or the like: +{assets.RESTRICTED_HEAT} heat"),
        flag("standby", "Keep it on standby until it is used"),
    ),
)
_HEALER = Form(
    "healer",
    "Name a healer whom the crew knows",
    (Field("name", "Name", "name"), fields.quality("quality", "Quality, as the GM judges it", 1)),
)
_RECORD = Form(
    "add-asset",
    "Give the crew an asset",
    (
        Field("name", "Name", "name"),
        _KIND,
        fields.quality("quality", "Quality"),
        choice("lasts", "It lasts", LASTING.items(), "kept"),
    ),
)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if fields.choosing(m, seat):
        yield _ACQUIRE, _acquire
        yield _crafting(m), _craft
        if m.state.sheets[seat].harm:
            yield _HEALER, _name_healer
    if seat == GM and gm.between_rolls(m):
        yield _RECORD, _record
    if (held := m.state.downtime.assets) and (seat == GM or seat in m.state.sheets):
        which = choice("asset", "Asset", [(key, each.name) for key, each in held.items()])
        yield Form("use-asset", "Use an asset", (which, flag("remove", "Only strike it off"))), _use


def _acquire(m: BladesMatch, seat: str, values: Values) -> None:
    lasts: Lasting = "standby" if values["standby"] else "score"
    wanted = Asset(values["name"], values["kind"], values["minimum"], lasts)
    fields.begin(m, seat, Activity("asset", wanted=wanted, restricted=values["restricted"]))


def _crafting(m: BladesMatch) -> Form:
    changes = [
        (size, f"A {size} modification: quality {standing.tier(m) + more}")
        for size, more in crafting.MODIFICATIONS.items()
    ]
    special = "A special one is arcane, alchemical or spark-craft."
    asked = (
        Field("name", "What you make", "name"),
        choice("work", "It is", [(_NEW, "Something ordinary"), *changes], _NEW, special),
        fields.quality("minimum", "Minimum quality of something ordinary"),
        fields.uses(),
        *fields.drawbacks(),
    )
    return Form("craft", "Craft or modify an item", asked)


def _craft(m: BladesMatch, seat: str, values: Values) -> None:
    work, uses = values["work"], values["uses"]
    least = values["minimum"] if work == _NEW else standing.tier(m) + crafting.MODIFICATIONS[work]
    wanted = Asset(values["name"], "item", least, "kept", uses, fields.read_drawbacks(values, uses))
    fields.begin(m, seat, Activity("craft", wanted=wanted, action="tinker"))


def _add(m: BladesMatch, asset: Asset) -> None:
    if not assets.has_room(m):
        raise IllegalMove(assets.FULL)
    assets.add(m, asset)


def _name_healer(m: BladesMatch, seat: str, values: Values) -> None:
    _add(m, Asset(values["name"], "healer", values["quality"], "kept"))
    m.tell("healer_named", who=name_of(m, seat), name=values["name"], quality=values["quality"])
    key = next(reversed(m.state.downtime.assets))
    fields.begin_if_possible(m, seat, Activity("recover", key))


def _record(m: BladesMatch, seat: str, values: Values) -> None:
    _add(m, Asset(values["name"], values["kind"], values["quality"], values["lasts"]))
    correct(m, seat, f"the crew’s assets: “{values['name']}”, of quality {values['quality']}")


def _use(m: BladesMatch, seat: str, values: Values) -> None:
    key = values["asset"]
    if values["remove"]:
        correct(m, seat, f"the crew’s assets: “{m.state.downtime.assets[key].name}” is gone")
        assets.remove(m, key)
    else:
        assets.use(m, seat, key)
