import pytest

from tests.records.saved import fought


@pytest.fixture(scope="session")
def game():
    """A game some way into a fight. Tests that play on must copy it."""
    return fought()


@pytest.fixture
def path(game, tmp_path):
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"
