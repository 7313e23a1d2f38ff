"""Adding, changing and removing factions."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Choice, Field, Form, IllegalMove, Values, did_you_mean
from backroom.games.blades.forms.offers import Offer, flag
from backroom.games.blades.rules.desk import clocks, factions
from backroom.games.blades.rules.desk.factions import ALLIES, TOP_TIER, WAR
from backroom.games.blades.state import GM, BladesMatch

FACTION = Field("faction", "Faction", "name")
_HOLDS = (Choice("weak", "Weak"), Choice("strong", "Strong"))
_SHIFTS = (Choice("gain", "It gains hold"), Choice("lose", "It loses hold"))
_ADD = Form(
    "new-faction",
    "Add a faction",
    (
        Field("name", "Name", "name"),
        Field("tier", "Tier", "number", high=TOP_TIER, default=1),
        Field("hold", "Hold", "choice", choices=_HOLDS, default="strong"),
        Field("status", "Status with the crew", "number", low=WAR, high=ALLIES, default=0),
    ),
    "Everyone will see it. Keep one that the crew has not heard of in a secret note.",
)
_CHANGE = Form(
    "faction",
    "Change a faction",
    (
        FACTION,
        Field("name", "New name", "name", optional=True),
        Field("tier", "Tier in peace", "number", high=TOP_TIER, optional=True),
        Field("hold", "Hold in peace", "choice", choices=_HOLDS, optional=True),
        Field("status", "Status with the crew", "number", low=WAR, high=ALLIES, optional=True),
        Field("feuding", "At war with another faction", "flag", optional=True),
        Field("shift", "One level of hold", "choice", choices=_SHIFTS, optional=True),
        flag("remove", "Remove it"),
    ),
)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if seat == GM:
        yield _ADD, _add
        if factions.known(m):
            yield _CHANGE, _change


def key_of(m: BladesMatch, name: str) -> str:
    """A form takes a faction's name, since a choice would send the whole city with every move."""
    if (key := factions.named(m, name)) is None:
        raise IllegalMove(
            did_you_mean("faction", name, [x.name for x in factions.known(m).values()])
        )
    return key


def _add(m: BladesMatch, seat: str, values: Values) -> None:
    key = factions.add(m, values["name"], values["tier"], values["hold"])
    factions.shift_status(m, key, values["status"])


def _change(m: BladesMatch, seat: str, values: Values) -> None:
    key = key_of(m, values["faction"])
    if values["remove"]:
        factions.remove(m, key)
        return
    before = factions.known(m)[key]
    given = {x: values[x] for x in ("name", "tier", "hold", "feuding") if values[x] is not None}
    after = replace(before, **given)
    shift = 0 if values["status"] is None else values["status"] - before.status
    if after == before and not shift and not values["shift"]:
        raise IllegalMove(f"That changes nothing for {before.name}.")
    if after.name != before.name:
        _rename(m, key, before.name, after.name)
    factions.keep(m, key, after)
    if (after.tier, after.hold, after.feuding) != (before.tier, before.hold, before.feuding):
        tier, hold = factions.rank(after)
        feud = after.feuding if after.feuding != before.feuding else None
        m.tell("faction_changed", name=after.name, tier=tier, hold=hold, feuding=feud)
    if values["shift"]:
        (factions.gain_hold if values["shift"] == "gain" else factions.lose_hold)(m, key)
    factions.shift_status(m, key, shift)


def _rename(m: BladesMatch, key: str, old: str, new: str) -> None:
    """Its clocks go with it."""
    if factions.named(m, new) not in (None, key):
        raise IllegalMove(f"There is a faction called {new} already.")
    s = m.state
    s.clocks = clocks.regroup(s.clocks, old, new)
    s.secrets = replace(s.secrets, clocks=clocks.regroup(s.secrets.clocks, old, new))
    s.sealed = {
        n: replace(x, clocks=clocks.regroup(x.clocks, old, new)) for n, x in s.sealed.items()
    }
    m.tell("faction_renamed", old=old, name=new)
