"""Moving and turning."""

import pytest

from tests.classic.support import REACT, ap, kinds, refusal, shots, square, targets, watched
from tests.support.position import ARROWS, Position

FACINGS = ["north", "east", "south", "west"]
RING = ["0,0", "1,0", "2,0", "2,1", "2,2", "1,2", "0,2", "0,1"]
"""Clockwise from the front left of a piece that faces north."""


def prices(make, name, quarters=0):
    """What a step to each square costs, from the piece's front left; None where it is refused."""
    found = []
    for target in RING[2 * quarters :] + RING[: 2 * quarters]:
        p = make()
        before = p.piece(name)
        if target not in targets(p, "move"):
            assert refusal(p, f"move {target}") == "classic.move.directions"
            found.append(None)
            continue
        after = p.play(f"move {target}").piece(name)
        assert (after["square"], after["facing"]) == (target, before["facing"])
        found.append(before["ap"] - after["ap"])
    return found


@pytest.mark.rule("classic.move.directions")
@pytest.mark.parametrize("quarters", range(4))
def test_a_marine_moves_forward_or_backward_but_not_sideways(quarters):
    plan = f"...\n.{ARROWS[quarters]}.\n..."
    assert prices(lambda: Position(plan), "marine-1", quarters) == [1, 1, 1, None, 2, 2, 2, None]


@pytest.mark.rule("classic.move.directions")
@pytest.mark.parametrize("quarters", range(4))
def test_a_genestealer_also_moves_sideways(quarters):
    def make():
        return Position("...#^\n.G.##\n...##", turn="aliens", facings=[FACINGS[quarters]])

    assert prices(make, "genestealer-1", quarters) == [1, 1, 1, 2, 2, 2, 2, 2]


@pytest.mark.rule("classic.move.directions")
def test_a_blip_pays_one_point_in_every_direction():
    assert prices(lambda: Position("...#^\n.b.##\n...##", turn="aliens"), "blip-1") == [1] * 8


@pytest.mark.rule("classic.move.blocked")
@pytest.mark.parametrize("obstacle", "#+G>")
def test_a_marine_cannot_enter_or_pass_a_wall_a_closed_door_or_a_piece(obstacle):
    p = Position(f">{obstacle}.")
    assert refusal(p, "move 1,0") == "classic.move.blocked"
    assert not targets(p, "move") | targets(p, "move-and-fire")


@pytest.mark.rule("classic.move.blocked")
@pytest.mark.parametrize(("mark", "name"), [("G", "genestealer-1"), ("b", "blip-1")])
@pytest.mark.parametrize("obstacle", "#+Gb")
def test_nor_can_an_alien(mark, name, obstacle):
    p = Position(f"{mark}{obstacle}.#^", turn="aliens")
    assert refusal(p, "move 1,0", name) == "classic.move.blocked"


@pytest.mark.rule("classic.move.blocked")
def test_an_open_door_is_floor():
    assert square(Position(">/.").play("move 1,0", "move 2,0"), "marine-1") == "2,0"


@pytest.mark.rule("classic.move.diagonal")
@pytest.mark.parametrize("flanks", ["#G", "G#", "GG", "v#", "#+", "++", "+G"])
def test_two_blocked_flanks_forbid_a_diagonal_move(flanks):
    p = Position(f">{flanks[0]}\n{flanks[1]}.")
    assert refusal(p, "move 1,1") == "classic.move.diagonal"


@pytest.mark.rule("classic.move.diagonal")
@pytest.mark.parametrize("flanks", ["#.", ".G", "+.", "#/", "#*", "**", "G*"])
def test_one_free_or_burning_flank_allows_it(flanks):
    assert "1,1" in targets(Position(f">{flanks[0]}\n{flanks[1]}."), "move")


@pytest.mark.rule("classic.move.diagonal")
def test_blips_block_a_flank_and_obey_the_rule():
    p = Position("bb#^\n#.##", turn="aliens")
    assert refusal(p, "move 1,1", "blip-1") == "classic.move.diagonal"


@pytest.mark.rule("classic.move.turn")
def test_a_turn_stays_on_the_spot():
    p = Position(".^.").play("turn west")
    assert (square(p, "marine-1"), p.piece("marine-1")["facing"]) == ("1,0", "west")
    assert refusal(p, "turn west") == "classic.move.turn"


@pytest.mark.rule("classic.move.turn")
@pytest.mark.parametrize(
    ("actions", "cost"),
    [
        (["turn north"], 0),
        (["turn north", "turn east"], 1),
        (["turn north", "turn west"], 1),
        (["turn north", "turn east", "turn south"], 1),
        (["turn east", "turn south"], 1),
        (["turn north", "move 3,0", "turn east"], 2),
    ],
)
def test_a_quarter_turn_is_free_unless_it_follows_a_free_one(actions, cost):
    assert ap(Position("^#G.", turn="aliens").play(*actions), "genestealer-1") == 6 - cost


@pytest.mark.rule("classic.move.turn")
def test_a_free_turn_taxes_neither_another_figure_nor_the_next_round():
    p = Position("^#GG", turn="aliens").play("turn north", "genestealer-2", "turn north")
    assert ap(p, "genestealer-2") == 6
    assert ap(p.play("end", "end", "genestealer-2", "turn east"), "genestealer-2") == 6


@pytest.mark.rule("classic.move.turn")
def test_a_reaction_in_between_does_not_make_the_second_turn_free():
    p = Position(">.G", turn="aliens").play("turn north", "turn north +1cp", "turn east")
    assert ap(p, "genestealer-1") == 5


@pytest.mark.rule("classic.move.turn")
def test_one_free_turn_is_allowed_with_no_points_left():
    p = Position("^#G", turn="aliens").play(*["turn east", "turn west"] * 3, "turn north")
    assert kinds(p) == {"end"}


@pytest.mark.rule("classic.move.turn")
def test_a_free_turn_draws_overwatch_and_a_reaction():
    p = watched(">.G").play("turn north", dice=[1, 2])
    assert (shots(p), p.asking) == ([6], REACT)


@pytest.mark.rule("classic.move.example.forbidden")
def test_the_example_of_forbidden_moves():
    plan = """
        AGB
        #^C
        #D+
        """
    p = Position(plan)
    assert targets(p, "move") == {"2,0", "1,2"}
    assert ap(Position(plan).play("move 2,0"), "marine-1") == 3
    assert ap(Position(plan).play("move 1,2"), "marine-1") == 2
    assert refusal(p, "move 0,0") == "classic.move.diagonal"
    assert refusal(p, "move 2,1") == "classic.move.directions"
    assert refusal(p, "move 1,0") == refusal(p, "move 2,2") == "classic.move.blocked"
