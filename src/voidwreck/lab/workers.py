"""Where numbered jobs run: in this process, in a pool of others, or on a cluster."""

import os
import signal
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from itertools import islice
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from voidwreck.engine.errors import VoidwreckError

T = TypeVar("T")

QUEUED_PER_WORKER = 3
"""Enough to keep a worker busy, and few enough that memory does not grow with the batch."""


def cores() -> int:
    """Those that this process may use."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def run(
    job: Callable[[int], T], count: int, jobs: int = 1, cluster: str | None = None
) -> Generator[T, None, None]:
    """The results of `job(1)` to `job(count)`, as they finish. Closing it stops the work."""
    if cluster is not None:
        from voidwreck.lab.cluster import run_on

        yield from run_on(cluster, job, count)
    elif min(jobs, count) <= 1:
        yield from map(job, range(1, count + 1))
    else:
        yield from _pooled(job, count, min(jobs, count))


def _pooled(job: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """A pipe to each worker.

    The standard pools share one, and wait for ever on a worker stopped halfway through a result.
    """
    numbers = iter(range(1, count + 1))
    workers: dict[Any, Process] = {}
    try:
        for _ in range(jobs):
            ours, theirs = Pipe()
            with theirs:
                worker = Process(target=_work, args=(job, theirs, ours), daemon=True)
                worker.start()
                workers[ours] = worker
        for pipe in islice([*workers] * QUEUED_PER_WORKER, count):
            _ask(pipe, next(numbers))
        while count:
            for pipe in wait(workers):
                result = _receive(pipe)
                if number := next(numbers, None):
                    _ask(pipe, number)
                count -= 1
                yield result
    finally:
        for worker in workers.values():
            worker.kill()
        for pipe, worker in workers.items():
            worker.join()
            pipe.close()


def _ask(pipe: Any, number: int) -> None:
    # A worker that has died is found out when its answer is read.
    with suppress(OSError):
        pipe.send(number)


def _receive(pipe: Any) -> Any:
    try:
        result, error = pipe.recv()
    except (EOFError, OSError):
        raise VoidwreckError("A worker process was killed, perhaps for lack of memory.") from None
    if error is not None:
        raise error
    return result


def _work(
    job: Callable[[int], T], pipe: "Connection[Any, Any]", parents_end: "Connection[Any, Any]"
) -> None:
    # Ctrl-C is for the parent alone, which stops the workers as it leaves.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Left open, it would keep this worker waiting after the parent is killed.
    parents_end.close()
    with suppress(EOFError, OSError):
        while True:
            number = pipe.recv()
            try:
                answer: tuple[T | None, Exception | None] = job(number), None
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                answer = None, error
            pipe.send(answer)
