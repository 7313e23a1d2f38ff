"""The designer's long jobs: whose they are, their bounds, and the end of their processes."""

import asyncio
import os
import time
from contextlib import suppress

import psutil
import pytest

from backroom import lab
from backroom.bots.processes import Pool
from backroom.engine.packs.loader import read_pack, starter
from backroom.server.designer import job_process, job_queue
from backroom.server.designer.job_queue import Job, JobQueue
from backroom.server.designer.results import JobOutput, JobProgress, JobResult
from backroom.server.rate_limits import TooFast
from backroom.tables.model.errors import Conflict, NotFound
from tests.server.processes import eventually, serving
from tests.server.running import SHIPPED, TIME_LIMIT, ok, refusal, running, web_client
from tests.server.test_designer import upload

JOBS = "/api/designer/jobs"
SCORE = starter(SHIPPED["blades"]).replace("The Bell", "<script>alert(1)</script>").encode()


def start(web, pack=SCORE, **work):
    ok(web.get(JOBS))
    return web.post(JOBS, json=upload({"my.yaml": pack}) | {"work": work})


def latest(web):
    return ok(web.get(JOBS))["jobs"][-1]


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.slow
def test_a_job_is_checked_first_and_its_report_is_inert_and_its_starters_alone(tmp_path):
    with running(tmp_path, SHIPPED) as web, web_client(str(web.base_url)) as other:
        vary = [{"path": "obstacles.The claper.segments", "low": 4, "high": 8}]
        for answer, reason in (
            (start(web, SCORE + b"nme: x", kind="print"), "did you mean 'name'?"),
            (start(web, kind="simulate", players=[9]), "takes 1 to 6 players"),
            (start(web, kind="simulate", games=10_001), "less than or equal to 10000"),
            (start(web, kind="tune", vary=vary, target=0.5), "did you mean 'The clapper'?"),
        ):
            assert (refusal(answer)[0], reason in refusal(answer)[1]) == (422, True)
        body = upload({"my.yaml": SCORE}) | {"work": {"kind": "print"}}
        assert refusal(other.post(JOBS, json=body))[0] == 403  # with no cookie, it could not read

        path = f"{JOBS}/{ok(start(web, kind='simulate', games=6, seed=3))['id']}"
        result = eventually(lambda: latest(web)["result"])
        pack = read_pack(SHIPPED["blades"], SCORE, "my.yaml")
        said = [result["headline"], *(each["text"] for each in result["findings"])]
        assert said == lab.simulate("blades", games=6, seed=3, pack=pack).findings()
        report = web.get(f"{path}/files/report.html")
        policy = report.headers["Content-Security-Policy"]
        assert policy.startswith("sandbox allow-same-origin; default-src 'none';")
        assert "script" not in policy
        assert "<script" not in report.text
        assert "&lt;script&gt;" in report.text
        assert refusal(web.get(f"{path}/files/other.html"))[0] == 404

        assert ok(other.get(JOBS))["jobs"] == []
        assert refusal(other.get(f"{path}/files/report.html"))[0] == 404
        assert refusal(other.delete(path))[0] == 404
        assert ok(web.delete(path))["status"] == "done"


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has no niceness")
@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_no_process_outlives_a_cancel_or_the_server(tmp_path, ending):
    with serving(f"sqlite:///{tmp_path / 'tables.db'}") as (process, web):
        server = psutil.Process(process.pid)

        def begin():
            job = ok(start(web, kind="simulate", games=10_000))
            eventually(lambda: latest(web)["progress"]["fraction"])
            nicest = min(19, server.nice() + job_process.NICENESS)
            own = [each for each in server.children(recursive=True) if each.nice() == nicest]
            assert own
            return job, own

        if ending == "kill":
            job, own = begin()
            assert refusal(start(web, kind="simulate"))[0] == 409
            assert ok(web.delete(f"{JOBS}/{job['id']}"))["status"] == "cancelled"
            if server.nice() < 17:  # or the table's workers are as nice as a job's
                eventually(lambda: all(map(is_gone, own)))
        begin()
        everyone = server.children(recursive=True)
        getattr(process, ending)()
        process.wait(TIME_LIMIT)
        eventually(lambda: all(map(is_gone, everyone)))


