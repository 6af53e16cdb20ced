"""Finding, identifying and using the ten artefacts."""

import pytest

from tests.support.assault import (
    UNITS,
    WARRIOR,
    Campaign,
    Fight,
    carrying,
    lone,
)
from tests.support.crusade import change

rule = pytest.mark.rule
PAIR = lone("scout", "scout")
HALL = """
    ############
    #>.....T.#T#
    #........###
    #+##########
"""
QUIET = HALL.replace("T.", "..")
TARGET = f"{WARRIOR}-2"


def found(*counters):
    game = Campaign(*(counters or [PAIR]), cards=["artefact"]).explore()
    return game.do("choose scout-1")


def holding(nature, plan=HALL, **keywords):
    return Fight(plan, prepare=carrying(nature), **keywords)


def using(nature, plan=HALL, *dice, asks=(), **keywords):
    return holding(nature, plan, **keywords).do("ready", "activate 1", dice=dice, asks=asks)


def on_board(game):
    return [piece["id"] for piece in game.game.view()["pieces"]]


def carried(game, name="scout-1"):
    return game.trooper(name)["artefacts"]


@rule("crusade.artefact.find")
def test_the_marine_player_picks_the_bearer_and_may_leave_its_nature_for_a_later_deployment():
    game = Campaign(PAIR, lone("marine", box="centre-assault"), cards=["artefact"]).explore()
    assert game.actions() == ["choose scout-1", "choose scout-2"]
    game.do("choose scout-2", "pass").next_turn()
    assert (carried(game), carried(game, "scout-2")) == ([], [None])
    assert carried(game.do("identify scout-2 1", dice=[7]), "scout-2") == ["reflector-field"]
    assert not game.offered("identify")


@rule("crusade.artefact.find")
@pytest.mark.parametrize(
    ("faces", "nature"),
    [
        ((2, 3), "teleporter"),
        ((4,), "nerve-toxin"),
        ((5,), "holo-projector"),
        ((6,), "phase-shifter"),
        ((7, 8), "reflector-field"),
        ((10,), "assassinator"),
        ((11,), "multi-weapon"),
    ],
)
def test_most_are_harmless_outside_battle_and_are_not_used_up(faces, nature):
    for face in faces:
        game = found(lone("scout", "squat")).do("identify scout-1 1", dice=[face])
        assert (carried(game), len(game.members())) == ([nature], 2)


@rule("crusade.artefact.activate")
def test_an_unknown_artefact_takes_a_ready_action_and_a_reaction_roll_which_may_be_retried():
    assert not holding("").do("advance").offered("activate")
    game = using("", HALL, 9, extra=12)
    assert (carried(game), game.battle["doing"]) == ([None], None)
    game.do("ready", "activate 1", dice=[8, 7])
    assert (carried(game), game.piece("scout-1")["markers"]) == (["reflector-field"], ["field"])


@rule("crusade.artefact.activate")
def test_the_bearer_must_be_on_a_section():
    game = Fight(HALL, waiting=["scout"], prepare=carrying("reflector-field", "scout-2"))
    assert not game.do("scout-2", "ready").offered("activate")


@rule("crusade.artefact.infernal-machine")
def test_outside_battle_the_machine_kills_its_squad_and_attacks_the_rest_of_the_box():
    boxes = ("left-assault", "left-assault", "left-recon")
    game = Campaign(*(lone("scout", "scout", box=box) for box in boxes), prepare=carrying(""))
    game.do("identify scout-1 1", dice=[1, 5, 4])
    assert [*map(game.members, "ABC")] == [[], ["scout-4"], ["scout-5", "scout-6"]]
    assert (game.counter()["box"], game.vp) == (None, 0)


