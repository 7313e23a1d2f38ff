"""The terminal itself. What is printed stays plain text: no markup, and no control codes."""

import re
import shutil
import sys
import textwrap
import time
from contextlib import suppress
from importlib import import_module

import typer

from backroom.engine import Field, IllegalMove
from backroom.engine.forms import read_values

WIDEST = 100

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_TYPED = re.compile(r"\[[^\]]*\]")


def wrapped(line: str, width: int, indent: int) -> str:
    """Text in brackets is meant to be typed, so it stays on one line."""
    if len(line) <= width:
        return line
    joined = _TYPED.sub(lambda found: found[0].replace(" ", "\0"), line)
    lines = textwrap.fill(joined, width, subsequent_indent=" " * indent, break_on_hyphens=False)
    return lines.replace("\0", " ")


class Screen:
    def __init__(self, pace: float = 0.0) -> None:
        self.live = sys.stdin.isatty() and sys.stdout.isatty()  # a person, not a pipe
        self._pace = pace
        if self.live:
            with suppress(ImportError):
                import_module("readline")  # gives input() editing and history

    @property
    def width(self) -> int:
        return min(WIDEST, shutil.get_terminal_size().columns)

    def draw(self, text: str = "") -> None:
        """Print text that is already laid out."""
        typer.echo(_CONTROL.sub("", text))

    def say(self, text: str, *, bold: bool = False, dim: bool = False, indent: int = 0) -> None:
        """Print sentences, wrapped on a terminal. Lines that run on are indented by `indent`."""
        lines = _CONTROL.sub("", text).split("\n")
        if self.live:
            lines = [wrapped(line, self.width, indent) for line in lines]
        typer.secho("\n".join(lines), bold=bold or None, dim=dim or None)

    def pause(self) -> None:
        if self.live:
            time.sleep(self._pace)

    def clear(self) -> None:
        """Wipe the screen and what has scrolled off it."""
        if self.live:
            typer.echo("\x1b[H\x1b[2J\x1b[3J", nl=False)

    def ask(self, prompt: str) -> str:
        """One typed line. Raises `EOFError` when input has ended."""
        line = input(_CONTROL.sub("", prompt))
        if not sys.stdin.isatty():
            self.draw(line)  # nothing has echoed it
        return line.strip()

    def confirm(self, question: str, *, default: bool) -> bool:
        field = Field("answer", "The answer", "flag", default=default)
        while True:
            typed = self.ask(f"{question} [{'Y/n' if default else 'y/N'}] ")
            try:
                return bool(read_values([field], {"answer": typed}, IllegalMove)["answer"])
            except IllegalMove:
                self.say("Type y or n.")
