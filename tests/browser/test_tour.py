"""On every screen: nothing for axe-core, nothing wider than a phone, and no English in French."""

import re

import pytest

from tests.browser.accessibility import violations
from tests.browser.staging import UNWORDED
from tests.browser.tour import LEGS
from tests.support.french import ENGLISH

READ = """() => [...document.body.querySelectorAll("*")]
    .filter((it) => !it.closest('[lang="en"], code, textarea'))
    .flatMap((it) => [
        ...[...it.childNodes].flatMap((node) => node.nodeType === Node.TEXT_NODE ? node.data : []),
        ...["title", "aria-label", "placeholder"].flatMap((name) => it.getAttribute(name) ?? []),
    ])"""
AN_ID = re.compile(r"^[a-z]+(-[a-z0-9_]+){2,}$")


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "french-phone"])
@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_is_accessible_and_worded(stage, leg, phone):
    faults = {}
    for screen in leg(stage, phone):
        player = stage.player(phone)
        texts = player.page.evaluate(READ)
        found = [it for it in texts if UNWORDED.search(it) or AN_ID.search(it)]
        found += [it for it in texts if phone and ENGLISH.search(it)]
        found += violations(player)
        if player.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append("wider than the screen")
        if found:
            faults[screen] = found
    assert faults == {}
