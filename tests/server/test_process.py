"""`voidwreck serve` as a real process: starting, refusing to start, and being killed."""

import re
import signal
import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress
from random import Random

import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from tests.server.harness import PATIENCE, Site
from voidwreck.cli import app
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings

KILLS = 4


@contextmanager
def served(folder, *flags, prelude=""):
    code = f"{prelude}\nfrom voidwreck.cli import main\nmain()"
    command = [sys.executable, "-c", code, "serve", "--port", "0", "--data", folder, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            site = Site(address, None)
            with site.http:
                yield process, site
        finally:
            process.kill()


def refusal(*flags):
    result = CliRunner().invoke(app, ["serve", "--no-browser", "--port", "0", *map(str, flags)])
    assert isinstance(result.exception, SystemExit)
    assert result.stdout == ""
    return result.exit_code, result.stderr


def test_a_kill_at_any_moment_loses_no_acknowledged_action(tmp_path):
    rng, id, heard, number = Random(1), None, [], 0
    for _ in range(KILLS):
        with served(tmp_path, "--no-browser") as (process, site):
            id = id or site.new("human", "idle", mission="classic/defend")
            with site.tab(id) as tab, suppress(ConnectionClosed):
                assert tab.first["log"][: len(heard)] == heard
                assert tab.status["number"] >= number
                heard = tab.first["log"]
                threading.Timer(rng.uniform(0.05, 0.4), process.kill).start()
                while True:
                    if tab.prompt and tab.prompt["chore"]:
                        tab.post("auto")
                    elif tab.prompt:
                        tab.post("act", actions=rng.choice(tab.prompt["offers"])["actions"])
                    reply = tab.receive()
                    heard += [e for frame in reply.get("frames", []) for e in frame["events"]]
                    number = tab.status["number"]
                    if tab.view["outcome"]:
                        break
                id, heard, number = None, [], 0


def test_the_browser_opens_once_the_server_answers_and_ctrl_c_stops_it_quietly(tmp_path):
    browser = (
        "import httpx, webbrowser\n"
        "get = lambda url: httpx.get(url + 'api/games', trust_env=False).text\n"
        "webbrowser.open = lambda url: print(get(url), flush=True)"
    )
    with served(tmp_path, prelude=browser) as (process, site):
        assert process.stdout.readline() == "[]\n"
        with site.tab(site.new()):
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE) == 0
        assert "Traceback" not in process.stderr.read()


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, message = refusal("--data", tmp_path / "data", "--port", port)
    assert (status, f"Port {port} is already in use" in message) == (1, True)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("host", ["192.0.2.1", "a..b"])
def test_a_bad_host_is_explained(tmp_path, host):
    status, message = refusal("--data", tmp_path, "--host", host)
    assert (status, "not an address of this machine" in message) == (2, True)


def test_a_file_for_a_folder_is_explained(tmp_path):
    (tmp_path / "file").touch()
    for data in (tmp_path / "file", tmp_path / "file" / "below"):
        status, message = refusal("--data", data)
        assert (status, f"{data}: This is not a folder" in message) == (1, True)


def test_a_second_server_on_one_folder_is_explained(tmp_path):
    with closing(Store(tmp_path, Settings)):
        status, message = refusal("--data", tmp_path)
    assert (status, "Another Voidwreck server" in message) == (1, True)
