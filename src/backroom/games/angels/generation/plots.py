"""Puts a mission's design together: a map, a site, a force, a plot and a turn of events."""

from contextlib import suppress
from random import Random

from backroom.engine import Specification
from backroom.games.angels.generation import stages as s
from backroom.games.angels.generation.design import Design, NoRoom, object_at
from backroom.games.angels.generation.floor_plan import floor_plan
from backroom.games.angels.generation.forces import FORCES
from backroom.games.angels.generation.sites import SITES
from backroom.games.angels.generation.twists import add_twist

# Each has an enemy that must be beaten and somewhere that must be gone to, so that neither
# running past everything nor standing still can win.
PLOTS = (
    (s.seal_lair, s.sabotage, s.boss),
    (s.seal_lair, s.demolish, s.boss),
    (s.sabotage, s.blockade),
    (s.demolish, s.blockade),
    (s.raid, s.go_back),
    (s.raid, s.hold_out),
    (s.hunt, s.hold_out),
    (s.hunt, s.sabotage),
    (s.ambush, s.escape),
    (s.ambush, s.hold_out),
    (s.boss, s.escape),
    (s.boss, s.sabotage),
    (s.hold_out, s.blockade),
    (s.hunt, s.raid, s.go_back),
    (s.seal_lair, s.hold_out, s.boss),
    (s.free_captive, s.escort),
    (s.hunt, s.free_captive, s.escort),
    (s.raid, s.either),
    (s.either, s.blockade),
)
_STARTS = 6
_HAZARD_SHARE = 0.4  # of missions with two stages. With three, the trial games would be too slow
_PLOTS_SKIPPED = 5  # when a layout cannot be tuned
_CRATES = (
    ("First Aid", "Every hero gains 3 shields.", {"shields": 3}),
    ("Tea Urn", "Every hero gains 1 shield and 3 focus.", {"shields": 1, "focus": 3}),
    ("Fuse Box", "Every enemy takes 1 damage.", {"damage_enemies": 1}),
)


def design(spec: Specification, attempt: int, rng: Random) -> Design:
    """A run takes the plots, the sites and the forces each in an order of its own."""
    turn, shuffling = spec.number - 1, Random(f"angels/{spec.seed}")
    site = shuffling.sample(SITES, len(SITES))[turn % len(SITES)]
    force = shuffling.sample(FORCES, len(FORCES))[turn % len(FORCES)]
    plot = shuffling.sample(PLOTS, len(PLOTS))[(turn + _PLOTS_SKIPPED * attempt) % len(PLOTS)]
    has_hazard = rng.random() < _HAZARD_SHARE and len(set(plot) - {s.seal_lair}) == 2
    while True:
        plan = floor_plan(rng)
        steps = plan.distances(rng.choice(plan.rooms).centre)
        home = max(plan.rooms, key=lambda room: steps[room.centre])
        if rng.random() < 0.25:  # and not always at one end
            home = rng.choice(plan.rooms)
        plan.mark(home, "T", home.centre, _STARTS)
        d = Design(rng, plan, site, force, home, [home.centre], used=[home])
        twisted = rng.choice([x for x in plot if x is not s.seal_lair])
        with suppress(NoRoom):
            if has_hazard:
                d.add_hazard()
                d.warning = f" {site.hazard.warning}"
            for add in plot:
                add(d)
                if add is twisted:
                    add_twist(d)
            _furnish(d)
            return d


def _furnish(d: Design) -> None:
    """A crate that is worth a detour, and barrels unless the goal is to blow up others."""
    rng, start = d.rng, d.stages[0].groups[0].happening
    rooms = [room for room in d.plan.rooms if room is not d.home]
    name, text, gift = rng.choice(_CRATES)
    objects = [object_at("crate", name, d.put(rng.choice(rooms)), text=text, then=[gift])]
    wanted = [x for stage in d.stages for x in stage.groups[0].happening.get("objects", ())]
    if not any(x["kind"] == "barrel" for x in wanted):
        for room in rng.sample(rooms, rng.choice((0, 2, 3, 4))):
            if square := d.plan.place(room, rng):
                objects.append(object_at("barrel", d.site.barrel, square))
    start["objects"] = [*start.get("objects", ()), *objects]
    start["behaviour"] = rng.choice(d.force.behaviours)
