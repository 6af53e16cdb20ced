"""Checks that a message can be said in each language, and cites a real rule."""

import re
from pathlib import Path

from voidwreck import locales

REFERENCE = "".join(path.read_text("utf-8") for path in Path("docs/rules").glob("*.md"))
RULES = set(re.findall(r"^`([a-z0-9.-]+)`$", REFERENCE, re.MULTILINE))


def check_wording(message, args, rule=None):
    assert rule is None or rule in RULES
    for language in locales.LANGUAGES:
        bundle, shown = locales.bundle(language), locales.variables(args, language)
        _, errors = bundle.format_pattern(bundle.get_message(message).value, shown)
        assert not errors, (language, message)