def wait_in_a_pool(tell):
    pool = Pool(1)
    worker = pool.submit(os.getpid).result()
    pool.submit(time.sleep, 600)
    tell(JobProgress(f"{os.getpid()} {worker}"))
    time.sleep(600)


def die(tell):
    os._exit(9)


def fail(tell):
    raise KeyError("a secret")


@pytest.mark.slow
def test_a_jobs_own_workers_end_with_it():
    async def cancel_it():
        told = asyncio.Queue()
        task = asyncio.create_task(job_process.run(wait_in_a_pool, (), told.put_nowait))
        text = (await asyncio.wait_for(told.get(), TIME_LIMIT)).text
        processes = [psutil.Process(int(pid)) for pid in text.split()]
        task.cancel()
        await asyncio.wait([task])
        return processes

    own, worker = asyncio.run(cancel_it())
    assert not own.is_running()
    eventually(lambda: is_gone(worker))


@pytest.mark.slow
@pytest.mark.parametrize(("work", "reason"), [(die, "lack of memory"), (fail, "log has the cause")])
def test_a_death_or_a_bug_is_told_plainly(work, reason, caplog):
    with pytest.raises(job_process.JobFailed, match=reason) as raised:
        asyncio.run(job_process.run(work, (), print))
    assert "a secret" not in str(raised.value)
    assert ("a secret" in caplog.text) == (work is fail)


@pytest.fixture
def in_queue(monkeypatch):
    """Runs a test on a queue whose work is a coroutine, with no process."""
    monkeypatch.setattr(job_process, "run", lambda work, args, tell: work(*args))

    async def run(test):
        queue = JobQueue()
        try:
            await asyncio.wait_for(test(queue), TIME_LIMIT)
        finally:
            await queue.close()

    return lambda test: asyncio.run(run(test))


def queued(queue, owner, draft="", kind="simulate", size=None):
    """With no `size`, it never ends."""

    async def work():
        if size is None:
            await asyncio.Event().wait()
        return JobOutput(JobResult("Done."), {"file": bytes(size)})

    queue.start(job := Job(owner, owner, kind, draft, ""), work)
    return job


async def until(look):
    while not look():
        await asyncio.sleep(0.001)


def test_the_queue_is_bounded_and_printing_does_not_wait_for_the_lab(in_queue):
    async def test(queue):
        jobs = [queued(queue, "ann", draft) for draft in "abcd"]
        with pytest.raises(Conflict):
            queued(queue, "ann", "a")
        with pytest.raises(TooFast):
            queued(queue, "ann", "e")
        printing = queued(queue, "bob", kind="print", size=1)
        await until(lambda: printing.status == "done")
        assert [(x.status, queue.state(x).ahead) for x in jobs[:2]] == [
            ("running", 0),
            ("waiting", 1),
        ]
        for owner in "wxyz":
            queued(queue, owner)
        with pytest.raises(TooFast):
            queued(queue, "cy")
        await queue.cancel(jobs[1])
        await asyncio.gather(queue.cancel(jobs[0]), queue.cancel(jobs[0]))
        await until(lambda: jobs[2].status == "running")
        assert [x.status for x in jobs] == ["cancelled", "cancelled", "running", "waiting"]

    in_queue(test)


def test_a_job_stops_at_its_time_limit_and_is_forgotten_in_the_end(in_queue, monkeypatch):
    monkeypatch.setattr(job_queue, "TIME_LIMIT", 0.0)
    monkeypatch.setattr(job_queue, "KEPT_SECONDS", 0.0)

    async def test(queue):
        job = queued(queue, "ann")
        await until(lambda: not queue.owned_by("ann"))
        assert (job.status, "limit of 0 minutes" in job.problem) == ("failed", True)
        with pytest.raises(NotFound):
            queue.find("ann", job.id)

    in_queue(test)


def test_a_result_gives_way_to_its_successor_and_the_oldest_to_the_limit(in_queue, monkeypatch):
    monkeypatch.setattr(job_queue, "KEPT_BYTES", 25)

    async def test(queue):
        kept = []
        for draft in "aabc":
            job = queued(queue, "ann", draft, size=10)
            await until(lambda job=job: job.status == "done")
            kept.append("".join(each.draft for each in queue.owned_by("ann")))
        assert kept == ["a", "a", "ab", "bc"]

    in_queue(test)
