"""Running the real command."""

import json
import subprocess
import sys
from pathlib import Path

BIN = Path(sys.executable).parent
RANDOM = ("--seat", "marines=random", "--seat", "aliens=random")


def command(*args):
    return [str(BIN / "voidwreck"), *map(str, args)]


def run(*args, cwd=None):
    return subprocess.run(command(*args), capture_output=True, text=True, cwd=cwd, timeout=120)


def simulated(*args, cwd=None):
    done = run("simulate", *args, "--json", cwd=cwd)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def saved(folder):
    return {path.name: path.read_bytes() for path in folder.glob("game-*.json")}
