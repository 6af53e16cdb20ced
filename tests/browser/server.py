"""`voidwreck serve` in a process of its own, or the same server in a thread."""

import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from voidwreck.records.store import Store
from voidwreck.server import listening
from voidwreck.server.app import create_app
from voidwreck.server.settings import Settings

STARTUP_SECONDS = 60
SEEDING = Path(__file__).with_name("seeding.py")


def spare_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def await_listening(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + STARTUP_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    process.kill()
    process.wait()
    raise RuntimeError("The server did not start.")


class Server:
    def __init__(self, data: Path, *flags: str, seeded: bool = False) -> None:
        self.data, self.flags, self.port = data, flags, spare_port()
        self._program = [str(SEEDING)] if seeded else ["-m", "voidwreck"]
        self.address = f"http://127.0.0.1:{self.port}"

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        command = [sys.executable, "-P", *self._program, "serve"]
        options = ["--no-browser", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen([*command, *options, *self.flags])
        await_listening(self.process, self.port)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


@contextmanager
def in_a_thread(data: Path) -> Iterator[tuple[str, Store[Settings]]]:
    """Its address, and its store, to which a test may add games as it goes."""
    with closing(Store(data, Settings)) as store, listening.listen("127.0.0.1", 0) as listener:
        ready = threading.Event()
        server = listening.Server(create_app(store), ready.set)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        assert ready.wait(STARTUP_SECONDS), "The server did not start."
        yield listening.address_of(listener).rstrip("/"), store
        server.should_exit = True
        thread.join()
