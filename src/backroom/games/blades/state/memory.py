"""What the rules of an authored score remember, until that score ends."""

import msgspec

from backroom.games.blades.dice import Part


class Memory(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    actor: str | None = None  # the seat that made the last attempt
    times: tuple[tuple[str, int], ...] = ()  # how often each rule with a limit has been due
    dice: tuple[Part, ...] = ()  # for the next action roll
    revealed: tuple[str, ...] = ()  # the keys of secret approaches
    answered: tuple[str, ...] = ()  # the keys of the questions that had a complete answer
    bound: tuple[str, str] | None = None  # where a `go` sends the crew, and whose rule it is


NOTHING_YET = Memory()
