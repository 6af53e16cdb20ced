"""A close assault, step by step."""

import pytest

from tests.classic.support import (
    given,
    spent,
)
from tests.modern.asking import (
    aliens_turn,
    alive,
    declining,
    marines_turn,
    outcome,
    scores,
    terrain,
)
from tests.support.modern import squares
from voidwreck.engine.squares import parse_square
from voidwreck.rules.hulk.terrain import Duct, Terrain

DUCT = Terrain(ducts=(Duct(squares("0,0", "1,0", "2,0", "3,0", "4,0")),))


def from_a_duct(*marines):
    def hide(state):
        state.move(state.pieces["genestealer-1"], parse_square("1,0"))

    plan = ">###G" + "\n>" * (len(marines) - 1)
    return aliens_turn(plan, *marines, terrain=DUCT, prepare=hide)


@pytest.mark.rule("modern.assault.order")
def test_the_choices_come_in_order_each_once_and_the_reaction_last():
    position = aliens_turn(
        ">>G", "apothecary", "grey-knight-sword", prepare=given("grey-knight-sword-2", guard=True)
    )
    steps = [
        ("assault", []),
        ("shoot 2,0", [2, 6, 1, 1, 1]),
        ("reroll", [6]),
        ("reroll", [2]),
        ("psi 1", []),
        ("heal", [4]),
    ]
    asked = [position.play(action, dice=dice).asking[1] for action, dice in steps]
    assert asked == ["instinct", "parry", "guard", "psi", "narthecium", "react"]
    assert (scores(position), outcome(position)) == ((6, 5), "saved")


@pytest.mark.rule("modern.assault.order")
def test_an_instinctive_shot_that_kills_ends_the_assault():
    position = aliens_turn(">G", "grey-knight-sword").play("assault", "shoot 1,0", dice=[3])
    assert (alive(position, "genestealer-1"), position.events("assault")) == (False, [])


@pytest.mark.rule("modern.assault.order")
def test_the_attacker_rolls_first():
    assert scores(marines_turn(">G").play("assault", dice=[5, 1, 1, 2])) == (5, 2)
    assert scores(aliens_turn(">G").play("assault", dice=[5, 1, 1, 2])) == (5, 2)


@pytest.mark.rule("modern.assault.order")
def test_the_rosarius_also_lessens_a_parried_die():
    position = aliens_turn(">G", "chaplain").play("assault", "reroll", dice=[6, 1, 1, 1, 4])
    assert scores(position) == (3, 2)


@pytest.mark.rule("modern.assault.order")
def test_block_and_vacuum_each_take_a_die():
    position = aliens_turn(">G", "terminator-hammer", terrain=terrain(vacuum=["1,0"]))
    assert scores(position.play("assault", dice=[4, 3])) == (4, 4)


@pytest.mark.rule("modern.assault.minimum-die")
@pytest.mark.parametrize(
    ("unit", "vacuum"), [("termagant", []), ("termagant", ["1,0"]), ("hormagaunt", ["1,0"])]
)
def test_an_alien_always_keeps_one_die(unit, vacuum):
    position = aliens_turn(">G", "terminator-hammer", aliens=[unit], terrain=terrain(vacuum=vacuum))
    assert scores(position.play("assault", dice=[4, 3])) == (4, 4)


@pytest.mark.rule("modern.assault.tie-breakers")
@pytest.mark.parametrize(
    ("marines", "sections", "result"),
    [
        (["terminator", "standard-bearer"], "aa\na", "lost"),
        (["terminator", "chaplain"], "ab\na", "lost"),
        (["terminator", "standard-bearer"], "ab\nb", "tie"),
        (["apothecary", "terminator"], "aa\na", "won"),
        (["apothecary", "standard-bearer"], "aa\na", "tie"),
        (["apothecary", "standard-bearer", "chaplain"], "aa\na\na", "tie"),
    ],
)
def test_a_tie_goes_to_the_only_side_that_is_favoured(marines, sections, result):
    position = aliens_turn(">G" + "\nv" * (len(marines) - 1), *marines, sections=sections)
    assert outcome(position.play("assault", dice=[3, 3, 3, 3])) == result


@pytest.mark.rule("modern.assault.tie-breakers")
@pytest.mark.parametrize(
    ("marines", "result"),
    [
        (["terminator"], "won"),
        (["terminator", "standard-bearer"], "tie"),
        (["apothecary", "chaplain"], "tie"),
    ],
)
def test_an_attack_from_a_duct_is_favoured_in_a_tie(marines, result):
    assert outcome(from_a_duct(*marines).play("assault-through 0,0", dice=[3, 3, 3, 3])) == result


@pytest.mark.rule("modern.assault.outcome")
@pytest.mark.parametrize(
    ("plan", "die", "survivors"),
    [
        (">G", 2, ["genestealer-1"]),
        (">G", 3, ["terminator-1", "genestealer-1"]),
        (">G", 4, ["terminator-1"]),
        ("^G", 2, ["genestealer-1"]),
        ("^G", 4, ["terminator-1", "genestealer-1"]),
    ],
)
def test_the_loser_dies_unless_the_winner_is_not_frontal(plan, die, survivors):
    assert list(aliens_turn(plan).play("assault", dice=[3, 3, 3, die]).state.pieces) == survivors


@pytest.mark.rule("modern.assault.outcome")
@pytest.mark.parametrize("die", [3, 4])
def test_a_flanked_marine_who_ties_or_wins_may_turn_round_and_keeps_guard(die):
    position = aliens_turn("<G", first={"guard": True}).play("assault", dice=[3, 3, 3, die])
    assert position.actions() == ["face east", "pass"]
    marine = position.play("face east").piece("terminator-1")
    assert (marine["facing"], marine["markers"], spent(position)) == ("east", ["guard"], 0)


@pytest.mark.rule("modern.assault.outcome")
def test_a_flanked_alien_cannot_kill_and_its_owner_may_turn_it():
    position = marines_turn(">G", facings=["north"]).play("assault", dice=[1, 6, 6, 6])
    assert (alive(position, "terminator-1"), position.asking) == (True, ("aliens", "free-turn"))
    assert position.play("face west").piece("genestealer-1")["facing"] == "west"


@pytest.mark.rule("modern.assault.parry", "modern.guard.reroll", "modern.turn.sequence")
@pytest.mark.parametrize(
    ("unit", "guard", "alien", "dice", "asked"),
    [
        ("sergeant-sword", False, "genestealer", [6, 6, 1, 5], []),
        ("sergeant-sword", False, "genestealer", [6, 5, 1, 3], []),
        ("sergeant-sword", False, "genestealer", [6, 4, 1, 3], ["parry"]),
        ("sergeant-sword", True, "genestealer", [6, 5, 1, 3], ["parry", "guard"]),
        ("grey-knight-incinerator", False, "genestealer", [6, 5, 1, 1], ["parry", "psi"]),
        ("grey-knight-incinerator", False, "genestealer", [6, 6, 1, 1], ["psi"]),
        ("terminator", True, "genestealer", [6, 1, 1, 6], []),
        ("terminator", True, "broodlord", [6, 1, 1, 2], []),
        ("terminator", True, "broodlord", [5, 1, 1, 2], ["guard"]),
        ("librarian", True, "broodlord", [6, 6, 6, 2], ["guard", "psi"]),
    ],
)
def test_a_re_roll_is_asked_only_if_it_could_better_the_result_or_save_psi(
    unit, guard, alien, dice, asked
):
    position = aliens_turn(">G", unit, first={"guard": guard}, aliens=[alien])
    assert declining(position.play("assault", dice=dice)) == asked
