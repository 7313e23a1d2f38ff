"""A search for cheap strategies that beat honest play, by restricted play (docs/loopholes.md)."""

from backroom.lab.loopholes.api import find_loopholes
from backroom.lab.loopholes.results import (
    Finding,
    IdleChoice,
    LoopholeReport,
    Progress,
    TableSearch,
)

__all__ = ["Finding", "IdleChoice", "LoopholeReport", "Progress", "TableSearch", "find_loopholes"]
