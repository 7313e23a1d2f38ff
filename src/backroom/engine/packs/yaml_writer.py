"""Writes a pack's values as YAML that `yaml_reader` reads back the same."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec
import yaml

from backroom.engine.packs.type_info import default_of, fields_of, type_info_of

_PLAIN = re.compile(r"-?[0-9]+|[^\W_]([\w +'’./-]*[\w'’.])?|\.\./[\w./-]+")
_WORDS = ("null", "yes", "no", "on", "off")  # other programs would not read these as text


def as_written(value: Any) -> Any:
    """A loaded value as a file's reader gives it: every scalar as text, and no default."""
    if isinstance(value, msgspec.Struct):
        return {
            key: as_written(item)
            for key, field in fields_of(type_info_of(type(value))).items()
            if (item := getattr(value, field.name)) is not None and item != default_of(field)
        }
    if isinstance(value, Mapping):
        return {str(key): as_written(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_written(item) for item in value]
    return str(value).lower() if isinstance(value, bool) else str(value)


def write_yaml(written: Any, *, one_line: bool = False) -> str:
    """The text of what `as_written` gives."""
    text: str = yaml.serialize(
        _node(written, one_line=one_line, top=True), Dumper=_Dumper, allow_unicode=True, width=10**9
    )
    return text.removesuffix("...\n").strip() if one_line else text


class _Dumper(yaml.BaseDumper):
    """It writes no tags, and indents a list under its key."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _node(value: Any, *, one_line: bool, top: bool = False) -> yaml.Node:
    if isinstance(value, dict):
        flat = not top and not any(isinstance(x, dict | list) for x in value.values())
        pairs = [
            (_node(key, one_line=True), _node(item, one_line=one_line))
            for key, item in value.items()
        ]
        return yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, pairs, flow_style=one_line or flat)
    if isinstance(value, list):
        flat = all(isinstance(x, str) for x in value)
        items = [_node(item, one_line=one_line) for item in value]
        return yaml.SequenceNode(_Dumper.DEFAULT_SEQUENCE_TAG, items, flow_style=one_line or flat)
    if "\n" in value and not one_line:  # such as a map. Inside brackets it is quoted all the same
        return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, value, style="|")
    plain = _PLAIN.fullmatch(value) and value.lower() not in _WORDS and " - " not in value
    return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, value, style=None if plain else '"')
