"""Confidence intervals and significance tests.

SciPy is slow to load, so each function imports it: the lab's workers never need it.
"""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)  # 95% of a normal distribution lies within this many deviations


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The Wilson score interval at 95%. Unlike the textbook one, it holds up near 0 and 1."""
    from scipy.stats import binomtest

    low, high = binomtest(successes, trials).proportion_ci(method="wilson")
    return float(low), float(high)


def mean_interval(total: float, squares: float, count: int) -> tuple[float, float, float]:
    """From the sum of some values and of their squares: the mean, and Student's 95% interval."""
    from scipy.stats import t

    mean = total / count
    if count < 2:
        return mean, -inf, inf
    variance = max(0.0, squares - total * mean) / (count - 1)
    spread = float(t.ppf(0.975, count - 1)) * sqrt(variance / count)
    return mean, mean - spread, mean + spread


def p_value(gap: float, deviation: float) -> float:
    """The two-sided p-value of a gap that is about normal, with this standard deviation."""
    return 2 * NormalDist(0, deviation).cdf(-abs(gap)) if deviation else float(not gap)


def sign_test(ups: int, downs: int) -> float:
    """The exact two-sided p-value."""
    from scipy.stats import binomtest

    return float(binomtest(ups, ups + downs).pvalue) if ups + downs else 1.0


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


def normal_quantiles(count: int) -> list[float]:
    """Evenly spaced quantiles of the standard normal distribution: a sample with no noise."""
    return [NormalDist().inv_cdf((n + 0.5) / count) for n in range(count)]
