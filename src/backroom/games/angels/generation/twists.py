"""The turn of events: one thing that happens part of the way through a stage."""

from collections.abc import Callable

from backroom.games.angels.generation import forces
from backroom.games.angels.generation.design import Design, Group, Named, object_at

_OUTBREAK = "outbreak"  # a flag


def _from_behind(d: Design) -> Group:
    return d.arrivals(0.5, [d.home], cutscene=["A shuttle lands, and it is not yours."])


def _alarm(d: Design) -> Group:
    scene = "Somebody finds the alarm. The guards stop being careful."
    return d.arrivals(0.25, [], cutscene=[scene], behaviour=forces.ALARM)


def _surge(d: Design) -> Group:
    scene = "A friend at the power house gives every guard a shock. More come to see why."
    return d.arrivals(0.6, [], cutscene=[scene], damage_enemies=1)


def _supplies(d: Design) -> Group:
    crate = object_at(
        "crate",
        "Parcel from Home",
        d.put(d.plan.room_at[d.rng.choice(d.team)]),
        text="Every hero gains 3 shields and 2 focus.",
        then=[{"shields": 3, "focus": 2}],
    )
    scene = "The Overdraft drops a parcel through the roof. Everybody hears it land."
    return d.arrivals(0.35, [], cutscene=[scene], objects=[crate])


def _rival(d: Design) -> Group:
    scene = "There is a price on your heads, and somebody has come to collect."
    return _newcomer(d, forces.RIVAL, scene)


def _hive(d: Design) -> Group:
    return _newcomer(d, forces.HIVE, "A hive comes up through the floor, and starts to hatch.")


def _newcomer(d: Design, kind: forces.Kind, scene: str) -> Group:
    _, square = d.arrivals(0, []).guards[0]
    return Group(named=[Named(kind, kind.name, square)], happening={"cutscene": [scene]})


def _outbreak(d: Design) -> Group:
    d.add_hazard(when=_OUTBREAK)
    return Group(happening={"flag": _OUTBREAK, "cutscene": [d.site.hazard.outbreak]})


def _blackout(d: Design) -> Group:
    scene = "The lights fail. The guards stop dead for a moment, and call for more."
    return d.arrivals(0.6, [], cutscene=[scene], effects=[{"do": "stun", "to": "enemies"}])


def _deadline(d: Design) -> Group:
    scene = "The shift changes early. You have less time than you were told."
    return Group(happening={"cutscene": [scene], "turns": -2})


TWISTS = (_from_behind, _alarm, _surge, _supplies, _rival, _hive, _blackout, _deadline, _outbreak)


def _choices(d: Design) -> list[Callable[[Design], Group]]:
    """Less time is no threat to a team that has to hold out, and a map has one hazard at most."""
    unfit = {_deadline: not d.stages[-1].timed, _outbreak: bool(d.warning)}
    return [x for x in TWISTS if not unfit.get(x)]


def add_twist(d: Design) -> None:
    """To the stage that was designed last, early enough that it is seldom won before."""
    stage = d.stages[-1]
    group = d.rng.choice(_choices(d))(d)
    group.after = 0.2 if "clear" in stage.goal else 0.33 if stage.timed else 0.45
    stage.groups.append(group)
