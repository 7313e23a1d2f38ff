"""The flags that `roll` and `odds blades` share."""

from typing import Annotated

import typer

from backroom.engine import Choice, Field
from backroom.games.blades import options

Heat = Annotated[int | None, typer.Option(metavar="N", help="The crew’s, for an entanglement.")]
Tier = Annotated[
    int | None, typer.Option(metavar="N", help="The crew’s, for an asset. By default, the dice.")
]
Stress = Annotated[int | None, typer.Option(metavar="N", help="Marked before a vice roll.")]

FIELDS = (
    Field("edition", "--edition", "choice", choices=options.FIELDS[0].choices, optional=True),
    Field("heat", "--heat", "number", high=9, optional=True),
    Field("tier", "--tier", "number", high=6, optional=True),
    Field("stress", "--stress", "number", high=20, optional=True),
)


def kind_field(kinds: tuple[str, ...]) -> Field:
    return Field("kind", "--kind", "choice", choices=tuple(Choice(x, x) for x in kinds))
