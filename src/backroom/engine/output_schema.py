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
    but those that are `UNSET`.
    """
    schemas, definitions = msgspec.json.schema_components(types, ref_template=ref_template)
    for definition in definitions.values():
        for name, field in definition.get("properties", {}).items():
            if "default" in field:
                del field["default"]
                definition["required"].append(name)
    return schemas, definitions
