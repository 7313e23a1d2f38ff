"""Validates an untrusted save in a worker process, without decoding its whole log at once.

The end of the log is tested with the match. What comes before it is checked a batch at a time, and
written to a second file as pages that a table can store.
"""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw
from msgspec.json import decode, encode

from backroom.engine import limits, save_format
from backroom.engine.errors import SaveError
from backroom.engine.game import AnyGame
from backroom.engine.log import Data, LogPage, Mark
from backroom.engine.match import AnyMatch
from backroom.engine.save_format import Size
from backroom.engine.saves import validate_import
from backroom.engine.saves.load import restore

PAGE_BYTES = 128_000  # roughly how much is decoded at once
_TAIL = 2  # batches of events, and of inputs, that stay with the match
_SPLIT_DEPTH = 3  # the document, its log, and the log's secrets


class Import(NamedTuple):
    """A validated save. It holds nothing large except the pack."""

    game: str
    tail: bytes  # a `Save` with only the end of the log
    before: Mark  # where that begins
    earlier: Path  # the rest of the log: one `LogPage` on each line
    pages: int
    earlier_size: Size

    def match(self, game: AnyGame) -> tuple[AnyMatch, Any]:
        """The match, with a new seed and the end of its log, and what its host saved with it."""
        save = decode(self.tail, type=save_format.Save)
        match = restore(save.setup, save.snapshot, [], game)
        match.log = validate_import.log_from(self.before, save.log)
        return match, save.host

    def earlier_pages(self) -> Iterator[bytes]:
        with self.earlier.open("rb") as file:
            yield from (line.rstrip(b"\n") for line in file)


class _Log(msgspec.Struct):
    events: list[Raw]
    secrets: dict[str, list[Raw]]
    inputs: list[Raw]


class _Save(msgspec.Struct):
    setup: save_format.Setup
    snapshot: save_format.Snapshot
    log: _Log
    host: Raw = Raw(b"null")


def check(path: Path, games: Mapping[str, AnyGame]) -> Import:
    """Raises `SaveError` if the file is damaged, unplayable or past a limit."""
    save = _read(path.read_bytes())
    if save.setup.game not in games:
        raise SaveError(f"This save is of {save.setup.game[:80]!r}, which is not installed.")
    save.snapshot.seed, game, log = None, games[save.setup.game], save.log
    events, inputs = _batches(log.events), _batches(log.inputs)
    secrets = {seat: deque(own) for seat, own in log.secrets.items()}
    earlier, pages, size, before = path.with_suffix(".pages"), 0, Size(0, 0), Mark()
    with validate_import.as_save_errors(), earlier.open("wb") as file:
        match = validate_import.restored(save.setup, save.snapshot, game)
        for page in _pages(events[:-_TAIL], secrets, inputs[:-_TAIL]):
            validate_import.check_pages(match, before, page)
            file.write((line := encode(page)) + b"\n")
            before = Mark(before.events + len(page.events), before.inputs + len(page.inputs))
            pages, size = pages + 1, size.plus(Size.of(line))
        tail = LogPage(
            _decoded(log.events[before.events :], tuple[str, Data]),
            {seat: _decoded([*own], tuple[int, Data]) for seat, own in secrets.items()},
            _decoded(log.inputs[before.inputs :], list[Any]),
        )
        validate_import.check_pages(match, before, tail)
        match.log = validate_import.log_from(before, tail)
        validate_import.play_trials(
            match, _decoded(log.inputs[:1], list[Any]), whole=not before.events
        )
    host = decode(save.host) if len(save.host) <= limits.MOVE_BYTES else None
    kept = save_format.Save(
        save_format.FORMAT,
        match.setup(),
        match.snapshot(seed=False),
        tail,
        host,
    )
    return Import(game.name, encode(kept), before, earlier, pages, size)


def _read(data: bytes) -> _Save:
    if Size.of(data).share > 1:
        raise SaveError(
            f"This save is larger than the limit of {limits.SAVE_BYTES // 10**6} MB, "
            f"or {limits.SAVE_VALUES:,} values."
        )
    with save_format.decoding():
        whole = decode(save_format.without_bom(data), type=Raw)
        parts = decode(whole, type=dict[str, Raw]) if _starts_with(whole, b"{") else {}
        save_format.check_version(_small(parts.get("version")))
        given, digest = _small(parts.pop("checksum", None)), save_format.new_digest()
        for piece in _canonical_object(parts, 1):
            digest.update(piece)
        save_format.verify_checksum(given, digest.hexdigest())
        return decode(whole, type=_Save)


def _small(value: Raw | None) -> Any:
    return decode(value) if value is not None and len(value) < 100 else None


def _starts_with(value: Raw, bracket: bytes) -> bool:
    return memoryview(value)[:1] == bracket


def _canonical(value: Raw, depth: int) -> Iterator[bytes]:
    """`save_format.canonical` of the value, in pieces."""
    if len(value) > PAGE_BYTES and _starts_with(value, b"["):
        yield b"["
        for number, batch in enumerate(_batches(decode(value, type=list[Raw]))):
            yield b"," * bool(number) + save_format.canonical(_decoded(batch, Any))[1:-1]
        yield b"]"
    elif len(value) > PAGE_BYTES and _starts_with(value, b"{") and depth < _SPLIT_DEPTH:
        yield from _canonical_object(decode(value, type=dict[str, Raw]), depth + 1)
    else:
        yield save_format.canonical(decode(value))


def _canonical_object(parts: dict[str, Raw], depth: int) -> Iterator[bytes]:
    yield b"{"
    for number, key in enumerate(sorted(parts)):
        yield b"," * bool(number) + encode(key) + b":"
        yield from _canonical(parts[key], depth)
    yield b"}"


def _batches(entries: list[Raw]) -> list[list[Raw]]:
    batches, room = list[list[Raw]](), 0
    for entry in entries:
        if room <= 0:
            batches.append([])
            room = PAGE_BYTES
        batches[-1].append(entry)
        room -= len(entry)
    return batches


def _decoded(entries: list[Raw], kind: Any) -> list[Any]:
    return decode(encode(entries), type=list[kind])


def _pages(
    events: list[list[Raw]], secrets: dict[str, deque[Raw]], inputs: list[list[Raw]]
) -> Iterator[LogPage]:
    """Each event goes with its secrets, which are taken out of `secrets`."""
    told = 0
    for batch in events:
        told += len(batch)
        own = {seat: [*islice(_taken(queue, told), len(batch))] for seat, queue in secrets.items()}
        yield LogPage(_decoded(batch, tuple[str, Data]), own, [])
    for batch in inputs:
        yield LogPage([], {}, _decoded(batch, list[Any]))


def _taken(secrets: deque[Raw], up_to: int) -> Iterator[tuple[int, Data]]:
    while secrets and (secret := decode(secrets[0], type=tuple[int, Data]))[0] <= up_to:
        secrets.popleft()
        yield secret
