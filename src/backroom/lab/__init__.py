"""Simulation and statistics: what many games between bots say about a game."""

from backroom.lab.playout import Crash
from backroom.lab.simulation import Report, SeatReport, simulate
from backroom.lab.statistics import wilson

__all__ = ["Crash", "Report", "SeatReport", "simulate", "wilson"]
