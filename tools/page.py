"""Builds the browser page, if it is older than its sources. Needs only the standard library."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
PAGE = ROOT / "src/voidwreck/server/page/index.html"
SOURCES = (WEB, ROOT / "src/voidwreck/locales", ROOT / "docs/rules")
OLDEST_NODE = (20, 19)


def build() -> None:
    lock, installed = WEB / "package-lock.json", WEB / "node_modules/.package-lock.json"
    if _changed(installed) < _changed(lock):
        _npm("ci", "--no-audit", "--no-fund")
    if _changed(PAGE) < max(map(_changed, SOURCES)):
        print("Building the page.", flush=True)
        _npm("run", "--silent", "build", "--", "--logLevel", "warn")


def _changed(path: Path) -> float:
    """When a file, or the latest file in a folder, last changed."""
    if path.name in ("node_modules", "__pycache__") or not path.exists():
        return 0
    return max(map(_changed, path.iterdir()), default=0) if path.is_dir() else path.stat().st_mtime


def _npm(*args: str) -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    version = subprocess.check_output([node, "--version"], text=True).strip() if node else "none"
    if npm is None or tuple(map(int, re.findall(r"\d+", version))) < OLDEST_NODE:
        sys.exit(
            f"Building Voidwreck from source needs Node.js {OLDEST_NODE[0]}.{OLDEST_NODE[1]} or "
            f"newer and npm (found Node.js: {version}; npm: {npm or 'none'}). "
            "Install Node.js, or install Voidwreck from a wheel."
        )
    if subprocess.run([npm, *args], cwd=WEB, check=False).returncode:
        sys.exit(f"Building the page failed at: npm {' '.join(args)}")


if __name__ == "__main__":
    build()
