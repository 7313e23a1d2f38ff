"""What each kind of job does, in its own process. The server's imports neither lab nor Typst."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any, NamedTuple

from backroom.bots.processes import usable_cores
from backroom.engine import BackroomError, new_match
from backroom.engine.packs.paths import find_path
from backroom.engine.words import listed, percent, plural
from backroom.server.designer import editing
from backroom.server.designer.own_pack import OwnPack
from backroom.server.designer.preview import label_of
from backroom.server.designer.requests import (
    LabWork,
    LoopholesWork,
    PrintWork,
    SimulateWork,
    TuneWork,
    Work,
)
from backroom.server.designer.results import JobFile, JobFinding, JobOutput, JobProgress, JobResult
from backroom.tables.model.catalog import Games

MOST_WORKERS = 8
REPORT = "report.html"
_NONE = "No loophole was found."
_REPORT_FILE = JobFile(REPORT, "Download the report")

Tell = Callable[[JobProgress], None]


class Subject(NamedTuple):
    own: OwnPack
    tuned_name: str  # for the file that a search writes


def checked(files: Mapping[str, bytes], games: Games, work: Work) -> Subject:
    """Refuses what could only fail later, before it waits in the queue."""
    own = OwnPack.read(files, games)
    if isinstance(work, LabWork):
        for players in work.players or [own.game.default_players]:
            new_match(own.game, players, 0, work.options, own.pack)
    if isinstance(work, TuneWork):
        from backroom.lab.tuning import check_request

        table: dict[str, Any] = {"players": work.players, "options": work.options}
        check_request(own.game, vary=_ranges(work), target=work.target, pack=own.pack, **table)
    return Subject(own, editing.tuned_name(own.main, files))


def perform(subject: Subject, work: Work, tell: Tell) -> JobOutput:
    match work:
        case SimulateWork():
            return _simulate(subject.own, work, tell)
        case LoopholesWork():
            return _find_loopholes(subject.own, work, tell)
        case TuneWork():
            return _tune(subject, work, tell)
        case PrintWork():
            with _without_flags():
                return (_export if work.format == "tabletop" else _print)(subject.own, work, tell)


def _lab_arguments(own: OwnPack, work: LabWork) -> dict[str, Any]:
    """One core is left to the tables."""
    workers = min(max(1, usable_cores() - 1), MOST_WORKERS)
    return {"pack": own.pack, "workers": workers} | work.model_dump(include={*LabWork.model_fields})


def _simulate(own: OwnPack, work: SimulateWork, tell: Tell) -> JobOutput:
    from backroom.lab import simulate

    def progress(done: int) -> None:
        tell(JobProgress(f"Played {done:,} of {work.games:,} games", done / work.games))

    report = simulate(own.game, games=work.games, progress=progress, **_lab_arguments(own, work))
    result = _lab_result(report.findings(), report.seed)
    return JobOutput(result, {REPORT: report.html().encode()})


def _lab_result(lines: list[str], seed: int) -> JobResult:
    findings = [JobFinding(line) for line in lines[1:]]
    return JobResult(lines[0], findings, [f"Seed {seed}."], [_REPORT_FILE], REPORT)


def _find_loopholes(own: OwnPack, work: LoopholesWork, tell: Tell) -> JobOutput:
    from backroom.lab.loopholes import find_loopholes

    report = find_loopholes(
        own.game,
        games=work.games,
        progress=lambda now: tell(JobProgress(now.stage, now.done / max(1, now.total))),
        **_lab_arguments(own, work),
    )
    contents, found = {REPORT: report.html().encode()}, []
    for n, each in enumerate(report.loopholes, 1):
        if save := each.save and f"loophole-{n}.json":
            contents[save] = each.save
        detail = (
            f"With {plural(each.players, 'player')} it wins {percent(each.rate)} of games "
            f"({percent(each.low)} to {percent(each.high)}), "
            f"where honest play wins {percent(each.baseline)} of the same games."
        )
        found.append(JobFinding(each.strategy, detail, save or None))
    shown = [f"Loophole: {each.strategy}" for each in report.loopholes]
    told = [x.removeprefix(_NONE) for x in report.findings() if not any(y in x for y in shown)]
    headline = f"{plural(len(found), 'loophole')} found." if found else _NONE
    notes = [*map(str.strip, told), f"Seed {report.seed}."]
    return JobOutput(JobResult(headline, found, notes, [_REPORT_FILE], REPORT), contents)


def _ranges(work: TuneWork) -> dict[str, str]:
    return {each.path: f"{each.low}..{each.high}" for each in work.vary}


def _tune(subject: Subject, work: TuneWork, tell: Tell) -> JobOutput:
    from backroom.lab.tuning import tune

    own = subject.own
    tuning = tune(
        own.game,
        vary=_ranges(work),
        target=work.target,
        games=work.games,
        progress=lambda now: tell(JobProgress(now.stage, now.played / max(1, now.most))),
        **_lab_arguments(own, work),
    )
    lines = tuning.findings()
    for each in work.vary:  # in the words that the page's list uses
        at = find_path(own.game, own.pack, each.path)
        lines = [line.replace(at.text, f"“{label_of(at)[0]}”") for line in lines]
    result, contents = _lab_result(lines, tuning.seed), {REPORT: tuning.html().encode()}
    if tuning.changes:
        contents[subject.tuned_name] = tuning.pack_text(editing.base_name(own)).encode()
        result.files.insert(0, JobFile(subject.tuned_name, "Download the change"))
        result.values.update(tuning.changes)
    return JobOutput(result, contents)


@contextmanager
def _without_flags() -> Iterator[None]:
    """A refusal names the command's flags, which the page does not have."""
    try:
        yield
    except BackroomError as error:
        said = str(error).replace("with --only", "under “Parts”")
        raise BackroomError(said.replace("--font", "the command backroom print --font")) from None


