"""The force builder's routes: previews, games with a force of one's own, and saved forces."""

from contextlib import closing

import pytest

from tests.server.harness import MISSION, hurried, running, wanted
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings

FORCE = ["librarian", "librarian", "terminator-flamer"]
DRAFT = {"rules": "modern", "forces": [FORCE], "ducts": [["18,16", "24,16"]]}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), now=hurried()) as site:
        yield site


def preview(site, **options):
    return site.http.post("/api/preview", json={"mission": MISSION, "options": options})


def save(site, name, units=FORCE, rules="modern"):
    return site.http.post(
        "/api/forces", json={"name": name, "rules": rules, "kind": "squad", "payload": units}
    )


def test_a_game_shows_the_card_of_the_scenario_that_it_plays(site):
    shown, plain = preview(site, **DRAFT).json(), preview(site).json()
    assert (shown["review"]["points"], shown["review"]["problems"]) == (40, [])
    assert (plain["review"], plain["mission"]["rules"]) == (None, "classic")
    with site.tab(site.new("human", "human", **DRAFT)) as tab:
        card = tab.first["mission"]
        assert tab.first["game"]["rules"] == card["rules"] == "modern"
    assert card == shown["mission"]
    assert len(card["board"]["terrain"]["ducts"]) == 1
    (blips,) = (fact["args"] for fact in card["facts"] if fact["message"] == "fact-blips")
    assert blips == {"start": 2, "turn": 2}


def test_the_roster_has_points_arms_and_rolls(site):
    roster = {
        each["unit"]: each for each in preview(site, rules="modern").json()["review"]["roster"]
    }
    assert sum(each["points"] is not None for each in roster.values()) == 45
    arjac = roster["arjac"]
    assert (arjac["points"], arjac["assault_dice"], arjac["assault_bonus"]) == (12, 2, 3)
    assert (arjac["chapter"], arjac["arms"]) == ("space-wolves", ["foehammer", "anvil-shield"])


def test_an_illegal_draft_is_reviewed_but_starts_no_game(site):
    draft = {"rules": "modern", "forces": [["fenrisian-wolf"]]}
    problems = [each["message"] for each in preview(site, **draft).json()["review"]["problems"]]
    assert problems == ["force-wolves", "force-needs-flamer"]
    before = site.http.get("/api/games").json()
    refused = site.http.post("/api/games", json=wanted(**draft))
    assert (refused.status_code, refused.json()["message"]) == (400, "force-wolves")
    assert site.http.get("/api/games").json() == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"forces": [FORCE]}, "force-no-builder"),
        ({"rules": "modern", "forces": [["terminator"] * 101]}, "refuse-option-value"),
        ({"rules": "modern", "ducts": [["1,1"]]}, "refuse-option-value"),
        ({"rules": "crusade"}, "refuse-rules"),
        ({"max_rounds": 3}, "server-own-option"),
    ],
)
def test_a_bad_preview_is_answered_with_a_notice(site, options, message):
    response = preview(site, **options)
    assert (response.status_code, response.json()["message"]) == (400, message)


def test_forces_are_saved_replaced_and_deleted(site):
    name = "<b>Œil</b> / '; -- ".ljust(80, "é")
    save(site, name)
    second, other = save(site, name, ["captain"]).json(), save(site, " alpha ").json()
    assert (second["name"], second["payload"], other["name"]) == (name, ["captain"], "alpha")
    assert site.http.get("/api/forces").json() == [second, other]
    codes = [site.http.delete(f"/api/forces/{f['id']}").status_code for f in (second, other, other)]
    assert (codes, site.http.get("/api/forces").json()) == ([204, 204, 404], [])


@pytest.mark.parametrize(
    ("force", "message"),
    [
        ({"name": "x" * 81}, "server-force-name"),
        ({"name": "  "}, "server-force-name"),
        ({"name": "two\nlines"}, "server-force-name"),
        ({"name": "a", "units": []}, "server-force-units"),
        ({"name": "a", "units": ["genestealer"]}, "server-force-units"),
        ({"name": "a", "rules": "classic"}, "server-force-units"),
    ],
)
def test_a_bad_force_is_not_saved(site, force, message):
    response = save(site, **force)
    assert (response.status_code, response.json()["message"]) == (400, message)
    assert site.http.get("/api/forces").json() == []


def test_saved_forces_outlive_the_server(tmp_path):
    with closing(Store(tmp_path, Settings)) as store:
        saved = store.forces.save("Alpha", "modern", "squad", FORCE)
    with closing(Store(tmp_path, Settings)) as store:
        assert store.forces.all() == [saved]
