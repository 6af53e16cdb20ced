"""Each way of installing gives a game that serves its page from outside the checkout."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]


def run(*command, **how):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """A repository of the working tree's sources, with nothing built."""
    folder = tmp_path / "clone"
    for name in run("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Sources"]):
        run(*git, *command, cwd=folder)
    return folder


@pytest.fixture
def without_node(tmp_path):
    (tmp_path / "empty").mkdir()
    return os.environ | {"PATH": str(tmp_path / "empty")}


def check_it_serves(installed, tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # -S keeps the editable install out of sight, while the dependencies stay importable.
    paths = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", installed / "bin/voidwreck", "--no-browser"]
    command += ["--port", str(port), "--data", tmp_path / "data"]
    server = subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": paths})

    def get(path):
        return build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}{path}").read()

    try:
        for _ in range(600):
            assert server.poll() is None
            try:
                page = get("/").decode()
                break
            except URLError:
                time.sleep(0.1)
        script = re.search(r'<script[^>]* src="\.?([^"]+)"', page)[1]
        assert b"name-genestealer" in get(script)
        assert len(json.loads(get("/api/missions"))) >= 6
    finally:
        server.kill()
        server.wait()


def test_installing_from_git_builds_the_page(clone, tmp_path):
    run(*PIP, "--target", tmp_path / "installed", f"git+{clone.as_uri()}")
    check_it_serves(tmp_path / "installed", tmp_path)


def test_the_sdist_and_its_wheel_need_no_node(clone, tmp_path, without_node):
    build = (sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path)
    run(*build, "--sdist", clone)
    shutil.unpack_archive(next(tmp_path.glob("*.tar.gz")), tmp_path / "sdist")
    run(*build, "--wheel", next((tmp_path / "sdist").iterdir()), env=without_node)
    run(*PIP, "--target", tmp_path / "installed", next(tmp_path.glob("*.whl")), env=without_node)
    check_it_serves(tmp_path / "installed", tmp_path)


def test_building_from_source_without_node_says_so(clone, without_node):
    command = [sys.executable, "-m", "build", "--no-isolation", "--wheel", clone]
    done = subprocess.run(command, capture_output=True, text=True, env=without_node, check=False)
    assert done.returncode != 0
    assert "needs Node.js 20.19 or newer" in done.stdout + done.stderr
    assert "Traceback" not in done.stdout + done.stderr
