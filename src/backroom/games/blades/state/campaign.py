"""How far a crew without a GM has come through its scores."""

import msgspec


class Progress(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    results: tuple[bool, ...] = ()  # of each score so far, whether it was won
