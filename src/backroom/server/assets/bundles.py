"""Joins ES modules that are always loaded together, so that a page needs few requests.

A bundle is its modules one after another, in one scope. Each top-level name gets its module's
number, as in `draw$12`, wherever that module uses the name, so no scope has to be worked out.
A bundle is served at the URL of one of its modules. The URLs of the others export from it, so
each module runs once, however it is imported.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from tree_sitter import Node

from backroom.server.assets import javascript, modules
from backroom.server.assets.modules import NAMESPACE, Module

KIT = "/static/kit.js"


class Bundles:
    def __init__(
        self,
        sources: Mapping[str, bytes],
        entries: Sequence[str],
        own: tuple[str, ...],
        url_of: Callable[[str], str],
    ) -> None:
        """`entries` are what pages start from. Only modules under `own` are bundled, as other code
        may rely on a function's name. `url_of` gives the URL of a path."""
        self._sources, self._url_of = sources, url_of
        self._modules = {path: modules.read(path, source) for path, source in sources.items()}
        self._numbers = {path: n for n, path in enumerate(sorted(sources))}
        self._members = self._group(entries, self._joinable(own))
        self._hosts = {path: host for host, paths in self._members.items() for path in paths}

    def needed(self, *entries: str) -> list[str]:
        """The paths that a browser fetches to run these modules."""
        found = [each for each in dict.fromkeys(entries) if each in self._modules]
        for path in found:  # it grows on the way
            if path in self._members:
                others = self._bundles_before(path)
            else:
                others = (
                    [self._hosts[path]] if path in self._hosts else self._modules[path].requires
                )
            found += [x for x in dict.fromkeys(others) if x in self._modules and x not in found]
        return found

    def text(self, path: str) -> bytes:
        if path in self._members:
            return self._bundle(path)
        if path in self._hosts:
            return self._facade(path).encode()
        return javascript.minify(self._sources[path])

    def _joinable(self, own: tuple[str, ...]) -> set[str]:
        """A module that is left out keeps out all that import it."""
        paths = {x for x, each in self._modules.items() if each.plain and x.startswith(own)}
        while unfit := {x for x in paths if not self._links(self._modules[x], paths)}:
            paths -= unfit
        return paths

    def _links(self, module: Module, paths: set[str]) -> bool:
        taken = [*module.imports.values(), *(each for each in module.exports.values() if each[0])]
        return (
            paths.issuperset(module.requires)
            and len(set(module.imports.values())) == len(module.imports)  # or two names would merge
            and all(name in (NAMESPACE, *self._modules[other].exports) for other, name in taken)
        )

    def _group(self, entries: Sequence[str], joinable: set[str]) -> dict[str, list[str]]:
        """By the entries that reach them. A later tier takes only what the earlier ones left."""
        lazy = [each for path in sorted(self._modules) for each in self._modules[path].lazy]
        groups: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for tier in ([KIT], entries, lazy):
            reached: dict[str, list[str]] = defaultdict(list)
            for entry in dict.fromkeys(tier):
                for path in self._in_order(entry, set()):
                    reached[path].append(entry)
            for path, by in reached.items():
                if path in joinable:
                    groups[tuple(by)].append(path)
            joinable = joinable - reached.keys()
        return {paths[-1]: paths for paths in groups.values()}

    def _in_order(self, path: str, seen: set[str]) -> Iterable[str]:
        """A module and those that it requires, in the order that a browser runs them."""
        if path in self._modules and path not in seen:
            seen.add(path)
            for other in self._modules[path].requires:
                yield from self._in_order(other, seen)
            yield path

    def _binding(self, path: str, name: str) -> tuple[str, str]:
        """The module that declares what `path` calls `name`, and its name in bundles."""
        other, export = self._modules[path].imports.get(name, ("", ""))
        if export in ("", NAMESPACE):
            return path, f"{name}${self._numbers[path]}"
        return self._exported(other, export)

    def _exported(self, path: str, export: str) -> tuple[str, str]:
        other, name = self._modules[path].exports[export]
        return self._exported(other, name) if other else self._binding(path, name)

    def _exports(self, path: str) -> dict[str, tuple[str, str]]:
        return {export: self._exported(path, export) for export in self._modules[path].exports}

    def _used(self, path: str) -> Iterable[tuple[str, str]]:
        yield from self._exports(path).values()
        for name, (other, export) in self._modules[path].imports.items():
            whole = export == NAMESPACE
            yield from self._exports(other).values() if whole else [self._binding(path, name)]

    def _bundles_before(self, host: str) -> list[str]:
        paths = self._members[host]
        others = [other for path in paths for other in self._modules[path].requires]
        others += [owner for path in paths for owner, _ in self._used(path)]
        return [each for each in dict.fromkeys(self._hosts[x] for x in others) if each != host]

    def _url(self, path: str) -> str:
        return json.dumps(self._url_of(path))

    def _facade(self, path: str) -> str:
        lines = [f"import{self._url(self._hosts[path])};"]
        for export, (owner, name) in self._exports(path).items():
            lines.append(f"export{{{name} as {export}}}from{self._url(self._hosts[owner])};")
        return "".join(lines)

    def _bundle(self, host: str) -> bytes:
        paths = self._members[host]
        used = sorted({each for path in paths for each in self._used(path)})
        head = []
        for other in self._bundles_before(host):
            names = ",".join(name for owner, name in used if self._hosts[owner] == other)
            head.append(f"import{{{names}}}from{self._url(other)};")
        for path in paths:
            for name, (other, export) in self._modules[path].imports.items():
                if export == NAMESPACE:
                    exports = self._exports(other).items()
                    getters = "".join(f"get {x}(){{return {bound}}}," for x, (_, bound) in exports)
                    head.append(
                        f"const {self._binding(path, name)[1]}={{__proto__:null,{getters}}};"
                    )
        offered = [
            name for path in paths for owner, name in self._exports(path).values() if owner in paths
        ]
        offered += [f"{name} as {export}" for export, (_, name) in self._exports(host).items()]
        tail = f"export{{{','.join(dict.fromkeys(offered))}}}"
        return b"\n;".join(["".join(head).encode(), *map(self._body, paths), tail.encode()])

    def _body(self, path: str) -> bytes:
        module, source = self._modules[path], self._sources[path]
        names = {
            name.encode(): self._binding(path, name)[1].encode()
            for name in (*module.declared, *module.imports)
        }

        def edit(node: Node) -> bytes | None:
            kind = node.type
            if kind == "identifier":
                return names.get(source[node.start_byte : node.end_byte])
            if kind.startswith("shorthand_property_identifier"):
                name = source[node.start_byte : node.end_byte]
                return name + b":" + names[name] if name in names else None
            if kind in ("import_statement", "export") or (
                kind == "export_statement" and not node.child_by_field_name("declaration")
            ):
                return b";"
            if kind == "member_expression" and node.children[0].type == "meta_property":
                return f"new globalThis.URL({self._url(path)},import.meta.url).href".encode()
            if kind == "string" and _is_imported(node):
                return self._url(modules.resolve(path, node)).encode()
            return None

        return javascript.printed(source, javascript.parse(source), edit)


def _is_imported(string: Node) -> bool:
    call = string.parent and string.parent.parent
    return bool(call and call.type == "call_expression" and call.children[0].type == "import")
