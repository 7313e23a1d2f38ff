"""Writes the page's TypeScript types from the structs that the server sends: `make types`.

Name games to write only theirs, or `shell` for the server's. With `--check` nothing is written,
and the exit status says whether a file is stale.
"""

import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, get_type_hints

from backroom.engine import find_game, game_names
from backroom.engine.output_schema import output_schemas
from backroom.server import app, openapi, responses

ROOT = Path(__file__).resolve().parent.parent
BIN = ROOT / "node_modules" / ".bin"
FILE = "generated.d.ts"
BANNER = "/** Generated from the Python types by `make types`. Do not edit. */"


def sources() -> Iterator[tuple[str, Path, Sequence[Any]]]:
    answers = [each for _, each in openapi.response_types(app.ROUTERS)]
    sent = dict.fromkeys([*answers, responses.Refusal, *responses.SOCKET_MESSAGES])
    yield "shell", ROOT / "src" / "backroom" / "web" / FILE, list(sent)
    for game in map(find_game, game_names()):
        answers = [get_type_hints(tool).get("return") for tool in game.tools().values()]
        answers += [topic.answer_type for topic in game.topics.values()]
        if types := [each for each in (game.view_type, game.guide_type, *answers) if each]:
            yield game.name, game.folder / "web" / FILE, types


def draft_7(schema: Any) -> Any:
    """json-schema-to-typescript knows tuples in this older form, and `unknown` by its own key."""
    if isinstance(schema, list):
        return [draft_7(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if not schema:
        return {"tsType": "unknown"}
    converted = {
        key: {name: draft_7(field) for name, field in value.items()}
        if key in ("properties", "$defs")
        else draft_7(value)
        for key, value in schema.items()
    }
    if "prefixItems" in converted:
        converted["items"] = converted.pop("prefixItems")
    elif "maxItems" in converted:  # or it would spell out a tuple of each length
        del converted["maxItems"]
    elif converted.get("type") == "object" and not converted.get("properties"):
        converted.setdefault("additionalProperties", {"tsType": "unknown"})
    return converted


def typescript(types: Sequence[Any], path: Path) -> str:
    schemas, definitions = output_schemas(types)
    schema = draft_7({"title": "Sent", "anyOf": list(schemas), "$defs": definitions})
    flags = ["--no-additionalProperties", "--no-format", "--bannerComment", BANNER]
    code = _pipe(json.dumps(schema), BIN / "json2ts", *flags)
    return _pipe(code, BIN / "biome", "format", f"--stdin-file-path={path}")


def _pipe(text: str, *command: str | Path) -> str:
    return subprocess.check_output(command, input=text, encoding="utf-8", cwd=ROOT)


def main(arguments: Sequence[str]) -> None:
    names, stale = set(arguments) - {"--check"}, []
    for name, path, types in sources():
        if names and name not in names:
            continue
        code = typescript(types, path)
        if "--check" not in arguments:
            path.write_text(code, "utf-8")
        elif not path.exists() or path.read_text("utf-8") != code:
            stale.append(str(path.relative_to(ROOT)))
    if stale:
        sys.exit(f"Out of date: {', '.join(stale)}. Run `make types`.")


if __name__ == "__main__":
    main(sys.argv[1:])
