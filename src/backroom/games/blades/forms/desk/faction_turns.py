"""A faction's roll for a clock, its maneuvers, and the rumors that reach the crew."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Field, Form, IllegalMove, Roll, Values, awaits_real_dice, read_values
from backroom.games.blades.dice import result_of, to_roll
from backroom.games.blades.forms.desk.factions import FACTION, key_of
from backroom.games.blades.forms.offers import Offer, choice
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.desk import clocks, faction_turns, factions
from backroom.games.blades.rules.desk.faction_turns import MOST_DICE
from backroom.games.blades.state import GM, BladesMatch, Clock
from backroom.games.blades.state.clocks import HiddenRoll
from backroom.games.blades.tables import PROGRESS

MANEUVERS = {
    "hold": "Gain hold",
    "weaken": "Weaken an enemy’s hold",
    "expose": "Expose an enemy",
    "claim": "Seize a claim",
    "spy": "Gather information",
    "goal": "Reach a near goal",
    "asset": "Acquire an asset",
    "favor": "Call in a favor",
    "pressure": "Apply pressure",
    "other": "Something else",
}
_AIMED = ("weaken", "expose", "favor")  # at another faction

_ROLL = (
    Field("clock", "Clock", "name", "Its name or its id."),
    Field("dice", "Dice", "number", "Its Tier, unless you say.", high=MOST_DICE, optional=True),
)
_FACES = Field("faces", "Your own dice", "name", "Such as 6 4 1.", optional=True)
_PUBLIC = Form("faction-roll", "Roll for a faction’s clock", _ROLL)
_HIDDEN = Form(
    "hidden-roll", "Roll for a faction’s hidden clock", (*_ROLL, _FACES), private=True, kept=True
)
_MANEUVER = Form(
    "maneuver",
    "A faction’s maneuver",
    (
        FACTION,
        choice("maneuver", "Maneuver", MANEUVERS.items()),
        Field("target", "The other faction", "name", optional=True),
        Field("text", "What happens", "note", optional=True),
    ),
    "Everyone is told. Keep a maneuver that nobody hears of in a secret note.",
)
_RUMOR = Form(
    "rumor",
    "Tell a rumor",
    (
        Field("text", "What the crew hears", "note"),
        Field("source", "From whom", "name", "A friend, a contact or a purveyor.", optional=True),
    ),
)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if seat != GM:
        return
    if faction_turns.rollable(m, m.state.clocks) and not awaits_real_dice(m):
        yield _PUBLIC, _roll
    if faction_turns.rollable(m, clocks.hidden(m)):
        yield _HIDDEN, _roll_hidden
    if isinstance(m.step, faction_turns.FactionTurns):
        yield _MANEUVER, _maneuver
    yield _RUMOR, _rumor


def _chosen(m: BladesMatch, among: dict[str, Clock], values: Values) -> tuple[str, str, int]:
    """The clock's key, its faction's, and the pool."""
    rollable, typed = faction_turns.rollable(m, among), values["clock"]
    keys = [x for x in rollable if x == typed]
    keys = keys or [x for x in rollable if among[x].name.casefold() == typed.casefold()]
    if not keys:
        raise IllegalMove(f"No faction has a clock “{typed}” that is still to be filled.")
    if len(keys) > 1:
        raise IllegalMove(f"Several clocks have that name. Give one of {', '.join(keys)}.")
    faction = rollable[keys[0]]
    return keys[0], faction, factions.tier(m, faction) if values["dice"] is None else values["dice"]


def _roll(m: BladesMatch, seat: str, values: Values) -> None:
    key, faction, pool = _chosen(m, m.state.clocks, values)
    if isinstance(step := m.step, faction_turns.FactionTurns) and key not in step.rolled:
        m.stack[-1] = faction_turns.FactionTurns((*step.rolled, key))
    m.push(faction_turns.ClockRoll(faction, pool, key))


def with_faces(m: BladesMatch, values: Values) -> Values:
    """The dice of a hidden roll are values of its form, so an undo keeps them (GM6).

    A roll by the match would show: it ends everyone's quiet undo, and may ask for real dice.
    """
    _, _, pool = _chosen(m, clocks.hidden(m), values)
    if values["faces"] is not None:
        return values | {"dice": pool}
    if GM in m.real_dice:
        raise IllegalMove(f"You roll real dice: roll {to_roll(pool)}, and give their faces.")
    faces = m.secret_roll(Roll(to_roll(pool)))
    return values | {"dice": pool, "faces": " ".join(map(str, faces))}


def _roll_hidden(m: BladesMatch, seat: str, values: Values) -> None:
    key, _, pool = _chosen(m, clocks.hidden(m), values)
    dice = Field("faces", "Your own dice", "dice", high=6, count=to_roll(pool))
    faces = read_values((dice,), {"faces": values["faces"]}, IllegalMove)["faces"]
    ticks = PROGRESS[result_of(faces, pool)]
    clocks.begin_goal(m, key)
    bookkeeping.tick_hidden(m, key, ticks)
    m.state.secrets = replace(m.state.secrets, roll=HiddenRoll(key, pool, faces, ticks))


def _maneuver(m: BladesMatch, seat: str, values: Values) -> None:
    key, kind, standing = key_of(m, values["faction"]), values["maneuver"], factions.known(m)
    target = values["target"] and key_of(m, values["target"])
    if target == key:
        raise IllegalMove("A faction cannot maneuver against itself.")
    if kind in _AIMED and not target:
        raise IllegalMove(f"“{MANEUVERS[kind]}” needs the other faction’s name.")
    if kind == "other" and not values["text"]:
        raise IllegalMove("Say what happens.")
    other = target and standing[target].name
    m.tell("maneuver", name=standing[key].name, maneuver=kind, target=other, text=values["text"])
    if kind == "hold":
        factions.gain_hold(m, key)
    elif kind == "weaken":
        factions.lose_hold(m, target)


def _rumor(m: BladesMatch, seat: str, values: Values) -> None:
    m.tell("rumor", text=values["text"], source=values["source"])
