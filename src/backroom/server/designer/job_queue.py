"""The designer's long jobs: a bounded queue, and results that are kept in memory for a while."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from backroom.server.designer import job_process
from backroom.server.designer.results import JobKind, JobOutput, JobProgress, JobState, JobStatus
from backroom.server.rate_limits import TooFast
from backroom.tables.model.errors import Conflict, NotFound

log = logging.getLogger(__name__)

UNFINISHED, UNFINISHED_EACH = 8, 4  # jobs in all, and for one browser or one address
TIME_LIMIT = 30 * 60.0  # seconds of running
KEPT_SECONDS, KEPT_JOBS, KEPT_BYTES = 24 * 3600.0, 200, 100_000_000


@dataclass(eq=False)
class Job:
    owner: str
    client: str
    kind: JobKind
    draft: str
    revision: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    status: JobStatus = "waiting"
    progress: JobProgress = field(default_factory=JobProgress)
    output: JobOutput | None = None
    problem: str | None = None

    @property
    def lane(self) -> str:
        """Printing and generating take seconds, so they do not wait behind the lab's minutes."""
        return self.kind if self.kind in ("print", "generate") else "lab"

    @property
    def size(self) -> int:
        return sum(map(len, self.output.contents.values())) if self.output else 0


class JobQueue:
    """Each lane runs one job at a time, in the order of their arrival."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._unfinished: dict[Job, asyncio.Task[None]] = {}
        self._expiry: dict[Job, asyncio.TimerHandle] = {}  # the finished ones, oldest first
        self._lanes = {lane: asyncio.Lock() for lane in ("lab", "print", "generate")}

    def check_room(self, job: Job) -> None:
        if any(_same_slot(job, each) for each in self._unfinished):
            raise Conflict("That is already under way for this pack. Wait for it, or cancel it.")
        own = [x for x in self._unfinished if x.owner == job.owner or x.client == job.client]
        if len(own) >= UNFINISHED_EACH or len(self._unfinished) >= UNFINISHED:
            raise TooFast("long jobs", 60)

    def start(self, job: Job, work: Callable[..., JobOutput], *args: Any) -> None:
        """It takes the place of its owner's last job of that kind for that draft."""
        self.check_room(job)
        for each in [each for each in self._expiry if _same_slot(job, each)]:
            self.forget(each)
        self._jobs[job.id] = job
        task = self._unfinished[job] = asyncio.create_task(self._run(job, work, args))
        task.add_done_callback(lambda _: self._keep(job))

    def find(self, owner: str, job_id: str) -> Job:
        """Someone else's job cannot be told from none."""
        if (job := self._jobs.get(job_id)) is None or job.owner != owner:
            raise NotFound("This browser has no such job here. It may have expired: run it again.")
        return job

    def owned_by(self, owner: str) -> list[Job]:
        return [job for job in self._jobs.values() if job.owner == owner]

    def state(self, job: Job) -> JobState:
        lane = [each for each in self._unfinished if each.lane == job.lane]
        ahead = lane.index(job) if job in lane else 0
        result = job.output.result if job.output else None
        about = job.id, job.kind, job.draft, job.revision
        return JobState(*about, job.status, ahead, job.progress, result, job.problem)

    async def cancel(self, job: Job) -> None:
        """Returns once its process has ended. A finished job stays as it is."""
        if task := self._unfinished.get(job):
            if not task.cancelling():
                task.cancel()
            await asyncio.wait([task])

    async def close(self) -> None:
        await asyncio.gather(*map(self.cancel, list(self._unfinished)))
        for job in list(self._expiry):
            self.forget(job)

    async def _run(self, job: Job, work: Callable[..., JobOutput], args: tuple[Any, ...]) -> None:
        def tell(progress: JobProgress) -> None:
            job.progress = progress

        try:
            async with self._lanes[job.lane], asyncio.timeout(TIME_LIMIT):
                job.status = "running"
                job.output = await job_process.run(work, args, tell)
        except TimeoutError:
            limit = f"{TIME_LIMIT / 60:g} minutes"
            job.problem = f"It was stopped at the limit of {limit}. Ask for less, and try again."
        except job_process.JobFailed as error:
            job.problem = str(error)
        except Exception:
            log.exception("A designer’s job could not be started.")
            job.problem = "The server could not start it. Its log has the cause."

    def _keep(self, job: Job) -> None:
        del self._unfinished[job]
        job.status = "done" if job.output else "failed" if job.problem else "cancelled"
        kept = self._expiry
        kept[job] = asyncio.get_running_loop().call_later(KEPT_SECONDS, self.forget, job)
        while len(kept) > KEPT_JOBS or sum(each.size for each in kept) > KEPT_BYTES:
            self.forget(next(iter(kept)))

    def forget(self, job: Job) -> None:
        self._expiry.pop(job).cancel()
        del self._jobs[job.id]


def _same_slot(one: Job, other: Job) -> bool:
    return (one.owner, one.draft, one.kind) == (other.owner, other.draft, other.kind)
