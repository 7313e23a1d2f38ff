"""JSON Schemas of what Backroom sends, for the page's types and the OpenAPI document."""

from collections.abc import Sequence
from typing import Any

import msgspec

Schema = dict[str, Any]


def output_schemas(
    types: Sequence[Any], ref_template: str = "#/$defs/{name}"
) -> tuple[tuple[Schema, ...], dict[str, Schema]]:
    """A schema for each type, and the definitions that they refer to.

    msgspec describes input, where a field with a default may be left out. Output has every field
    but those that are `UNSET`, unless its struct has `omit_defaults`.
    """
    schemas, definitions = msgspec.json.schema_components(types, ref_template=ref_template)
    sparse = {x.__name__ for x in _structs(types) if x.__struct_config__.omit_defaults}
    for definition in definitions.values():
        for name, field in definition.get("properties", {}).items():
            if "default" in field:
                del field["default"]
                if definition["title"] not in sparse:
                    definition["required"].append(name)
    return schemas, definitions


def _structs(types: Sequence[Any]) -> set[type[msgspec.Struct]]:
    """The structs that these types hold, at any depth."""
    found: set[type[msgspec.Struct]] = set()
    pending: list[object] = [*msgspec.inspect.multi_type_info(types)]
    while pending:
        each = pending.pop()
        if isinstance(each, msgspec.inspect.StructType):
            if each.cls not in found:
                found.add(each.cls)
                pending += each.fields
        elif isinstance(each, msgspec.Struct):  # a description of some other type, or of a field
            pending += msgspec.structs.astuple(each)
        elif isinstance(each, tuple):
            pending += each
    return found
