"""Ventilation ducts."""

import pytest
from msgspec.structs import replace

from tests.support.modern import squares
from tests.support.modern_turns import alien_turn, alive, marine_turn, refused, scores
from voidwreck.rules.hulk.terrain import Duct, Terrain

# The wall between the two corridors holds the three tiles.
DUCT = Terrain(ducts=(Duct(squares("1,0", "2,0", "3,0", "4,0", "5,0")),))


def ducted(plan, *marines, **fields):
    return alien_turn(plan, *marines, terrain=DUCT, **fields)


def at_the_grille(plan="<>###G.", *marines, **fields):
    return ducted(plan, *marines, **fields).play("move 4,0", "move 3,0", "move 2,0")


@pytest.mark.rule("modern.duct.layout")
def test_a_duct_is_public_holds_one_piece_a_tile_and_opens_only_at_its_ends():
    p = ducted("<.###GG\n###.###")
    assert p.game.view("marines")["board"]["terrain"]["ducts"] == [
        ["1,0", "2,0", "3,0", "4,0", "5,0"]
    ]
    p.play("move 4,0", "move 3,0")
    assert [a for a in p.actions() if a.startswith("move")] == ["move 2,0", "move 4,0"]
    p.play("move 4,0", "genestealer-2", "move 5,0")
    assert refused(p, "move 4,0") == "classic.move.blocked"


@pytest.mark.rule("modern.duct.move")
@pytest.mark.parametrize(("mark", "name"), [("G", "genestealer-1"), ("b", "blip-1")])
def test_going_in_costs_two_and_each_other_step_one_whatever_the_facing(mark, name):
    p, left = ducted(f"..###{mark}#>", facings=["east"]), []
    for x in (4, 3, 2, 1):
        left.append(p.play(f"move {x},0").piece(name)["ap"])
    assert left == [4, 3, 2, 1]


@pytest.mark.rule("modern.duct.move")
def test_an_alien_leaves_a_duct_facing_any_way():
    p = at_the_grille("..###G#>", facings=["east"]).play("move-and-turn 1,0 west")
    assert (p.piece("genestealer-1")["facing"], p.piece("genestealer-1")["ap"]) == ("west", 1)


@pytest.mark.rule("modern.duct.shelter")
def test_marines_and_wolves_neither_enter_nor_see_nor_harm_a_duct():
    p = at_the_grille(">>###G.", "librarian", "terminator-flamer").play("end")
    assert "2,0" not in p.game.view()["seen"]
    everything = p.actions("librarian-1") + p.actions("terminator-flamer-2")
    assert not [a for a in everything if "2,0" in a or a.startswith("assault")]
    wolves = marine_turn(">>###..", "lone-wolf", "fenrisian-wolf", terrain=DUCT)
    assert refused(wolves, "fenrisian-wolf-2", "move 2,0") == "modern.duct.move"


@pytest.mark.rule("modern.duct.shelter")
def test_flames_stop_at_the_grille_a_blip_may_wait_there_and_nothing_shoots_out():
    p = at_the_grille(">.###b.", "terminator-flamer").play("end").play("flame 1,0", dice=[1])
    assert p.game.view()["flames"] == ["0,0", "1,0"]
    assert at_the_grille("<>###b.").piece("blip-1")["square"] == "2,0"
    assert not [a for a in at_the_grille(aliens=["termagant"]).actions() if a.startswith("shoot")]


@pytest.mark.rule("modern.duct.conversion")
def test_a_conversion_stays_inside_a_duct_or_outside_it():
    p = ducted("<.###b.", blips=[3]).play("move 4,0", "end", "end", "convert")
    assert {piece["square"] for piece in p.game.view()["pieces"]} == {"0,0", "4,0", "3,0"}
    p = ducted("<.###b.", blips=[3]).play("convert", "face west", "face west")
    assert {piece["square"] for piece in p.game.view()["pieces"]} == {"0,0", "5,0", "6,0"}


