"""Close assault."""

from collections import Counter
from itertools import product

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    MARINES_ACT,
    REACT,
    ap,
    refusal,
    spent,
    square,
    unopposed,
)
from tests.support.position import Position

TIE = [3, 3, 3, 3]


def dead(p):
    return "".join(event["args"]["piece"].partition("-")[0] for event in p.events("killed"))


@pytest.mark.rule("classic.assault.declare")
@pytest.mark.parametrize(
    "plan", ["G.G\nG^G\nGGG", "G\n.\n^", ">>", ">"], ids=["around", "far", "comrade", "wall"]
)
def test_a_marine_attacks_only_an_enemy_directly_ahead(plan):
    assert refusal(Position(plan), "assault") == "classic.assault.declare"


@pytest.mark.rule("classic.assault.declare")
@pytest.mark.parametrize("plan", ["^^\n.G", "^#GG", "^#bG"])
def test_so_does_a_genestealer(plan):
    p = Position(plan, turn="aliens")
    last = f"genestealer-{plan.count('G')}"
    assert refusal(p, "assault", last) == "classic.assault.declare"


@pytest.mark.rule("classic.assault.declare")
def test_a_blip_cannot_attack():
    assert refusal(Position("^\nb", turn="aliens"), "assault") == "classic.action.costs"


@pytest.mark.rule("classic.assault.declare")
def test_attacks_repeat_cost_the_defender_nothing_and_move_nobody():
    p = unopposed(Position(">G#^", turn="aliens"), *["assault"] * 3, dice=[*TIE, *TIE, 6, 1, 1, 1])
    assert (ap(p, "genestealer-1"), spent(p), square(p, "genestealer-1")) == (3, 0, "1,0")
    p = Position(">G").play("assault", dice=[6, 1, 1, 1])
    assert (dead(p), square(p, "marine-1")) == ("genestealer", "0,0")


@pytest.mark.rule("classic.assault.dice")
@pytest.mark.parametrize(("unit", "score"), [("marine", 4), ("flamer", 4), ("sergeant", 5)])
@pytest.mark.parametrize("plan", [">G", "^G", "<G"])
def test_scores_in_defence_from_every_direction(unit, score, plan):
    p = Position(plan, turn="aliens", marines=[unit]).play("assault", dice=[1, 3, 2, 4])
    [fight] = p.events("assault")
    assert (fight["args"]["attack"], fight["args"]["defence"]) == (3, score)
    assert fight["dice"] == [[1, 3, 2], [4]]


@pytest.mark.rule("classic.assault.dice")
@pytest.mark.parametrize(("unit", "score"), [("marine", 4), ("flamer", 4), ("sergeant", 5)])
@pytest.mark.parametrize("facing", ["west", "north", "east"])
def test_scores_in_attack_from_every_direction(unit, score, facing):
    p = Position(">G", marines=[unit], facings=[facing]).play("assault", dice=[4, 1, 3, 2])
    [fight] = p.events("assault")
    assert (fight["args"]["attack"], fight["args"]["defence"]) == (score, 3)


@pytest.mark.rule("classic.assault.result")
@pytest.mark.parametrize(
    ("unit", "counts"), [("marine", (855, 216, 225)), ("sergeant", (640, 215, 441))]
)
@pytest.mark.parametrize("turn", ["marines", "aliens"])
def test_face_to_face_the_higher_score_kills(unit, counts, turn):
    start, results = Position(">G", marines=[unit], turn=turn), Counter()
    for roll in product(range(1, 7), repeat=4):
        game = start.game.copy()
        game.table.dice.add(roll)
        game.apply("assault")
        results[tuple(game.table.state.pieces)] += 1
    marine, alien = f"{unit}-1", "genestealer-1"
    assert (results[alien,], results[marine, alien], results[marine,]) == counts


@pytest.mark.rule("classic.assault.flank")
@pytest.mark.parametrize("arrow", "^v<")
@pytest.mark.parametrize(("die", "killed"), [(2, "marine"), (3, ""), (6, "")])
def test_a_marine_taken_from_the_side_or_rear_can_die_but_not_kill(arrow, die, killed):
    p = Position(f"{arrow}G#^", turn="aliens").play("assault", dice=[3, 3, 3, die])
    assert dead(p) == killed
    assert p.asking == (ALIENS_ACT if killed else ("marines", "free-turn"))


@pytest.mark.rule("classic.assault.flank")
@pytest.mark.parametrize("facing", ["north", "south", "east"])
@pytest.mark.parametrize(("die", "killed"), [(4, "genestealer"), (3, ""), (1, "")])
def test_so_can_a_genestealer(facing, die, killed):
    p = Position(">G", facings=[facing]).play("assault", dice=[die, 3, 3, 3])
    assert dead(p) == killed
    assert p.asking == (MARINES_ACT if killed else ("aliens", "free-turn"))


@pytest.mark.rule("classic.assault.flank")
def test_the_free_turn_faces_the_attacker_and_leaves_the_reaction():
    p = Position("^G", turn="aliens").play("assault", dice=TIE)
    assert refusal(p, "face south") == "classic.assault.flank"
    p.play("face east")
    assert (p.piece("marine-1")["facing"], spent(p), p.asking) == ("east", 0, REACT)
    assert dead(p.play("shoot 1,0 +1cp", dice=[6, 1])) == "genestealer"


@pytest.mark.rule("classic.assault.flank")
def test_the_free_turn_is_optional():
    p = Position(">G", facings=["east"]).play("assault", "pass", dice=TIE)
    assert p.piece("genestealer-1")["facing"] == "east"
