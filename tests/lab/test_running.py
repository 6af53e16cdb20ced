"""One seed gives the same games serially, in a pool and on a cluster."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time

import psutil
import pytest

from tests.lab.support import BIN, RANDOM, command, run, saved, simulated
from voidwreck.engine.errors import VoidwreckError
from voidwreck.lab import cluster
from voidwreck.missions import load_mission

MISSION = "classic/suicide-mission"


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def started(*args):
    return subprocess.Popen(
        command("simulate", *args, "--json"),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell makes its background jobs deaf to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.fixture
def dask(tmp_path):
    """A real scheduler on loopback. Gives its address, and a way to start a worker."""
    processes, file = [], tmp_path / "scheduler.json"

    def start(*args):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        line = [BIN / "dask", *args, "--host", "127.0.0.1", "--no-dashboard"]
        line += ["--dashboard-address", "127.0.0.1:0"]
        processes.append(subprocess.Popen(line, cwd=tmp_path, **quiet))
        return processes[-1]

    start("scheduler", "--port", "0", "--scheduler-file", file)
    wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
    address = json.loads(file.read_text())["address"]
    yield address, lambda: start("worker", address, "--nthreads", "1", "--no-nanny")
    for process in processes:
        process.kill()
        process.wait()


def test_a_cluster_that_loses_a_worker_plays_the_games_of_one_process(dask, tmp_path):
    address, start_worker = dask
    doomed = start_worker()
    # The workers must not need the file.
    file = shutil.copy(load_mission(MISSION).path, tmp_path / "mine.toml")
    job = (file, *RANDOM, "--games", 40, "--seed", 5, "--option", "max_rounds=12", "--save")
    serial = simulated(*job, tmp_path / "serial", "--jobs", 1)
    assert simulated(*job, tmp_path / "pool", "--jobs", 3) == serial

    process = started(*job, tmp_path / "cluster", "--cluster", address)
    wait_for(lambda: saved(tmp_path / "cluster"))
    doomed.kill()
    os.remove(file)  # noqa: PTH107
    assert len(saved(tmp_path / "cluster")) < 40
    start_worker()
    out, errors = process.communicate(timeout=120)
    assert (process.returncode, json.loads(out)) == (0, serial), errors
    assert saved(tmp_path / "serial") == saved(tmp_path / "pool") == saved(tmp_path / "cluster")
    assert len(set(saved(tmp_path / "cluster").values())) == 40


def test_a_cluster_without_workers_or_scheduler_is_named(dask, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 1)
    with pytest.raises(VoidwreckError, match="lacks a worker"):
        next(cluster.run_on(dask[0], str, 1))
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(VoidwreckError, match=f"No Dask scheduler answers at '{address}'"):
            next(cluster.run_on(address, str, 1))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--cluster", "carrier-pigeon://"], "HOST:PORT"),
        (["--cluster", "x", "--jobs", 2], "one of"),
    ],
)
def test_a_bad_cluster_flag_is_refused(flags, cause):
    done = run("simulate", MISSION, *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_games_done_and_leaves_no_worker(jobs, tmp_path):
    process = started(MISSION, *RANDOM, "--games", 10**6, "--jobs", jobs, "--save", tmp_path)
    wait_for(lambda: len(saved(tmp_path)) >= 3)
    workers = psutil.Process(process.pid).children()
    os.killpg(process.pid, signal.SIGINT)
    out, errors = process.communicate(timeout=60)
    tally = json.loads(out)
    assert process.returncode == 130
    assert f"Interrupted after {tally['games']} of 1000000 games" in errors
    assert "Traceback" not in errors
    assert sum(tally["wins"].values()) + tally["unfinished"] + tally["draws"] == tally["games"] >= 2
    assert not any(worker.is_running() for worker in workers)


def test_a_killed_worker_process_is_reported(tmp_path):
    process = started(MISSION, *RANDOM, "--games", 10**6, "--jobs", 2, "--save", tmp_path)
    wait_for(lambda: saved(tmp_path))
    psutil.Process(process.pid).children()[-1].kill()
    _, errors = process.communicate(timeout=60)
    assert process.returncode == 2
    assert "worker process was killed" in errors


def test_a_killed_parent_leaves_no_worker(tmp_path):
    process = started(MISSION, *RANDOM, "--games", 10**6, "--jobs", 3, "--save", tmp_path)
    wait_for(lambda: saved(tmp_path))
    process.kill()
    # The workers share its output, which therefore ends only with the last of them.
    assert process.communicate(timeout=60) == ("", "")


def test_workers_stopped_halfway_through_a_result_hold_nobody_up():
    script = """
from voidwreck.lab import workers
for _ in range(10):
    results = workers.run(bytes(4_000_000).ljust, 100, jobs=2)
    print(len(next(results)))
    results.close()
"""
    done = subprocess.run(
        [BIN / "python", "-c", script], capture_output=True, timeout=60, check=True
    )
    assert done.stdout.split() == [b"4000000"] * 10
