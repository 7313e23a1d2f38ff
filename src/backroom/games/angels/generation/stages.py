"""The kinds of stage. Each adds itself to a design, from where the last one left the team."""

from backroom.engine import Data
from backroom.games.angels.generation import forces
from backroom.games.angels.generation.design import (
    Design,
    Named,
    NoRoom,
    StageDesign,
    object_at,
)
from backroom.games.angels.generation.floor_plan import Room, Square, square_name
from backroom.games.angels.generation.sites import SURNAMES

_LOCK_TURNS, _HEALTH_A_TURN = 1.5, 3.0
_CAPTIVE_HEALTH, _CAPTIVE_STEPS = 9, 3
_CAPTIVES = ("Imre", "Odile", "Bao", "Marisol", "Tobit", "Yeva")
_AREA = 6  # squares of a place that everyone must reach
_NEAREST_EXIT = 8  # steps


def _all(count: int) -> str:
    return "both" if count == 2 else "all three"


def _plural(name: str) -> str:
    return f"{name.lower()}s"


def _title(place: str) -> str:
    return place[0].upper() + place[1:]


def _officer(d: Design, room: Room) -> Named:
    kind = d.rng.choice(forces.OFFICERS)
    return Named(kind, f"{kind.name} {d.rng.choice(SURNAMES)}", room.centre, "red")


def _fight(*enemies: Named) -> float:
    return sum(x.kind.health + 3 * x.kind.shields for x in enemies) / _HEALTH_A_TURN


def _way_out(d: Design, room: Room) -> int:
    """Mark the exit, and give the steps to it."""
    walk = d.go_to(d.add_place(_title(d.site.exit), "X", room, _AREA))
    if walk < _NEAREST_EXIT:
        raise NoRoom
    return walk


def seal_lair(d: Design) -> None:
    """Shut a far room, which the boss's stage opens."""
    (room,) = d.far_rooms()
    if not d.plan.can_close(room):
        raise NoRoom
    d.lair = room
    for n, door in enumerate(d.plan.close(room), 1):
        name = f"{d.site.lair} Door {n}"
        d.doors.append({"name": name, "between": [*map(square_name, door)], "sealed": True})


def _open_lair(d: Design) -> tuple[Room, Data]:
    if (room := d.lair) is None:
        return d.far_rooms()[0], {}
    d.lair = None
    return room, {"open": [x["name"] for x in d.doors if x.get("sealed")]}


def _objects(d: Design, kind: str, name: str, rooms: list[Room]) -> tuple[list[Square], list[Data]]:
    squares = [d.put(x) for x in rooms]
    return squares, [object_at(kind, name, x) for x in squares]


def sabotage(d: Design) -> None:
    rooms, name = d.far_rooms(d.rng.choice((2, 2, 3))), d.site.console
    squares, consoles = _objects(d, "console", name, rooms)
    scene = f"Each {name} is in a different room. Split up, or be quick."
    group = d.guards(1.0, rooms, cutscene=[scene], objects=consoles)
    goal = {"text": f"Sabotage every {name}.", "open": [name]}
    brief = f"sabotage {_all(len(rooms))} {_plural(name)}"
    walk = d.go_to(*squares) + 5 * (len(rooms) - 2)
    d.stages.append(StageDesign("Spanners", goal, brief, walk, _LOCK_TURNS * len(rooms), [group]))


def demolish(d: Design) -> None:
    rooms, name = d.far_rooms(3), d.site.barrel
    squares, barrels = _objects(d, "barrel", name, rooms)
    scene = "One shot sets off each. Try not to be standing next to it."
    group = d.guards(1.0, rooms, cutscene=[scene], objects=barrels)
    goal = {"text": f"Blow up every {name}.", "open": [name]}
    brief = f"blow up three {_plural(name)}"
    d.stages.append(StageDesign("Fireworks", goal, brief, d.go_to(*squares) + 2, 1.5, [group]))


