"""Searches a pack's values for a target win rate, or for even seats and characters."""

from backroom.lab.tuning.request import check_request
from backroom.lab.tuning.result import Progress, Trial, Tuning
from backroom.lab.tuning.targets import Rate
from backroom.lab.tuning.tuner import tune

__all__ = ["Progress", "Rate", "Trial", "Tuning", "check_request", "tune"]
