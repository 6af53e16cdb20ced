"""`voidwreck serve` in a process of its own."""

import socket
import subprocess
import sys
import time
from pathlib import Path

STARTUP_SECONDS = 60


class Server:
    def __init__(self, data: Path) -> None:
        self.data = data
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}"

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        command = [sys.executable, "-c", "from voidwreck.cli import main; main()", "serve"]
        options = ["--no-browser", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(command + options)
        deadline = time.monotonic() + STARTUP_SECONDS
        while not self._listens():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError("The server did not start.")
            time.sleep(0.05)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def _listens(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
