"""Which offers a model is shown, and in what order."""

from tests.support.skirmish import Position
from voidwreck.engine import presentation


def offers(position, kind):
    found = presentation.inspect(position.game, position.game.decision.piece).offers
    return [offer for offer in found if offer.kind == kind]


def weapons(position, kind):
    return [offer.actions[-1].split()[-1] for offer in offers(position, kind)]


def test_the_deadliest_gun_comes_first():
    position = Position("R..E", red="captain [bolt-pistol, storm-bolter]", enemies="chaos-marine")
    assert weapons(position, "shoot") == ["storm-bolter", "bolt-pistol"]


def test_a_single_shot_is_not_spent_by_a_plain_click():
    position = Position("R..E", red="captain [combi-melta]", enemies="chaos-marine")
    assert weapons(position, "shoot") == ["combi-melta/bolter", "combi-melta/meltagun"]


def test_a_pistol_is_offered_in_close_combat_beside_a_fist_but_not_beside_a_power_sword():
    swordsman = Position("RE", red="captain [bolt-pistol, power-sword]", enemies="chaos-marine")
    assert weapons(swordsman, "assault") == ["power-sword"]
    boxer = Position("RE", red="captain [bolt-pistol, power-fist]", enemies="chaos-marine")
    assert weapons(boxer, "assault") == ["power-fist", "bolt-pistol"]


def test_a_shot_that_cannot_kill_shows_its_chance_to_wound():
    position = Position("R..E", red="marine", enemies="chaos-champion")
    (shot,) = offers(position, "shoot")
    assert [(odds.label, odds.chance) for odds in shot.odds] == [("hurt", "1/9")]
