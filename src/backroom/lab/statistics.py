"""How far a rate measured over some games can be trusted."""

from math import sqrt

_Z = 1.959963984540054  # 95% of a normal distribution lies within this many deviations


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The Wilson score interval at 95%. Unlike the textbook one, it holds up near 0 and 1."""
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return (
        (centre - spread) / scale if successes else 0.0,
        (centre + spread) / scale if successes < trials else 1.0,
    )