@rule("crusade.artefact.infernal-machine")
def test_in_battle_it_kills_all_within_8_and_attacks_every_other_model_and_object():
    plan = "#############\n#>..#....TTT#\n#+###########"
    game = using("infernal-machine", plan, 9, 8, 12, waiting=["scout"])
    assert on_board(game) == ["scout-2", f"{WARRIOR}-5"]
    assert game.game.view()["doors"] == {"1,2": "destroyed"}


@rule("crusade.artefact.infernal-machine")
def test_it_leaves_hidden_sections_untouched():
    game = Campaign(
        PAIR,
        cards=["hive-mind-synapse"],
        network=[(WARRIOR, "centre-first")],
        prepare=carrying("infernal-machine"),
    )
    game.explore().storm({"A": 2}).put("scout-1", "100,61").do("ready", "activate 1", dice=[1] * 6)
    assert (game.members(), game.hive["map"]["blips"]) == (["scout-2"], [{"id": "A", "tile": 2}])


@rule("crusade.artefact.teleporter")
@pytest.mark.parametrize(("row", "landing"), [("#>.^..#T#", "5,1"), ("#>.^.^#T#", "4,1")])
def test_the_first_jump_is_wild_and_goes_through_models_to_the_last_empty_square(row, landing):
    game = using("", f"#########\n{row}\n#+#######", 1, 2, 9, 12, 4, 4)
    assert game.piece("scout-1")["square"] == landing


@rule("crusade.artefact.teleporter")
def test_later_jumps_reach_any_empty_square_within_30():
    game = using("teleporter", f"{'#' * 35}\n#>X#T{'.' * 29}#\n#+{'#' * 33}")
    assert game.offered("point") == [f"{x},1" for x in range(5, 32)]


@rule("crusade.artefact.teleporter")
@pytest.mark.parametrize(("face", "left"), [(2, []), (3, []), (4, ["teleporter"])])
def test_a_burn_out_still_completes_the_jump(face, left):
    game = using("teleporter").do("point 8,2", dice=[face])
    assert (game.piece("scout-1")["square"], carried(game)) == ("8,2", left)


@rule("crusade.artefact.teleporter")
def test_a_1_kills_the_jumper():
    assert using("teleporter", waiting=["scout"]).do("point 8,2", dice=[1]).members() == ["scout-2"]


@rule("crusade.artefact.nerve-toxin")
def test_the_toxin_kills_once_all_within_8_but_marines_and_the_sealed():
    plan = "############\n#>^^#T..TbT#\n#+##########"
    marines, aliens = ["scout", "squat", "inquisitor"], ["chaos-marine", WARRIOR, WARRIOR]
    game = using("nerve-toxin", plan, marines=marines, aliens=aliens).settle()
    assert on_board(game) == ["scout-1", "inquisitor-3", "chaos-marine-4", f"{WARRIOR}-6"]
    assert (carried(game), game.game.view()["doors"]) == ([], {"1,2": "closed"})


GALLERY = """
    ##########
    #>#....T.#
    #.#....T.#
    #.#....T.#
    #+########
"""


def decoyed(*dice, **keywords):
    def prepare(state):
        carrying("holo-projector")(state)
        for name in ("guardsman-2", f"{WARRIOR}-3", "guardsman-4"):
            change(state, name, watch="set")

    aliens, facings = ["guardsman", WARRIOR, "guardsman"], ["west", "west", "east"]
    game = Fight(GALLERY, aliens=aliens, facings=facings, prepare=prepare, **keywords)
    game.do("ready", "activate 1")
    assert {"4,1", "3,3"} <= set(game.offered("point"))
    assert not {"5,1", "2,1", "1,1"} & set(game.offered("point"))
    return game.do("point 4,1", dice=dice)


@rule("crusade.artefact.holo-projector")
def test_all_who_see_the_decoy_lose_overwatch_and_4_from_reaction_for_the_turn():
    game = decoyed(3, extra=12)
    watching = [p["id"] for p in game.game.view()["pieces"] if "overwatch" in p["markers"]]
    assert watching == ["guardsman-4"]
    game.put("scout-1", "3,2").play("advance", "turn east", "react", dice=[12])
    game.do("pass").next_round().play("advance", "turn north", "react", dice=[12])
    assert game.told("crusade-reaction", "need") == [3, 7]


