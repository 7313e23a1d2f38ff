"""Simulation and statistics: what many games between bots say about a game."""

from backroom.lab.changed_things import Outcome
from backroom.lab.changes import Change
from backroom.lab.comparison import Comparison, Difference, Variant, compare, sweep
from backroom.lab.failures import Failure
from backroom.lab.generating import Generated, generate, generate_next
from backroom.lab.loopholes import LoopholeReport, find_loopholes
from backroom.lab.simulation import Report, SeatReport, simulate
from backroom.lab.statistics import wilson
from backroom.lab.tally import Crash
from backroom.lab.tournaments import Lead, Ranked, Tournament, tournament
from backroom.lab.tuning import Tuning, tune

__all__ = [
    "Change",
    "Comparison",
    "Crash",
    "Difference",
    "Failure",
    "Generated",
    "Lead",
    "LoopholeReport",
    "Outcome",
    "Ranked",
    "Report",
    "SeatReport",
    "Tournament",
    "Tuning",
    "Variant",
    "compare",
    "find_loopholes",
    "generate",
    "generate_next",
    "simulate",
    "sweep",
    "tournament",
    "tune",
    "wilson",
]
