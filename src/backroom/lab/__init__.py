"""Simulation and statistics: what many games between bots say about a game."""

from backroom.lab.comparison import Comparison, Difference, Variant, compare
from backroom.lab.loopholes import LoopholeReport, find_loopholes
from backroom.lab.simulation import Report, SeatReport, simulate
from backroom.lab.statistics import wilson
from backroom.lab.tally import Crash
from backroom.lab.tuning import Tuning, tune

__all__ = [
    "Comparison",
    "Crash",
    "Difference",
    "LoopholeReport",
    "Report",
    "SeatReport",
    "Tuning",
    "Variant",
    "compare",
    "find_loopholes",
    "simulate",
    "tune",
    "wilson",
]
