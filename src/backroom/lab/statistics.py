"""Confidence intervals and significance tests that the standard library lacks.

SciPy has some of them, but would add over 100 MB to every install for about twenty lines.
"""

from collections.abc import Sequence
from math import comb, inf, sqrt
from statistics import NormalDist

Z = 1.959963984540054  # 95% of a normal distribution lies within this many deviations


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The Wilson score interval at 95%. Unlike the textbook one, it holds up near 0 and 1."""
    centre = successes + Z**2 / 2
    spread = Z * sqrt(successes * (trials - successes) / trials + Z**2 / 4)
    scale = trials + Z**2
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
    spread = _t_quantile(count - 1) * sqrt(variance / count)
    return mean, mean - spread, mean + spread


def _t_quantile(freedom: int) -> float:
    """Student's t at 97.5%: from a table up to 4 degrees of freedom, then by a series."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    terms = (Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96, 2.556
    return Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def p_value(gap: float, deviation: float) -> float:
    """The two-sided p-value of a gap that is about normal, with this standard deviation."""
    return 2 * NormalDist(0, deviation).cdf(-abs(gap)) if deviation else float(not gap)


def sign_test(ups: int, downs: int) -> float:
    """The two-sided p-value: exact up to 1,000 pairs, then by the normal approximation."""
    tosses = ups + downs
    if tosses > 1_000:
        return p_value(max(0, abs(ups - downs) - 1), sqrt(tosses))
    tail = sum(comb(tosses, heads) for heads in range(min(ups, downs) + 1))
    return float(min(1, 2 * tail / 2**tosses))


def paired_rates(ups: int, downs: int, pairs: int) -> tuple[float, float]:
    """The 95% interval for a change in a rate, from the pairs that differ (Agresti and Min)."""
    ups_, downs_, count = ups + 0.5, downs + 0.5, pairs + 2
    centre = (ups_ - downs_) / count
    spread = Z * sqrt(ups_ + downs_ - (ups_ - downs_) ** 2 / count) / count
    return max(-1.0, centre - spread), min(1.0, centre + spread)


def holm(p_values: Sequence[float]) -> list[bool]:
    """Which are significant by Holm's method, at a family-wise error rate of 5%."""
    real = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(real)), key=p_values.__getitem__)):
        if p_values[index] > 0.05 / (len(real) - rank):
            break
        real[index] = True
    return real
