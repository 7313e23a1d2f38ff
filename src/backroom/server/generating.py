"""Generated missions, as jobs. One is known by what was asked for, so all who ask share it."""

from collections.abc import Callable
from hashlib import sha256

import msgspec

from backroom.engine.game import AnyGame
from backroom.engine.hooks.generator import Specification
from backroom.server.designer.job_queue import Job, JobQueue
from backroom.server.designer.results import JobOutput, JobProgress, JobResult, JobStatus
from backroom.tables.model.errors import Conflict

_PACK = "pack.yaml"


class Generation(msgspec.Struct):
    """`name` and `pack`, which is YAML, are null until it is done."""

    code: str
    players: int
    status: JobStatus
    ahead: int
    progress: JobProgress
    name: str | None
    pack: str | None


def _owner(game: AnyGame, spec: Specification) -> str:
    return f"{game.name} {sha256(msgspec.json.encode(spec)).hexdigest()}"


def ask(
    jobs: JobQueue, game: AnyGame, spec: Specification, client: str, rate_limit: Callable[[], None]
) -> Generation:
    """How far it has got. Before starting it, this calls `rate_limit`, which may refuse."""
    job = next(iter(jobs.owned_by(owner := _owner(game, spec))), None)
    if job is None:
        jobs.check_room(job := Job(owner, client, "generate", "", ""))
        rate_limit()
        jobs.start(job, _perform, game, spec)
    elif job.status in ("failed", "cancelled"):
        jobs.forget(job)  # so that asking again tries again
        raise Conflict(job.problem or "It was stopped. Try again.")
    state, output = jobs.state(job), job.output if job.status == "done" else None
    made = (output.result.headline, output.contents[_PACK].decode()) if output else (None, None)
    return Generation(spec.code, spec.players, state.status, state.ahead, state.progress, *made)


def finished_pack(jobs: JobQueue, game: AnyGame, spec: Specification) -> dict[str, bytes]:
    """As the files of an upload."""
    for job in jobs.owned_by(_owner(game, spec)):
        if job.output:
            return {f"{job.output.result.headline}.yaml": job.output.contents[_PACK]}
    raise Conflict("That has not been generated yet. Ask for it at /generate until it is done.")


def _perform(game: AnyGame, spec: Specification, tell: Callable[[JobProgress], None]) -> JobOutput:
    """In a job's own process. It takes every core, since people are waiting, but gives way."""
    from backroom.lab.generating.api import fulfil, usual_workers

    workers = usual_workers()
    made = fulfil(game, spec, workers, lambda now: tell(JobProgress(now.text, now.fraction)))
    return JobOutput(JobResult(made.name), {_PACK: made.text.encode()})
