"""What a table chooses before it plays."""

from functools import cached_property
from typing import Literal

from backroom import engine
from backroom.engine import Choice, Field, SetupError, Values


class Options(engine.Options, frozen=True, kw_only=True, dict=True):
    edition: Literal["quickstart", "srd"] = "quickstart"
    gm: bool = False
    campaign: bool = False
    stress_boxes: int = 9
    traumas: int = 4
    setbacks: bool = True
    resisting: Literal["reduces", "avoids"] = "reduces"
    helper_chooses: bool = True
    call_clears: bool = False

    @cached_property
    def srd(self) -> bool:
        return self.edition == "srd"

    @property
    def series(self) -> bool:
        """Whether authored scores are played in turn."""
        return self.campaign and not self.gm


def resolve(values: Values) -> Options:
    """An edition that is left open is the quick start, or in a campaign the final one."""
    edition = values["edition"] or ("srd" if values["campaign"] else "quickstart")
    if values["campaign"] and edition != "srd":
        raise SetupError(
            "A campaign needs the final edition (edition=srd): the quick-start sheet has no crew "
            "and no downtime."
        )
    chosen: Values = values | {"edition": edition}
    return Options(**chosen)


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
        optional=True,
    ),
    Field(
        "gm",
        "Play with a GM",
        "flag",
        "A person sets the scenes and the dangers. Without one, an authored score does.",
        default=False,
    ),
    Field(
        "campaign",
        "Play a campaign",
        "flag",
        "In the final edition: make a crew, and play score after score with downtime between them.",
        default=False,
    ),
    Field("stress_boxes", "Stress boxes", "number", low=3, high=20, default=9),
    Field("traumas", "Traumas that retire a scoundrel", "number", low=1, high=8, default=4),
    Field(
        "setbacks",
        "Setbacks have a price",
        "flag",
        "A failed obstacle’s work passes to the next, and a lasting effect that cannot get worse "
        "costs stress. Without this, giving up can be a short cut.",
        default=True,
    ),
    Field(
        "resisting",
        "Resisting a complication, in the final edition",
        "choice",
        choices=(
            Choice("reduces", "Reduces it", "By one level, or one tick."),
            Choice("avoids", "Avoids it", "For a more daring game. Scores become much easier."),
        ),
        default="reduces",
    ),
    Field(
        "helper_chooses",
        "A helper chooses who in a group gets the die",
        "flag",
        "In the final edition. Otherwise the leader gets it.",
        default=True,
    ),
    Field(
        "call_clears",
        "A changed call clears the group, pushes and trade",
        "flag",
        "With a GM, in the final edition. Otherwise they stay where they still can.",
        default=False,
    ),
)
# The rules under which games stored without these options were played.
FORMER = {"setbacks": False, "resisting": "avoids", "helper_chooses": False, "call_clears": True}
