"""Puts the built page into the wheel and the sdist, so that neither needs Node."""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # An sdist has the page and not its sources. In an editable install, make builds it.
        if version != "editable" and (root / "web").is_dir():
            run_path(str(root / "tools/page.py"), run_name="__main__")
