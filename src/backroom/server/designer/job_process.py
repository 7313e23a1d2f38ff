"""Runs one job in a low-priority process, which ends with its caller or with the server."""

import asyncio
import logging
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from backroom.engine import BackroomError
from backroom.server.designer.results import JobOutput, JobProgress
from backroom.tables.runtime.worker_pool import dumps

log = logging.getLogger(__name__)

NICENESS = 5  # below the bots' searches, which a table waits for
OUTPUT_BYTES = 50_000_000
_PROGRESS_GAP = 0.2  # seconds

Tell = Callable[[JobProgress], None]


class JobFailed(BackroomError):
    """Its message is for whoever started the job."""


async def run(work: Callable[..., JobOutput], args: tuple[Any, ...], tell: Tell) -> JobOutput:
    """`work(*args, tell)`. If the caller is cancelled, the process is gone before that is raised.

    The workers that the process starts are a `Pool`'s, so they end when it does.
    """
    context, loop = multiprocessing.get_context("spawn"), asyncio.get_running_loop()
    ours, theirs = context.Pipe()
    process = context.Process(target=_main, args=(theirs,))
    # Its own threads, since they block for as long as the job runs, and moves use the shared ones.
    threads = ThreadPoolExecutor(2, thread_name_prefix="job")
    started = threads.submit(_start, process, theirs)

    def converse() -> JobOutput | str | None:
        started.result()
        with ours, suppress(EOFError, OSError):
            ours.send_bytes(dumps((work, args)))
            while isinstance(message := ours.recv(), JobProgress):
                loop.call_soon_threadsafe(tell, message)
            if isinstance(message, RuntimeError):
                log.error("A designer’s job failed.\n%s", message)
                return "Something went wrong in Backroom. The server’s log has the cause."
            return message if isinstance(message, JobOutput) else str(message)
        return None

    def end() -> None:
        if not started.exception():
            process.kill()
            process.join()

    try:
        answer = await loop.run_in_executor(threads, converse)
    finally:
        ended = loop.run_in_executor(threads, end)
        threads.shutdown(wait=False)
        await asyncio.shield(ended)
    if isinstance(answer, JobOutput):
        return answer
    raise JobFailed(answer or "Its process was stopped, perhaps for lack of memory. Try again.")


def _start(process: BaseProcess, theirs: Connection) -> None:
    with theirs:
        process.start()
    if hasattr(os, "setpriority") and process.pid:  # from here, so that its imports give way too
        with suppress(OSError):
            own = os.getpriority(os.PRIO_PROCESS, 0)
            os.setpriority(os.PRIO_PROCESS, process.pid, own + NICENESS)


def _main(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's
    threading.Thread(target=_exit_with_server, daemon=True).start()
    told = 0.0

    def tell(progress: JobProgress) -> None:
        nonlocal told
        if (now := time.monotonic()) > told + _PROGRESS_GAP:
            told = now
            pipe.send(progress)

    try:
        work, args = pickle.loads(pipe.recv_bytes())
        output = work(*args, tell)
        if sum(map(len, output.contents.values())) > OUTPUT_BYTES:
            raise JobFailed(f"The result is larger than the limit of {OUTPUT_BYTES // 10**6} MB.")
        pipe.send(output)
    except BackroomError as error:
        pipe.send(str(error))
    except Exception:
        pipe.send(RuntimeError(traceback.format_exc()))


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