@rule("crusade.artefact.holo-projector")
@pytest.mark.parametrize(("face", "left"), [(2, []), (3, ["holo-projector"])])
def test_the_projector_is_exhausted_on_1_or_2(face, left):
    assert carried(decoyed(face)) == left


@rule("crusade.artefact.holo-projector")
def test_the_shots_at_a_decoy_use_real_ammunition_and_reveal_no_blip():
    plan = "##########\n#>#..b.###\n#.#....T.#\n#+########"
    game = using("holo-projector", plan, aliens=["chaos-marine"]).do("point 4,2", dice=[1, 3])
    assert game.piece("chaos-marine-2")["empty"] == ["bolter"]
    assert game.piece("blip-1")


WALLED = """
    #######
    #>#.T.#
    #.#...#
    #+#####
"""


def phased(plan=WALLED, **keywords):
    return using("phase-shifter", plan, extra=12, **keywords).do("advance")


@rule("crusade.artefact.phase-shifter")
def test_a_phased_model_walks_through_walls_and_can_neither_attack_nor_be_attacked():
    game = phased(aliens=["guardsman"]).do("move 2,1 east")
    assert not game.offered("switch-off")
    game.do("move 3,1 east")
    assert not game.offered("shoot") and not game.offered("attack")
    game.do("end", dice=[4, 1]).do("advance")
    assert not game.offered("shoot") and not game.offered("attack")
    game.do("end", dice=[1]).do("ready")
    assert not any(map(game.offered, ("throw", "plant", "shoot")))


@rule("crusade.artefact.phase-shifter")
def test_switching_off_costs_a_point():
    game = phased().do("move 2,1 east", "move 3,1 east", "switch-off phase-shifter")
    assert (game.piece("scout-1")["ap"], game.offered("attack")) == (2, [TARGET])


@rule("crusade.artefact.phase-shifter")
@pytest.mark.parametrize(
    ("steps", "face", "left"),
    [(1, 4, ["scout-1", TARGET]), (1, 3, [TARGET]), (2, 3, ["scout-1", TARGET]), (3, 3, [])],
)
def test_it_fails_on_1_to_3_at_the_end_of_an_action_killing_whatever_overlaps(steps, face, left):
    game = phased().do(*(f"move {x},1 east" for x in range(2, 2 + steps)))
    game.dice.add([face, 1] if "scout-1" in left else [face])
    game.do("end")
    assert {"scout-1", TARGET} - set(game.told("crusade-killed", "piece")) == set(left)
    if "scout-1" in left:
        assert carried(game) == ["phase-shifter"] * (face > 3)


@rule("crusade.artefact.phase-shifter")
def test_a_phased_model_stays_on_the_revealed_sections():
    game = phased().do("move 0,0 east")
    assert {text.split()[0] for text in game.offered("move")} == {"1,0", "0,1", "1,1"}


def shielded():
    game = using("reflector-field", "#####\n#>T.#\n#+###", aliens=["guardsman"])
    return game.do("end", dice=[1]).do("advance")


@rule("crusade.artefact.reflector-field")
@pytest.mark.parametrize(("face", "need", "left"), [(2, 8, ["reflector-field"]), (1, 7, [])])
def test_the_field_adds_1_unless_a_1_destroys_it_first(face, need, left):
    game = shielded().do("shoot lasgun scout-1", dice=[face, 2])
    assert (game.told("crusade-shot", "need"), carried(game)) == ([need], left)


