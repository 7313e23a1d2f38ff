"""Writing to `State.downtime`: what each scoundrel has done, and work that takes stages."""

from typing import Any, TypeVar

from msgspec.structs import replace

from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.downtime import Done, Record

T = TypeVar("T")

_LATEST = 6
_BLANK = Record()
_NEWCOMER = Record(newcomer=True, indulged=True)


def amend(m: BladesMatch, **changes: Any) -> None:
    m.state.downtime = replace(m.state.downtime, **changes)


def new_id(m: BladesMatch, prefix: str) -> str:
    amend(m, made=m.state.downtime.made + 1)
    return f"{prefix}{m.state.downtime.made}"


def without(entries: dict[str, T], key: str) -> dict[str, T]:
    return {each: entry for each, entry in entries.items() if each != key}


def of(m: BladesMatch, seat: str) -> Record:
    """Someone who joins during the activities has none of their own (DT3)."""
    d = m.state.downtime
    return d.records.get(m.state.sheets[seat].name, _NEWCOMER if d.under_way else _BLANK)


def write(m: BladesMatch, seat: str, **changes: Any) -> None:
    written = {m.state.sheets[seat].name: replace(of(m, seat), **changes)}
    amend(m, records=m.state.downtime.records | written)


def remember(m: BladesMatch, seat: str, outcome: Done) -> None:
    write(m, seat, latest=(*of(m, seat).latest, outcome)[-_LATEST:])


def use_up(m: BladesMatch, what: str) -> None:
    amend(m, used=(*m.state.downtime.used, what))


def renamed(m: BladesMatch, old: str, new: str) -> None:
    """A scoundrel's activities, projects, designs and rituals follow a change of name."""
    d = m.state.downtime

    def swapped(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if name == old else name for name in names)

    amend(
        m,
        records={new if name == old else name: x for name, x in d.records.items()},
        owed=swapped(d.owed),
        tapped=swapped(d.tapped),
        projects={k: replace(x, owner=new) if x.owner == old else x for k, x in d.projects.items()},
        designs={k: replace(x, known_by=swapped(x.known_by)) for k, x in d.designs.items()},
        rituals={k: replace(x, known_by=swapped(x.known_by)) for k, x in d.rituals.items()},
    )


def stages_done(m: BladesMatch, work: str) -> tuple[int, ...]:
    return m.state.downtime.stages.get(work, ())


def advance_stage(m: BladesMatch, work: str, stages: int, result: int = 0) -> tuple[int, ...]:
    """Put one activity into work that takes several. Gives every result once it is finished."""
    begun, results = m.state.downtime.stages, (*stages_done(m, work), result)
    finished = len(results) >= stages
    amend(m, stages=without(begun, work) if finished else begun | {work: results})
    return results if finished else ()
