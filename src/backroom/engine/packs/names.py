"""The names in a pack: their type, their keys, and the checks that every game makes of them."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Protocol, TypeVar

from msgspec import Meta

from backroom.engine import limits
from backroom.engine.caches import SHARED_BUDGET
from backroom.engine.errors import Place, did_you_mean
from backroom.engine.game import Problem
from backroom.engine.packs import yaml_reader

Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]  # one line of text

# Cached, since rules look names up at every move. Unvalidated text uses the uncached function.
as_key = SHARED_BUDGET.cache(lambda key, text: 4 * (len(key) + len(text)))(yaml_reader.as_key)


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def by_key(entries: Iterable[N]) -> dict[str, N]:
    return {as_key(each.name): each for each in entries}


def check_known(
    at: Place, kind: str, name: str | None, among: Iterable[str | Named]
) -> Iterator[Problem]:
    """Yield a problem if `name` is given and is not in `among`."""
    names = [each if isinstance(each, str) else each.name for each in among]
    if name is not None and as_key(name) not in map(as_key, names):
        yield at, did_you_mean(kind, name, names)


def check_unique(holder: object, at: Place, *lists: str) -> Iterator[Problem]:
    """A problem for each entry of these lists that has the name of an earlier one."""
    seen = set()
    for name in lists:
        for n, each in enumerate(getattr(holder, name)):
            if as_key(each.name) in seen:
                yield (*at, name, n), f"The name {each.name!r} is used twice. Rename one."
            seen.add(as_key(each.name))
