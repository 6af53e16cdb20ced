"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest
import typer

import voidwreck
from voidwreck.cli import app
from voidwreck.rules import RULE_SETS

PAGES = [Path("README.md"), *sorted(Path("docs").rglob("*.md"))]


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=str)
def test_the_examples_of_a_page_run_in_order(page, tmp_path, monkeypatch):
    code = "\n".join(examples(page))
    monkeypatch.chdir(tmp_path)
    exec(compile(code, str(page), "exec"), {})


def test_links_between_pages_lead_to_files():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []


def test_the_api_page_names_all_that_is_exported():
    page = Path("docs/api.md").read_text("utf-8")
    assert [name for name in voidwreck.__all__ if f"`{name}" not in page] == []


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_api_page_names_every_option(rules):
    page = Path("docs/api.md").read_text("utf-8")
    options = RULE_SETS[rules].options_type.__struct_fields__
    assert [name for name in options if f"`{name}`" not in page] == []


@pytest.mark.parametrize(("name", "command"), typer.main.get_command(app).commands.items())
def test_the_api_page_gives_a_command_exactly_its_flags(name, command):
    page = Path("docs/api.md").read_text("utf-8")
    usage = " ".join(re.findall(rf"^\| `voidwreck \[?{name}\b([^`]*)`", page, re.MULTILINE))
    flags = {flag for each in command.params for flag in each.opts if flag.startswith("--")}
    assert set(re.findall(r"--[a-z-]+", usage)) == flags - {"--json"}
