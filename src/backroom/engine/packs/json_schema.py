"""JSON Schemas for editors. They allow the shorthands that packs do, which msgspec's would not."""

import inspect as source
from typing import Any

import msgspec
from msgspec import inspect

from backroom.engine import limits
from backroom.engine.errors import SetupError, did_you_mean
from backroom.engine.game import AnyGame
from backroom.engine.packs.loader import bases
from backroom.engine.packs.type_info import (
    LARGEST_NUMBER,
    bare,
    fields_of,
    inside,
    is_named_list,
    sole_key,
    type_info_of,
)
from backroom.engine.packs.zero_copies import can_cut
from backroom.engine.pictures import is_picture

Schema = dict[str, Any]

_FLAG: Schema = {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}
_TEXT: Schema = {"type": ["string", "number", "boolean"]}  # an editor reads `007` as a number
_CSV: Schema = {
    "type": "string",
    "pattern": r"\.([cCtT][sS][vV]|[tT][xX][tT]|([xX][lL][sS][xXmM]|[oO][dD][sS])(#.+)?)$",
    "description": "A spreadsheet beside the pack: CSV, .xlsx or .ods.",
}
_PICTURE: Schema = {
    "type": "string",
    "description": "A PNG, JPEG, WebP or GIF file beside the pack.",
}
_OWN_FILE: Schema = {"type": "string", "pattern": r"[./\\]"}
_ENTRY_WORDS: Schema = {
    "remove": _FLAG | {"description": "Take the inherited entry of this name out."},
    "rename": _TEXT | {"description": "A new name for the inherited entry."},
    "before": _TEXT | {"description": "The name of the entry that this one goes before."},
    "which": {"type": "integer", "minimum": 1, "description": "Of entries that share a name."},
    "new": _FLAG | {"description": "Add this entry, though its name is like another’s."},
}


def schema(game: AnyGame, what: str = "pack") -> Schema:
    """The schema of a game's packs, or of another kind of its files."""
    kinds = {"pack": game.pack_type, **{each.name: each.type for each in game.file_kinds()}}
    if what not in kinds:
        raise SetupError(did_you_mean(f"kind of {game.title} file", what, kinds))
    kind, writer = type_info_of(kinds[what]), _Writer(pack=what == "pack")
    top = writer.struct(kind, named=False)
    top["properties"]["$schema"] = {"type": "string"}
    if what == "pack":
        top["properties"] |= {
            "game": {"enum": [game.name, game.title], "description": "The game that it is for."},
            "extends": {
                "anyOf": [{"enum": list(bases(game))}, _OWN_FILE],
                "description": "The pack that it changes: a shipped one, or a file of your own.",
            },
        }
        top |= {"if": {"required": ["extends"]}, "else": writer.whole(kind)}
    else:
        top["allOf"] = [writer.whole(kind)]
    draft = "http://json-schema.org/draft-07/schema#"
    title = f"{game.title}: a {what}"
    return {"$schema": draft, **top, "title": title, "definitions": writer.definitions}


class _Writer:
    """A pack that extends another may leave out any key, so `required` is a separate schema."""

    def __init__(self, *, pack: bool) -> None:
        self.definitions: dict[str, Schema] = {}
        self._pack = pack
        self._names: dict[tuple[type, str], str] = {}

    def struct(self, kind: inspect.Type, *, named: bool) -> Schema:
        fields = fields_of(kind)
        keys = {key: self._field(field) for key, field in fields.items()}
        if self._pack:
            optional = [key for key, field in fields.items() if not field.required]
            words = {"replace": _keys(list(fields), "Keys of which nothing is inherited.")}
            if optional:
                words["without"] = _keys(optional, "Inherited keys to clear.")
            words |= _ENTRY_WORDS if named else {}
            keys |= {word: each for word, each in words.items() if word not in keys}
        return {"type": "object", "properties": keys, "additionalProperties": False}

    def whole(self, kind: inspect.Type) -> Schema:
        """The required keys, for a file that inherits nothing."""
        if isinstance(kind, inspect.VarTupleType):
            item = self.whole(bare(kind.item_type))
            return {"items": item, "allOf": [item]} if item else {}
        if not isinstance(kind, inspect.StructType):
            return {}
        name, new = self._name(kind, "whole ")
        if new:
            fields = fields_of(kind)
            under = {key: self.whole(bare(field.type)) for key, field in fields.items()}
            self.definitions[name] = {
                "required": [key for key, field in fields.items() if field.required],
                "properties": {key: each for key, each in under.items() if each},
            }
        return {"$ref": f"#/definitions/{name}"}

    def _name(self, kind: inspect.StructType, role: str) -> tuple[str, bool]:
        if new := (kind.cls, role) not in self._names:
            name = f"{role}{kind.cls.__name__}".replace(" ", "_")
            while name in self._names.values():
                name += "_"
            self._names[kind.cls, role] = name
        return self._names[kind.cls, role], new

    def _field(self, field: inspect.Field) -> Schema:
        kind = bare(field.type)
        made = self._value(kind)
        if self._pack and can_cut(field.encode_name, kind):
            made = made | {"minimum": 0}
        if not field.required or isinstance(kind, inspect.VarTupleType):  # it may be left empty
            made = {"anyOf": [*made.get("anyOf", [made]), {"type": "null"}]}
        if isinstance(field.default, str | int):
            made = made | {"default": msgspec.to_builtins(field.default)}
        return made

    def _value(self, kind: inspect.Type, *, named: bool = False) -> Schema:
        match kind:
            case inspect.StructType():
                name, new = self._name(kind, "entry " if named else "")
                if new:
                    about = source.cleandoc(kind.cls.__doc__ or "")
                    described = {"description": about} if about else {}
                    self.definitions[name] = self.struct(kind, named=named) | described
                whole: Schema = {"$ref": f"#/definitions/{name}"}
                if (key := sole_key(kind)) and isinstance(
                    x := inside(kind, key), inspect.LiteralType
                ):
                    return {"anyOf": [whole, self._value(x)]}
                return whole
            case inspect.VarTupleType():
                return self._list(kind)
            case inspect.DictType():
                words = dict.fromkeys(("replace", "without") if self._pack else (), True)
                each = self._value(bare(kind.value_type))
                return {"type": "object", "properties": words, "additionalProperties": each}
            case inspect.LiteralType():
                spaced = (x.replace("_", " ") for x in kind.values if "_" in str(x))  # type: ignore[union-attr]
                return {"enum": [*kind.values, *spaced]}
            case inspect.IntType():
                high = LARGEST_NUMBER if kind.le is None else kind.le
                return {"type": "integer", "minimum": kind.ge or 0, "maximum": high}
            case inspect.StrType() if is_picture(kind):
                return _PICTURE
            case inspect.StrType():
                return _TEXT | {"maxLength": kind.max_length or limits.NOTE_LENGTH}
        return _FLAG

    def _list(self, kind: inspect.VarTupleType) -> Schema:
        item = self._value(bare(kind.item_type), named=is_named_list(kind))
        if sole_key(inside(kind, 0)) == "name":
            item = {"anyOf": [item, _TEXT]}
        elif self._pack and fields_of(inside(kind, 0)):
            item = {"anyOf": [*item.get("anyOf", [item]), _CSV]}
        several: Schema = {"type": "array", "items": item}
        if kind.max_length and not is_named_list(kind):  # a named one may also remove entries
            several["maxItems"] = kind.max_length
        return {"anyOf": [several, item]}


def _keys(keys: list[str], about: str) -> Schema:
    one = {"enum": keys}
    return {"anyOf": [{"type": "array", "items": one}, one], "description": about}