@rule("crusade.artefact.reflector-field")
def test_close_combat_causes_no_roll_and_switching_off_costs_a_point():
    game = shielded().do("attack scout-1", dice=[5, 3, 1]).do("end", dice=[1])
    game.do("advance", "switch-off reflector-field")
    assert (game.piece("scout-1")["ap"], game.piece("scout-1")["markers"]) == (4, [])


@rule("crusade.artefact.reflector-field")
def test_each_battle_starts_with_the_field_off():
    game = using("reflector-field", QUIET.replace("T", ".")).do("end")
    assert (game.result, game.state.model("scout-1").marks) == ("cleared", ())


@rule("crusade.artefact.warp-tunnel")
def test_outside_battle_the_tunnel_kills_the_squad_alone():
    game = Campaign(*[lone("scout", "scout", box="reserve")] * 2, prepare=carrying(""))
    game.do("identify scout-1 1", dice=[9])
    assert [*map(game.members, "AB")] == [[], ["scout-3", "scout-4"]]


@rule("crusade.artefact.warp-tunnel")
def test_in_battle_all_within_6_react_or_die_and_survivors_do_nothing_more():
    def prepare(state):
        carrying("warp-tunnel")(state)
        change(state, "scout-3", prone=True)

    plan = "###########\n#>^^.#.T<.#\n#+#########"
    game = Fight(plan, facings=["east"], prepare=prepare)
    game.do("ready", "activate 1", dice=[8, 9, 7])
    assert on_board(game) == ["scout-2", "scout-4", f"{WARRIOR}-5"]
    assert (game.game.decision.piece, game.offered("select")) == ("scout-4", [])
    assert game.play("advance", "turn north").asking == ("marines", "act")
    assert "advance" in game.next_round().actions("scout-2")


@rule("crusade.artefact.warp-tunnel")
def test_blips_are_converted_first():
    game = holding("warp-tunnel", "######\n#>#b.#\n#+####", waiting=["scout"])
    game.do("ready", "activate 1").do("face north", dice=[8])
    assert on_board(game) == ["scout-2"]


MACHINE = "assassinator-4"


def launched(plan=HALL, **keywords):
    game = using("assassinator", plan, **keywords)
    return game.do(f"choose {TARGET}", "point 2,1")


@rule("crusade.artefact.assassinator")
def test_the_assassinator_must_charge_by_a_shortest_path_and_returns_after_the_kill():
    game = launched(extra=12)
    assert "end" not in game.actions()
    assert game.actions(MACHINE) == ["charge"]
    game.do(MACHINE, "charge")
    assert {text.split()[0] for text in game.offered("move")} == {"3,1", "3,2"}
    assert {text.split()[0] for text in game.actions()} == {"move"}
    game.do(*(f"move {x},1 east" for x in range(3, 7)))
    assert game.actions() == [f"attack {TARGET}"]
    game.do(f"attack {TARGET}", dice=[12] * UNITS["assassinator"].dice + [1] * 3)
    assert on_board(game) == ["scout-1", f"{WARRIOR}-3"]
    assert game.told("crusade-removed", "cause") == ["recalled"]
    assert game.do("ready").offered("activate") == ["1"]


@rule("crusade.artefact.assassinator")
def test_it_opens_doors_and_takes_no_extra_action():
    plan = f"{'#' * 20}\n#>.+{'.' * 12}T#T#\n#+{'#' * 18}"
    game = using("assassinator", plan, extra=12).do(f"choose {TARGET}", MACHINE, "charge")
    game.do("door 3,1", *(f"move {x},1 east" for x in range(3, 14)))
    assert f"select {MACHINE}" not in game.actions()
    assert game.game.decision.piece == "scout-1"
    assert not game.do("ready").offered("activate")


def left_standing(plan, **keywords):
    """The assassinator has been sent at a target that it cannot reach."""
    return launched(plan, **keywords).do(MACHINE, "charge")


CAGED = """
    ##########
    #>..c#.T.#
    #....#..T#
    #/########
"""