def hunt(d: Design) -> None:
    rooms, kind = d.far_rooms(d.rng.choice((2, 3))), forces.SPOTTER
    group = d.guards(0.7, rooms, cutscene=["The spotters will not come to you."])
    for n, room in enumerate(rooms):
        group.named.append(Named(kind, kind.name, room.centre, ("red", "yellow")[n % 2]))
    goal = {"text": f"Destroy {_all(len(rooms))} spotters.", "defeat": [kind.name]}
    brief = f"destroy {_all(len(rooms))} spotters"
    walk = d.go_to(*(x.centre for x in rooms)) + 4 * (len(rooms) - 3)
    d.stages.append(StageDesign("Blind Spots", goal, brief, walk, _fight(*group.named), [group]))


def ambush(d: Design) -> None:
    group = d.guards(0.8, [], cutscene=["The lights come on. You were expected."])
    # One that cannot move would only have to be looked for.
    group.guards = [(x if x.steps else forces.BAILIFF, at) for x, at in group.guards]
    goal = {"text": "Destroy every enemy.", "clear": True}
    d.stages.append(StageDesign("Reception", goal, "beat off an ambush", 4, 5.0, [group]))


def boss(d: Design) -> None:
    room, opening = _open_lair(d)
    kind, entrance = d.rng.choice(forces.BOSSES)
    scene = f"The {d.site.lair} opens. {entrance}" if opening else entrance
    group = d.guards(0.5, [room], cutscene=[scene], **opening)
    group.named.append(Named(kind, kind.name, room.centre))
    goal = {"text": f"Bring down the {kind.name}.", "defeat": [kind.name]}
    walk, brief = d.go_to(room.centre) // 2, f"bring down the {kind.name}"
    d.stages.append(StageDesign("Management", goal, brief, walk, _fight(*group.named), [group]))


def raid(d: Design) -> None:
    (room,) = d.far_rooms()
    prize, square, keeper = d.site.prize, d.put(room), _officer(d, room)
    group = d.guards(
        0.8,
        [room],
        cutscene=[f"The {prize} is in a locked crate, and {keeper.name} has signed for it."],
        objects=[object_at("crate", prize, square, text="This is what you came for.")],
    )
    group.named.append(keeper)
    goal = {
        "text": f"Defeat {keeper.name}, and take the {prize}.",
        "defeat": [keeper.name],
        "open": [prize],
    }
    brief, work = f"take the {prize} from {keeper.name}", _LOCK_TURNS + _fight(keeper)
    d.stages.append(StageDesign("Withdrawal", goal, brief, d.go_to(square), work, [group]))


def either(d: Design) -> None:
    """A fight or a pair of consoles, whichever suits the team."""
    lair, *rooms = d.far_rooms(3)
    (kind, entrance), name = d.rng.choice(forces.BOSSES), d.site.console
    squares, consoles = _objects(d, "console", name, rooms)
    scene = f"With both {_plural(name)} broken, the {kind.name} will have nothing to stay for."
    group = d.guards(0.6, rooms, cutscene=[entrance, scene], objects=consoles)
    d.leftovers = [kind.name]
    group.named.append(Named(kind, kind.name, lair.centre))
    goal = {
        "text": f"Bring down the {kind.name}, or sabotage every {name}.",
        "any_of": [
            {"text": f"Bring down the {kind.name}.", "defeat": [kind.name]},
            {"text": f"Sabotage every {name}.", "open": [name]},
        ],
    }
    brief = f"either bring down the {kind.name} or sabotage both {_plural(name)}"
    d.stages.append(StageDesign("Terms", goal, brief, d.go_to(*squares), 2 * _LOCK_TURNS, [group]))


