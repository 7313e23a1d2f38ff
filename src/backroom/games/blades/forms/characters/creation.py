"""The guided way to make a scoundrel."""

from collections.abc import Iterator

from backroom.engine import Field, Form, IllegalMove, Values
from backroom.games.blades.forms import scoundrels
from backroom.games.blades.forms.offers import Offer
from backroom.games.blades.rules import casting
from backroom.games.blades.rules.characters import careers, creation, moments
from backroom.games.blades.state import BladesMatch

_LABELS = {
    "playbook": "Playbook",
    "primary": "Its main action, if the table does not know it",
    "secondary": "Its second action, likewise",
    "heritage": "Heritage",
    "heritage_dot": "An action from your heritage",
    "background": "Background",
    "background_dot": "An action from your background",
    "third_dot": "A third action",
    "fourth_dot": "A fourth action",
    "ability": "Special ability",
    "friend": "Close friend",
    "rival": "Rival",
    "vice": "Vice",
    "purveyor": "Purveyor",
    "name": "Name",
    "alias": "Alias",
    "look": "Look",
}
_OPTIONAL = ("primary", "secondary", "ability", "alias", "look")
_FORM = Form(
    "create",
    "Create a scoundrel, step by step",
    tuple(
        Field(name, label, "name", optional=name in _OPTIONAL) for name, label in _LABELS.items()
    ),
    "A playbook brings three dots, and you add four. No action starts with more than two.",
)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if moments.may_recast(m, seat):
        yield _FORM, _create


def _create(m: BladesMatch, seat: str, values: Values) -> None:
    sheet = creation.made(m.pack, creation.Choices(**values))
    if sheet.name in careers.names(m):
        raise IllegalMove(f"Another scoundrel is already called {sheet.name}.")
    scoundrels.check_room(m, seat, sheet)
    casting.cast(m, seat, sheet, own=True)
