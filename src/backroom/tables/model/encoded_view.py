"""A view that is kept as JSON, which is how it is sent."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec


class EncodedView(Mapping[str, Any]):
    """A field is decoded each time that it is read. Seats share the fields that they see alike."""

    __slots__ = ("fields",)

    def __init__(self, fields: dict[str, msgspec.Raw]) -> None:
        self.fields = fields

    def __getitem__(self, name: str) -> Any:
        return msgspec.json.decode(self.fields[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.fields)

    def __len__(self) -> int:
        return len(self.fields)

    def __repr__(self) -> str:
        return repr(dict(self))
