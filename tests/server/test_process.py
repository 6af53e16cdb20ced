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

from tests.server.arena import arena, square_of
from tests.server.harness import PATIENCE, Seat, Site, reason
from voidwreck.cli import app
from voidwreck.records.store import Store
from voidwreck.server.access import HEADER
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


@pytest.mark.skipif(sys.platform != "linux", reason="It sets another process's limits.")
def test_a_full_disk_refuses_the_action_and_stops_the_clock_until_there_is_room(tmp_path):
    import resource

    def allow(size):
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with closing(Store(tmp_path, Settings)) as store:
        id = Seat.at(store, arena(timer=True)).id
    with served(tmp_path, "--no-browser") as (process, site), site.tab(id) as tab:
        before = tab.act("move 4,1")["status"]
        allow((tmp_path / "games.sqlite3-wal").stat().st_size)
        tab.post("act", actions=["move 5,1"])
        assert reason(tab.until("refused")) == "record-store-unwritable"
        assert (before["clock"]["running"], tab.status["clock"]["running"]) == (True, False)
        with site.tab(id) as other:
            assert other.view == before["view"]
        allow(resource.RLIM_INFINITY)
        assert tab.act("move 5,1")["status"]["clock"]["running"]
    with closing(Store(tmp_path, Settings)) as store:
        assert square_of(Seat(store, id), "sergeant-1") == "5,1"


def test_a_server_for_a_network_prints_the_owners_link_and_trusts_nobody_else(tmp_path):
    with served(tmp_path, "--no-browser", "--host", "0.0.0.0") as (process, site):
        (key,) = re.findall("/#/key/([0-9a-f]{32})$", process.stdout.readline())
        assert site.http.get("/api/missions").status_code == 403
        assert site.http.get("/api/missions", headers={HEADER: key}).is_success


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
