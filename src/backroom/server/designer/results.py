"""What a job gives, and how it is described to whoever started it."""

from typing import Literal

from msgspec import Struct

JobKind = Literal["simulate", "loopholes", "tune", "print", "generate"]
JobStatus = Literal["waiting", "running", "done", "failed", "cancelled"]


class JobProgress(Struct, frozen=True):
    """`fraction` is null while it cannot be known."""

    text: str = ""
    fraction: float | None = None


class JobFinding(Struct, frozen=True):
    """`save` names the job's file that holds a game which shows it."""

    text: str
    detail: str = ""
    save: str | None = None


class JobFile(Struct, frozen=True):
    name: str
    label: str


class JobResult(Struct, frozen=True):
    """`report` names a file to show in a frame. `values` are a tuned pack's, by PATH."""

    headline: str
    findings: list[JobFinding] = []
    notes: list[str] = []
    files: list[JobFile] = []
    report: str | None = None
    values: dict[str, int | str] = {}


class JobOutput(Struct, frozen=True):
    result: JobResult
    contents: dict[str, bytes] = {}  # of its files, by name


class JobState(Struct):
    """`ahead` counts the jobs that a waiting one is behind. `draft` and `revision` are as sent."""

    id: str
    kind: JobKind
    draft: str
    revision: str
    status: JobStatus
    ahead: int
    progress: JobProgress
    result: JobResult | None
    problem: str | None


class JobList(Struct):
    """`process` changes when the server restarts. With `shared`, it may be one of several."""

    process: str
    shared: bool
    jobs: list[JobState]
