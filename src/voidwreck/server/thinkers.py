"""Worker processes for long thoughts, such as the planner's, so that the server stays free."""

import multiprocessing
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from voidwreck.lab.workers import cores

T = TypeVar("T")

MOST_WORKERS = min(4, max(2, cores()))
"""At least two, so that one long thought delays no other game's."""
PATIENCE = 120.0
"""Seconds after which a worker is taken to hang."""
IDLE_SECONDS = 600.0
"""A worker with nothing to do for this long leaves, and gives its memory back."""
_MOST_WAITING = 1024
_GLANCE = 0.1


class ThinkerError(Exception):
    """A job raised an error, whose traceback this quotes, or its worker hung or kept dying."""


class Worker:
    """It starts its process when it needs one."""

    def __init__(self) -> None:
        self.process: BaseProcess | None = None

    def run(
        self,
        job: Callable[[], T],
        patience: float | None = None,
        unwanted: threading.Event | None = None,
    ) -> T:
        # The process may have left or been killed since its last job, which deserves another.
        for _ in range(2):
            with suppress(EOFError, OSError):
                return self._run(job, patience or PATIENCE, unwanted or threading.Event())
            self._stop()
        raise ThinkerError("Its worker process died twice.")

    def _run(self, job: Callable[[], T], patience: float, unwanted: threading.Event) -> T:
        if unwanted.is_set():
            raise ThinkerError("Nobody wants the answer.")
        if self.process is None:
            self._start()
        self._pipe.send(job)
        deadline = time.monotonic() + patience
        while not self._pipe.poll(min(patience, _GLANCE)):
            if unwanted.is_set() or time.monotonic() > deadline:
                self._stop()
                raise ThinkerError(f"No answer came in {patience:g} seconds, or while wanted.")
        answer: T | ThinkerError = self._pipe.recv()
        if isinstance(answer, ThinkerError):
            raise answer
        return answer

    def _start(self) -> None:
        # A fork would inherit the server's sockets, its database and its threads' locks.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=[theirs], daemon=True)
            process.start()
        self.process = process

    def _stop(self) -> None:
        process, self.process = self.process, None
        if process is not None:
            process.kill()
            process.join()
            self._pipe.close()


def _serve(pipe: "Connection[Any, Any]") -> None:
    """It ends with the server, however that does, since the pipe then closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while pipe.poll(IDLE_SECONDS):
            job = pipe.recv()
            try:
                answer = job()
            except Exception:
                answer = ThinkerError(traceback.format_exc())
            pipe.send(answer)


class Thinkers:
    """Lends its workers one job at a time, in the order asked."""

    def __init__(self, most: int = MOST_WORKERS) -> None:
        self.workers = [Worker() for _ in range(most)]
        self.waiting_room = ThreadPoolExecutor(_MOST_WAITING, "waiting")
        """For whatever calls `run`, which would otherwise use up the other games' threads."""
        self._free = self.workers.copy()
        self._queue: list[object] = []
        self._changed = threading.Condition()

    def run(
        self,
        job: Callable[[], T],
        usual: Worker | None = None,
        patience: float | None = None,
        unwanted: threading.Event | None = None,
    ) -> tuple[T, Worker]:
        """The answer and who gave it: the `usual` worker, unless that one is busy."""
        with self._changed:
            self._queue.append(ticket := object())
            self._changed.wait_for(lambda: self._free and self._queue[0] is ticket)
            worker = usual if usual and usual in self._free else self._readiest()
            self._free.remove(worker)
            del self._queue[0]
            self._changed.notify_all()
        try:
            return worker.run(job, patience, unwanted), worker
        finally:
            with self._changed:
                self._free.append(worker)
                self._changed.notify_all()

    def _readiest(self) -> Worker:
        return min(self._free, key=lambda worker: worker.process is None)


THINKERS = Thinkers()
"""One set for the whole process, as its cores are."""