def _print(own: OwnPack, work: PrintWork, tell: Tell) -> JobOutput:
    from backroom.printing import print_pack

    printed = print_pack(
        own.game,
        own.pack,
        paper=work.format,
        parts=work.parts,
        backs=work.backs,
        progress=lambda done, total: tell(JobProgress("Typesetting", done / max(1, total))),
    )
    name, paper = _named(own, ".pdf"), "A4" if work.format == "a4" else "US Letter"
    cards = f", with {plural(printed.cards, 'card')}" if printed.cards else ""
    headline = f"{plural(printed.pages, 'page')} of {paper}{cards}."
    notes = ["Print at 100% or “actual size”, so that cards and maps keep their sizes."]
    if printed.continued:
        notes.append(f"Too long for a card, and so on a page too: {listed(printed.continued)}.")
    sections = []
    for each in printed.sections:
        pages = f"pages {each.first} to " if each.last > each.first else "page "
        sections.append(JobFinding(f"{each.part.capitalize()}, {pages}{each.last}. {each.advice}"))
    result = JobResult(headline, sections, notes, [JobFile(name, "Download the PDF")])
    return JobOutput(result, {name: printed.pdf})


def _export(own: OwnPack, work: PrintWork, tell: Tell) -> JobOutput:
    from backroom.printing import tabletop_files

    tell(JobProgress("Drawing the cards"))
    place = work.images_at.strip().strip('"')
    is_url = re.match(r"(?i)(https?|file)://", place)
    images_at = place if is_url or not place else f"file:///{place.lstrip('/')}"
    files = tabletop_files(own.game, own.pack, images_at=images_at)
    *images, saved = files
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    name = _named(own, "-tabletop.zip")
    result = JobResult(
        f"A saved object and {plural(len(images), 'picture')}, for Tabletop Simulator.",
        [
            JobFinding(f"Unzip the download, and put its pictures in {place or 'any folder'}."),
            JobFinding(f"Copy {saved} into Tabletop Simulator’s folder Saves/Saved Objects."),
            JobFinding("In a game, choose Objects, then Saved Objects."),
        ],
        ["This export follows the program’s manual, and has not been tried in the program."],
        [JobFile(name, "Download the decks")],
    )
    return JobOutput(result, {name: packed.getvalue()})


def _named(own: OwnPack, ending: str) -> str:
    stem = "".join(x if x.isalnum() or x in " -" else "_" for x in PurePath(own.main).stem)
    return (stem[:100] or "pack") + ending
