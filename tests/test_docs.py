"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import voidwreck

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
