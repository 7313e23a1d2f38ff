"""Simulation and statistics: what many games between bots say about a game."""

from backroom.lab.changed_things import Outcome
from backroom.lab.changes import Change
from backroom.lab.comparison import Comparison, Difference, Variant, compare, sweep
from backroom.lab.generating import Generated, generate, generate_next
from backroom.lab.loopholes import LoopholeReport, find_loopholes
from backroom.lab.simulation import Report, SeatReport, simulate
from backroom.lab.statistics import wilson
from backroom.lab.tally import Crash
from backroom.lab.tuning import Tuning, tune

__all__ = [
    "Change",
    "Comparison",
    "Crash",
    "Difference",
    "Generated",
    "LoopholeReport",
    "Outcome",
    "Report",
    "SeatReport",
    "Tuning",
    "Variant",
    "compare",
    "find_loopholes",
    "generate",
    "generate_next",
    "simulate",
    "sweep",
    "tune",
    "wilson",
]
