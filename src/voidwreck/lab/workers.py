"""Where numbered jobs run: in this process, in a pool of others, or on a cluster."""

import os
import signal
from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from multiprocessing import active_children
from typing import TypeVar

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
    numbers, others = iter(range(1, count + 1)), set(active_children())
    # Ctrl-C is for the parent alone, which stops the workers as it leaves.
    pool = ProcessPoolExecutor(jobs, None, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    pending: set[Future[T]] = set()
    try:
        while True:
            room = jobs * QUEUED_PER_WORKER - len(pending)
            pending.update(pool.submit(job, number) for number in islice(numbers, room))
            if not pending:
                return
            done, pending = wait(pending, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    except BrokenProcessPool:
        raise VoidwreckError("A worker process was killed, perhaps for lack of memory.") from None
    finally:
        for worker in set(active_children()) - others if pending else ():
            worker.terminate()
        pool.shutdown(cancel_futures=True)
