"""Running numbered jobs on a Dask cluster, whose scheduler reruns those of a lost worker."""

import logging
from collections.abc import Callable, Generator
from importlib.metadata import version
from itertools import islice
from typing import Any, TypeVar

from voidwreck.engine.errors import VoidwreckError
from voidwreck.lab.workers import QUEUED_PER_WORKER

T = TypeVar("T")

PATIENCE = 10
"""Seconds to wait for the scheduler, and then for its first worker."""


def run_on(address: str, job: Callable[[int], T], count: int) -> Generator[T, None, None]:
    try:
        import distributed
    except ImportError:
        raise VoidwreckError("A cluster needs Dask: install Voidwreck's extra `cluster`.") from None
    dask: Any = distributed
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    with _connect(dask, address) as client:
        numbers, arriving = iter(range(1, count + 1)), dask.as_completed(loop=client.loop)
        while True:
            threads = sum(client.nthreads().values())
            room = max(1, threads) * QUEUED_PER_WORKER - arriving.count()
            arriving.update(client.map(job, [*islice(numbers, max(0, room))], pure=False))
            if arriving.is_empty():
                return
            for future in arriving.next_batch():
                yield _result(dask, future, address)


def _connect(dask: Any, address: str) -> Any:
    try:
        dask.comm.get_address_host_port(address)  # a client with a bad address dies noisily
    except ValueError:
        raise VoidwreckError(f"{address!r} is not a scheduler's address, HOST:PORT.") from None
    try:
        client = dask.Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError):
        raise VoidwreckError(f"No Dask scheduler answers at {address!r}.") from None
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
        theirs = set(client.run(version, "voidwreck").values())
    except (TimeoutError, ImportError) as error:
        client.close()
        lack = "Voidwreck on every worker" if isinstance(error, ImportError) else "a worker"
        raise VoidwreckError(f"The cluster at {address!r} lacks {lack}.") from None
    if other := theirs - {version("voidwreck")}:
        client.close()
        raise VoidwreckError(
            f"The cluster at {address!r} runs Voidwreck {', '.join(sorted(other))} and this is "
            f"{version('voidwreck')}, so a seed would not give the same games."
        )
    return client


def _result(dask: Any, future: Any, address: str) -> Any:
    try:
        return future.result()
    except dask.KilledWorker:
        raise VoidwreckError("One game killed every worker that took it.") from None
    except dask.CancelledError:
        raise VoidwreckError(f"The cluster at {address!r} has gone away.") from None
