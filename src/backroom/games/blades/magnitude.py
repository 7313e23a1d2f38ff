"""The scale of magnitude, from 0 to 6: a guide to quality, to arcane forces and to their price."""

from collections.abc import Iterable

HIGHEST = 6
ADDED = ("force", "area", "range", "duration")  # what a ritual's stress may count

SCALES: dict[str, tuple[str, ...]] = {
    "Force": (
        "Weak: a push, a candle, a draft",
        "Moderate: a fist, a torch, a stiff breeze",
        "Strong: a cudgel, a hot iron, a gale",
        "Serious: a sledgehammer, a grenade, a blast of flame",
        "Powerful: a bolting horse, a furnace, a bomb",
        "Overwhelming: a cannon, a blazing warehouse, lightning",
        "Devastating: a hurricane, lava, a wall of water",
    ),
    "Quality": (
        "Poor: rags, a blunt knife, a hovel",
        "Adequate: plain clothes, a sound blade, a shared room",
        "Good: a decent suit, a pistol, a common ghost",
        "Excellent: an army rifle, a coach, a cottage",
        "Superior: a town house, a mighty ghost, a common demon",
        "Impeccable: the best tailoring, a grand house, a sloop",
        "Legendary: a relic, a great ship, a mighty demon",
    ),
    "Area": (
        "A cupboard",
        "A small room",
        "A hall",
        "A few rooms",
        "A house",
        "A great building",
        "A whole block",
    ),
    "Scale": (
        "1 or 2 people",
        "3 to 6 people",
        "12 people",
        "20 people",
        "40 people",
        "80 people",
        "160 people",
    ),
    "Range": (
        "Arm’s length",
        "Twelve paces",
        "As far as a thrown stone",
        "The end of the street",
        "Some blocks off",
        "The far side of the district",
        "The far side of the city",
    ),
    "Duration": ("Moments", "Minutes", "An hour", "Some hours", "A day", "Some days", "A week"),
}


def stress(levels: Iterable[int], casting: int) -> int:
    """A ritual's price: the levels that count, less the duration of its casting (DT24)."""
    return max(0, sum(levels) - casting)
