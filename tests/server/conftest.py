from contextlib import closing

import pytest

from tests.server.harness import hurried, running
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "data", Settings)) as store:
        yield store


@pytest.fixture
def site(tmp_path):
    with running(tmp_path / "site", now=hurried()) as site:
        yield site
