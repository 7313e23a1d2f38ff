"""Print and play: a pack as a PDF, or as decks for Tabletop Simulator (docs/print.md)."""

from backroom.printing.errors import PrintError
from backroom.printing.pdf import Printed, Section, print_pack
from backroom.printing.selection import PAPERS, PARTS, components_of
from backroom.printing.tabletop import tabletop_files

__all__ = [
    "PAPERS",
    "PARTS",
    "PrintError",
    "Printed",
    "Section",
    "components_of",
    "print_pack",
    "tabletop_files",
]
