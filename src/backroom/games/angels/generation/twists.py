"""The turn of events: one thing that happens part of the way through a stage."""

from backroom.games.angels.generation import forces
from backroom.games.angels.generation.design import Design, Group, Named, object_at


def _from_behind(d: Design) -> Group:
    return d.guards(0.5, [d.home], cutscene=["A shuttle lands, and it is not yours."])


def _alarm(d: Design) -> Group:
    scene = "Somebody finds the alarm. The guards stop being careful."
    return d.guards(0.25, [], cutscene=[scene], behaviour=forces.ALARM)


def _surge(d: Design) -> Group:
    scene = "A friend at the power house throws every switch. The guards light up, and shout."
    return d.guards(0.6, [], cutscene=[scene], damage_enemies=1)


def _supplies(d: Design) -> Group:
    crate = object_at(
        "crate",
        "Parcel from Home",
        d.put(d.plan.room_at[d.rng.choice(d.team)]),
        text="Every hero gains 3 shields and 2 focus.",
        then=[{"shields": 3, "focus": 2}],
    )
    scene = "The Overdraft drops a parcel through the roof. Everybody hears it land."
    return d.guards(0.35, [], cutscene=[scene], objects=[crate])


def _rival(d: Design) -> Group:
    scene = "There is a price on your heads, and somebody has come to collect."
    hunter = Named(forces.RIVAL, forces.RIVAL.name, d.guards(0, []).guards[0][1])
    return Group(named=[hunter], happening={"cutscene": [scene]})


def _deadline(d: Design) -> Group:
    scene = "The shift changes early. You have less time than you were told."
    return Group(happening={"cutscene": [scene], "turns": -2})


def add_twist(d: Design) -> None:
    """To the stage that was designed last, early enough that it is seldom won before."""
    stage = d.stages[-1]
    choices = [_from_behind, _alarm, _surge, _supplies, _rival] + [_deadline] * stage.timed
    group = d.rng.choice(choices)(d)
    group.after = 0.2 if "clear" in stage.goal else 0.35
    stage.groups.append(group)