@pytest.mark.rule("modern.duct.assault")
@pytest.mark.parametrize(
    ("die", "result", "square"), [(3, "won", "1,0"), (4, "won", "1,0"), (5, "lost", None)]
)
def test_a_tie_or_a_win_from_a_duct_kills_and_takes_the_square(die, result, square):
    p = at_the_grille().play("assault-through 1,0", dice=[4, 1, 1, die])
    assert scores(p)[2] == result
    assert (p.piece("genestealer-1") or {}).get("square") == square


@pytest.mark.rule("modern.duct.assault")
def test_the_marine_is_frontal_only_facing_the_duct_and_if_saved_keeps_his_square():
    p = at_the_grille("<<###G.").play("assault-through 1,0", dice=[4, 1, 1, 6])
    assert scores(p)[2] == "repelled"
    p = at_the_grille(">>###G.", "apothecary").play(
        "assault-through 1,0", "heal", dice=[4, 1, 1, 4, 4]
    )
    assert (scores(p)[2], p.piece("genestealer-1")["square"]) == ("saved", "2,0")


@pytest.mark.rule("modern.duct.bonus-spend")
def test_a_bonus_point_is_spent_once_in_the_open_outside_the_turns_count():
    p = marine_turn(">......", cp=1, bonus_cp=2).play("use-bonus", "move 1,0 +1cp")
    assert p.game.view("aliens")["command"] == {
        "spent": 0,
        "drawn": None,
        "bonus": 0,
        "extra": 0,
        "reserve": 1,
    }
    p.play("move 2,0 +1cp")
    assert refused(p, "move 3,0 +1cp") == "classic.command.overspend"
    p.play("use-bonus", "end", "end")
    assert p.game.view()["command"]["reserve"] == 1


@pytest.mark.rule("modern.duct.bonus-spend")
def test_a_bonus_point_can_pay_for_a_reaction():
    p = alien_turn(">..G", bonus_cp=1).play("move 2,0", "use-bonus", "shoot 2,0 +1cp", dice=[6, 1])
    assert (alive(p), p.game.view()["command"]["reserve"]) == ({"terminator-1"}, 0)


@pytest.mark.rule("modern.example.rubble-step")
def test_a_step_into_rubble_costs_two():
    p = marine_turn(">.", terrain=Terrain(rubble=squares("1,0"))).play("move 1,0")
    assert p.piece("terminator-1")["ap"] == 2


@pytest.mark.rule("modern.example.burning-square")
@pytest.mark.parametrize(("plan", "shots"), [(">.G.", ["shoot 2,0"]), (">..G", [])])
def test_only_the_nearest_square_of_a_fire_can_be_shot_at(plan, shots):
    def light(state):
        state.flames = state.board.grid.mask(squares("2,0", "3,0"))

    actions = marine_turn(plan, prepare=light).actions()
    assert [
        action for action in actions if action.startswith("shoot") and "cp" not in action
    ] == shots


@pytest.mark.rule("modern.duct.assault", "modern.flamer.persistent")
def test_the_winner_stays_in_the_duct_if_its_victims_square_is_burning():
    p = at_the_grille()
    p.state.flames = p.state.board.grid.mask(squares("1,0"))
    p.play("assault-through 1,0", dice=[6, 1, 1, 1])
    assert (scores(p)[2], p.piece("genestealer-1")["square"]) == ("won", "2,0")


@pytest.mark.rule("modern.vacuum.assault", "modern.vacuum.extent")
def test_an_alien_in_a_duct_keeps_its_dice_against_a_marine_in_vacuum():
    p = alien_turn("<>###G.", terrain=replace(DUCT, vacuum=squares("0,0")))
    p.play("move 4,0", "move 3,0", "move 2,0", "assault-through 1,0", dice=[1, 1, 6, 5])
    assert scores(p) == (6, 5, "won")
