"""Fills in a form, one field at a time."""

import base64
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from backroom.cli.terminal.screen import Screen
from backroom.engine import Field, Form, IllegalMove, Values, limits
from backroom.engine.forms import read_values


def fill(screen: Screen, form: Form, terms: Mapping[str, str]) -> Values | None:
    """Checked values for every field, or None if the person gives up.

    A choice that is one of the game's `terms` is explained, the first time that it is offered.
    """
    unexplained = dict(terms)
    screen.say(form.title, bold=True)
    screen.say(f"{form.help} Ctrl+C leaves the form.".strip(), dim=True)
    try:
        return {field.name: _ask(screen, field, unexplained) for field in form.fields}
    except KeyboardInterrupt:
        screen.draw()
        return None


def _ask(screen: Screen, field: Field, unexplained: dict[str, str]) -> Any:
    if field.help:
        screen.say(field.help, dim=True)
    numbered = {str(n): choice for n, choice in enumerate(field.choices, 1)}
    for number, choice in numbered.items():
        meaning = choice.help or unexplained.pop(choice.label, "")
        described = f"{choice.label}: {meaning}" if meaning else choice.label
        screen.say(f"{number:>3}  {described}", indent=5)
    question = field.label + _hint(field)
    while True:
        typed = screen.ask(f"{question} " if question.endswith("?") else f"{question}: ")
        try:
            value: Any = numbered[typed].value if typed in numbered else typed
            if field.kind == "file" and typed:
                value = _file(typed)
            return read_values([field], {field.name: value}, IllegalMove)[field.name]
        except IllegalMove as error:
            screen.say(str(error))


def _file(typed: str) -> dict[str, str]:
    """The file at a path, which a terminal puts in quotes when it is dragged in."""
    try:
        with Path(typed.strip("'\"")).expanduser().open("rb") as file:
            return {"base64": base64.b64encode(file.read(limits.FORM_FILE_BYTES + 1)).decode()}
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or "that is not a file’s name"
        raise IllegalMove(f"Cannot read {typed}: {cause}.") from None


def _hint(field: Field) -> str:
    """What to type, and what Enter alone gives."""
    shapes = {"number": f" ({field.low} to {field.high})", "flag": " (y or n)"}
    shape = shapes.get(field.kind, "")
    if field.default is None:
        return shape + " [none]" * field.optional
    if field.kind == "flag":
        return f"{shape} [{'y' if field.default else 'n'}]"
    labels = {choice.value: choice.label for choice in field.choices}
    return f"{shape} [{labels.get(str(field.default), field.default)}]"
