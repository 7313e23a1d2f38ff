"""How far a rate measured over some games can be trusted."""

from math import inf, sqrt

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


def mean_interval(total: float, squares: float, count: int) -> tuple[float, float, float]:
    """From the sum of some values and of their squares: the mean, and Student's 95% interval."""
    mean = total / count
    if count < 2:
        return mean, -inf, inf
    variance = max(0.0, squares - total * mean) / (count - 1)
    spread = _student(count - 1) * sqrt(variance / count)
    return mean, mean - spread, mean + spread


def _student(freedom: int) -> float:
    """The 97.5th percentile: by table for the fewest degrees of freedom, and then by expansion."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    terms = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96, 2.556
    return _Z + sum(term / freedom**power for power, term in enumerate(terms, 1))
