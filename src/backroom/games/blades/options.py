"""What a table chooses before it plays."""

from functools import cached_property
from typing import Literal

from backroom import engine
from backroom.engine import Choice, Field


class Options(engine.Options, frozen=True, kw_only=True, dict=True):
    edition: Literal["quickstart", "srd"] = "quickstart"
    gm: bool = False
    stress_boxes: int = 9
    traumas: int = 4

    @cached_property
    def srd(self) -> bool:
        return self.edition == "srd"


FIELDS = (
    Field(
        "edition",
        "Edition",
        "choice",
        choices=(
            Choice(
                "quickstart", "Quick start", "The 2015 sheet: an action roll, then an effect roll."
            ),
            Choice(
                "srd", "Final edition", "One roll, with position and effect, as most groups play."
            ),
        ),
        default="quickstart",
    ),
    Field(
        "gm",
        "Play with a GM",
        "flag",
        "A person sets the scenes and the dangers. Without one, an authored score does.",
        default=False,
    ),
    Field("stress_boxes", "Stress boxes", "number", low=3, high=20, default=9),
    Field("traumas", "Traumas that retire a scoundrel", "number", low=1, high=8, default=4),
)
