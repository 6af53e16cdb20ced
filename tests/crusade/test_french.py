"""The crusade's French keeps to its own book's terms, which are not those of the other books."""

import re
from pathlib import Path

import pytest

from voidwreck import locales

FOLDER = Path(locales.__file__).parent / "fr"
FILES = ("campaign.ftl", *sorted(path.name for path in FOLDER.glob("crusade*.ftl")))
STRAYS = re.compile(
    r"tyranides?|conduits?|pions?|ajustés?|tirs? rapides?|arc de tir|corps à corps|zone centrale",
    re.IGNORECASE,
)


@pytest.mark.parametrize("file", FILES)
def test_no_term_comes_from_another_game(file):
    assert STRAYS.findall((FOLDER / file).read_text("utf-8")) == []


def test_a_dive_is_not_called_by_the_books_name_for_ducking():
    dive, duck = (
        locales.translate(f"action-{kind}", {}, "fr", "crusade") for kind in ("dive", "duck")
    )
    assert (dive, duck) == ("Se jeter au sol", "Plonger en arrière")
