"""What an ES module imports, declares and exports."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from urllib.parse import urljoin

from tree_sitter import Node, Query, QueryCursor

from backroom.server.assets.javascript import LANGUAGE, parse

NAMESPACE = "*"
_SPECIAL = Query(
    LANGUAGE,
    """
    (call_expression function: (import) arguments: (arguments . (_) @specifier))
    (meta_property) @meta
    (variable_declaration) @unusual
    (hash_bang_line) @unusual
    (import_attribute) @unusual
    (namespace_export) @unusual
    (import_clause (identifier) @unusual)
    (export_statement ["default" "*"] @unusual)
    """,
)


@dataclass
class Module:
    """Other modules are named by their paths."""

    requires: list[str] = field(default_factory=list)  # by static imports, in order
    lazy: list[str] = field(default_factory=list)  # by `import("...")`
    declared: set[str] = field(default_factory=set)  # at its top level
    # By local name: a module and its export, or NAMESPACE.
    imports: dict[str, tuple[str, str]] = field(default_factory=dict)
    # By exported name: another module and its export, or "" and a local name.
    exports: dict[str, tuple[str, str]] = field(default_factory=dict)
    plain: bool = True  # the above says all, so it can be bundled


@lru_cache(maxsize=2048)
def read(path: str, source: bytes) -> Module:
    tree, module = parse(source), Module()
    special = QueryCursor(_SPECIAL).captures(tree)
    module.plain = not tree.has_error and "unusual" not in special
    for node in special.get("specifier", []):
        if node.type == "string":
            module.lazy.append(resolve(path, node))
        elif not text(node).startswith("`/"):  # it may be relative to the module
            module.plain = False
    module.lazy.sort()
    if any(text(node.parent) != "import.meta.url" for node in special.get("meta", [])):
        module.plain = False
    for statement in tree.named_children:
        _read_statement(module, path, statement)
    return module


def text(node: Node | None) -> str:
    return ((node and node.text) or b"").decode(errors="replace")


def resolve(path: str, specifier: Node) -> str:
    name = text(specifier)[1:-1]
    return urljoin(path, name) if name.startswith(("./", "../")) else name


def _read_statement(module: Module, path: str, statement: Node) -> None:
    other = ""
    if source := statement.child_by_field_name("source"):
        module.requires.append(other := resolve(path, source))
    if statement.type not in ("import_statement", "export_statement"):
        module.declared.update(_declared(statement))
    elif declaration := statement.child_by_field_name("declaration"):
        for name in _declared(declaration):
            module.declared.add(name)
            module.exports[name] = "", name
    else:
        for node in _descendants(statement):
            name = text(node.child_by_field_name("name"))
            alias = text(node.child_by_field_name("alias")) or name
            if node.type == "import_specifier":
                module.imports[alias] = other, name
            elif node.type == "namespace_import":
                module.imports[text(node.named_children[-1])] = other, NAMESPACE
            elif node.type == "export_specifier":
                module.exports[alias] = other, name


def _descendants(node: Node) -> Iterator[Node]:
    for child in node.named_children:
        yield child
        yield from _descendants(child)


def _declared(node: Node | None) -> Iterator[str]:
    """The names that a declaration, or a pattern in it, binds."""
    if node is None:
        return
    if node.type in ("identifier", "shorthand_property_identifier_pattern"):
        yield text(node)
    elif node.type in ("lexical_declaration", "object_pattern", "array_pattern", "rest_pattern"):
        for child in node.named_children:
            yield from _declared(child)
    elif node.type.endswith(("_declaration", "_declarator")):
        yield from _declared(node.child_by_field_name("name"))
    elif node.type.endswith("assignment_pattern"):
        yield from _declared(node.child_by_field_name("left"))
    elif node.type == "pair_pattern":
        yield from _declared(node.child_by_field_name("value"))