@rule("crusade.artefact.assassinator")
@pytest.mark.parametrize(("face", "dead"), [(4, ["scout-1"]), (5, ["scout-1", "scout-2"])])
def test_it_explodes_at_1d_plus_2_when_its_bearer_dies(face, dead):
    plan = CAGED.replace("#....#", "#..^.#")
    game = using("assassinator", plan, extra=12).do(f"choose {WARRIOR}-3", "point 2,1")
    game.do("scout-1", "advance", "move 2,2 east", "move 3,1 east", "move 4,1 east")
    game.do("assassinator-5", "charge", dice=[face])
    assert game.told("crusade-killed", "piece") == dead


@rule("crusade.artefact.assassinator")
def test_it_holds_no_ground_and_is_no_casualty():
    game = left_standing(CAGED, extra=12)
    game.do("scout-1", "advance", "move 1,2 south", "move 1,3 south", "withdraw", "end")
    assert (game.result, game.vp, carried(game)) == ("withdrawal", 0, ["assassinator"])


@rule("crusade.artefact.assassinator")
def test_it_returns_if_its_target_leaves():
    game = left_standing(CAGED.replace("#.T.#", "#cT.#")).do("end", dice=[12])
    game.do("advance", "move 6,1 west", "depart", "shift A hive")
    assert (game.piece(MACHINE), carried(game)) == (None, ["assassinator"])


@rule("crusade.artefact.assassinator")
def test_it_reacts_only_to_its_target_by_leaping_or_attacking_and_can_be_lost():
    def prepare(state):
        carrying("assassinator")(state)
        machine = state.new_model(UNITS["assassinator"], "marines", master="scout-1", quarry=TARGET)
        state.field.put(machine)
        change(state, MACHINE, square="4,1", facing=1)

    game = Fight("#########\n#<#..T..#\n#+#...T.#\n#########", turn="aliens", prepare=prepare)
    assert game.play(f"{WARRIOR}-3", "advance", "turn north").asking == ("aliens", "act")
    game.play(TARGET, "advance", "turn north", "react", dice=[12])
    assert game.actions() == [f"attack {TARGET}", "leap 5,2", "pass"]
    game.do(f"attack {TARGET}", dice=[1] * UNITS["assassinator"].dice + [12] * 2)
    assert (carried(game), game.battle["casualties"]) == ([], 0)


@rule("crusade.artefact.multi-weapon")
def test_the_launcher_fires_alone_or_with_the_gun_in_either_mode_without_activation():
    for kind in ("advance", "ready"):
        actions = set(holding("multi-weapon").do(kind).actions())
        assert {f"shoot bolt-pistol{also} {TARGET}" for also in ("", "+launcher")} <= actions
        assert "fire launcher 7,1" in actions
        assert "activate 1" not in actions


@rule("crusade.artefact.multi-weapon")
def test_each_missile_is_rolled():
    fired = []
    for face in range(1, 13):
        game = holding("multi-weapon").do("advance")
        game.do(f"shoot bolt-pistol+launcher {TARGET}", dice=[2, face, 4])
        fired += game.told("crusade-missile", "weapon")
    assert fired == ["frag-missile"] * 6 + ["melta-missile"] * 4 + ["blind-missile"] * 2


@rule("crusade.artefact.multi-weapon")
def test_an_empty_launcher_is_finished():
    game = holding("multi-weapon", extra=12).do("advance", "fire launcher 7,1", dice=[1, 1])
    assert not game.offered("reload")
    assert not any("launcher" in action for action in game.actions())


@rule("crusade.artefact.daemon-gate", "crusade.artefact.find")
def test_the_gate_kills_its_bearer_alone_in_battle_or_out():
    outside = found().do("identify scout-1 1", dice=[12])
    inside = using("", HALL.replace("#...", "#^.."), 1, 12)
    for game in (outside, inside):
        assert (game.members(), carried(game, "scout-2")) == (["scout-2"], [])