def free_captive(d: Design) -> None:
    (room,) = d.far_rooms()
    captive, square, keeper = d.site.captive, d.put(room), _officer(d, room)
    group = d.guards(
        0.8,
        [room],
        cutscene=[f"{_title(captive)} is locked in, and {keeper.name} is on the door."],
        objects=[object_at("console", "Cell Lock", square)],
    )
    group.named.append(keeper)
    goal = {
        "text": f"Defeat {keeper.name}, and open the Cell Lock.",
        "defeat": [keeper.name],
        "open": ["Cell Lock"],
    }
    brief = f"beat {keeper.name} and open the cell"
    work = _LOCK_TURNS + _fight(keeper)
    d.stages.append(StageDesign("Bail", goal, brief, d.go_to(square), work, [group]))


def escort(d: Design) -> None:
    """The captive sets out from where the last stage ended."""
    (room,) = d.far_rooms(from_home=True)
    way_out = d.site.exit
    captive = f"{d.site.captive.removeprefix('the ').title()} {d.rng.choice(_CAPTIVES)}"
    d.plan.doors.clear()  # an ally waits at a closed one, even where there is a way round
    ally = {"name": captive, "at": square_name(d.team[0]), "goes_to": _title(way_out)}
    group = d.guards(
        0.7,
        [room],
        cutscene=[f"{captive} will walk only with somebody close by."],
        allies=[ally | {"health": _CAPTIVE_HEALTH, "steps": _CAPTIVE_STEPS}],
    )
    walk = _way_out(d, room)
    goal = {"text": f"Get {captive} to {way_out}.", "escort": [captive]}
    brief, work = f"see {d.site.captive} safely to {way_out}", 1 + walk / _CAPTIVE_STEPS
    d.stages.append(StageDesign("Safe Conduct", goal, brief, walk // 2, work, [group]))


def hold_out(d: Design) -> None:
    (room,) = d.far_rooms()
    post = d.site.post
    scene = f"Everything depends on {post} now, and they know it."
    groups = [d.guards(0.5, [room], cutscene=[scene])]
    walk = d.go_to(d.add_place(_title(post), "H", room, 4))
    for after, scene in (
        (0.25, "Somebody has called for help."),
        (0.65, "Here comes the next shift."),
    ):
        wave = d.arrivals(0.6, [], cutscene=[scene])
        wave.after = after
        groups.append(wave)
    goal = {
        "text": f"Have a hero standing at {post} when the turns run out.",
        "survive": True,
        "reach": _title(post),
    }
    d.stages.append(StageDesign("Overtime", goal, f"hold {post}", walk, 5.0, groups, timed=False))


def escape(d: Design) -> None:
    (room,) = d.far_rooms(from_home=True)
    way_out = d.site.exit
    group = d.guards(0.8, [room], cutscene=[f"Sirens. The gates are shut, which leaves {way_out}."])
    walk = _way_out(d, room)
    goal = {"text": f"Get everyone to {way_out}.", "reach": _title(way_out), "everyone": True}
    d.stages.append(StageDesign("Clocking Off", goal, f"leave by {way_out}", walk, 1.0, [group]))


def blockade(d: Design) -> None:
    """An escape, past someone who has to be beaten."""
    escape(d)
    stage, way_out = d.stages[-1], d.site.exit
    keeper = _officer(d, d.used[-1])
    stage.groups[0].named.append(keeper)
    stage.groups[0].share = 0.6
    stage.goal |= {
        "text": f"Defeat {keeper.name}, and get everyone to {way_out}.",
        "defeat": [keeper.name],
    }
    stage.brief = f"fight past {keeper.name} to {way_out}"
    stage.work += _fight(keeper)


def go_back(d: Design) -> None:
    group = d.guards(0.8, [d.home], cutscene=["They have found where you came in."])
    d.places.append({"name": "The way in", "at": "T"})
    goal = {"text": "Get everyone back to the way in.", "reach": "The way in", "everyone": True}
    brief = "get back out the way you came"
    d.stages.append(StageDesign("Return Fare", goal, brief, d.go_to(d.home.centre), 1.0, [group]))
