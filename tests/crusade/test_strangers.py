"""Strangers, and what the second roll makes of them."""

import pytest

from tests.support.assault import UNITS, WARRIOR, Campaign, Fight, both, lone, stranger
from tests.support.crusade import change

rule = pytest.mark.rule
SQUAT, FOE = "squat-1", "guardsman-3"
NATURES = ("shock", "psyker", "guide", "larva", "traitor", "rage")
ROOM = """
    ###########
    #>..T...#T#
    #.......###
    #^......###
    #/#########
"""
CLOSE = ROOM.replace(">..T", ">T..")
APART = ROOM.replace("T...", "....")


def squat(*conditions, plan=ROOM, also=None, **keywords):
    """A stranger and a scout, against guardsmen."""
    prepare = both(stranger(SQUAT, *conditions), *[also] * bool(also))
    aliens = ["guardsman"] * 3
    return Fight(plan, marines=["squat"], aliens=aliens, prepare=prepare, **keywords)


def fires(*dice, kind="advance", **keywords):
    return squat(**keywords).do(kind, f"shoot lasgun {FOE}", dice=dice)


def conditions(game):
    return game.trooper(SQUAT)["conditions"]


def shot_at(*dice, plan=ROOM, **keywords):
    """A stranger with a larva is hit, in the Tyranid turn."""
    game = squat("larva", plan=plan, turn="aliens", **keywords).do("advance")
    return game.do(f"shoot lasgun {SQUAT}", dice=[12, *dice])


@rule("crusade.stranger.identity", "crusade.stranger.points")
def test_the_stranger_joins_the_recon_counter_and_gives_its_points():
    met = []
    for face in range(1, 13):
        game = Campaign(cards=["stranger"]).explore(face).next_turn()
        met.append((game.counter()["members"][5]["unit"], game.vp))
    units = ["squat"] * 3 + ["eldar"] * 2 + ["guardsman"] * 3 + ["ogryn"] + ["marine"] * 2
    assert met == [*((unit, 1) for unit in units), ("inquisitor", 5)]
    assert game.trooper("inquisitor-6")["fate"] == 1


@rule("crusade.stranger.points")
def test_its_points_go_when_it_dies_whatever_the_result_and_it_is_no_casualty():
    plan = "######\n#>c#T#\n#/####"
    game = Fight(plan, marines=["marine"], waiting=["scout"], prepare=stranger("marine-1", vp=5))
    game.do("advance", "move 2,1 east", "end")
    assert (game.result, game.vp) == ("wipe-out", -5)


@rule("crusade.stranger.second-roll")
def test_the_second_roll_comes_once_before_the_first_shot():
    game = squat().do("advance", "turn south", "turn east").do(f"shoot lasgun {FOE}", dice=[3, 1])
    assert conditions(game) == ["psyker"]
    game = fires(3, 1).do(f"shoot lasgun {FOE}", dice=[1])
    assert game.told("crusade-nature", "nature") == ["psyker"]


@rule("crusade.stranger.second-roll")
def test_defending_calls_for_it_but_a_trap_does_not():
    game = squat(plan=CLOSE, turn="aliens").do("charge", f"attack {SQUAT}", dice=[3, 1, 12])
    assert conditions(game) == ["psyker"]
    game = Campaign(lone("squat", "scout"), cards=["trap"], prepare=stranger(SQUAT))
    assert conditions(game.explore(8, 1, 1, 1, 12, victim=1)) == []


@rule("crusade.stranger.second-roll")
@pytest.mark.parametrize(("sides", "bonus"), [(12, 0), (12, -1), (12, 6), (6, 3)])
def test_the_modified_roll_is_read_on_the_nearest_row(sides, bonus):
    for face in range(1, sides + 1):
        game = squat(also=stranger(SQUAT, sides=sides, bonus=bonus)).do("advance")
        game.dice.add([face, 1, 1])
        game.game.apply(f"shoot lasgun {FOE}")
        row = [nature for nature in NATURES for _ in "12"][max(1, min(12, face + bonus)) - 1]
        assert game.told("crusade-nature", "nature") == [row]


@rule("crusade.stranger.second-roll")
def test_the_attack_goes_ahead_only_if_the_result_allows_it():
    cowed = squat(plan=CLOSE).do("charge", f"attack {FOE}", dice=[1, 6])
    hasty = fires(11, 1, kind="ready")
    assert not cowed.events("crusade-assault") and not hasty.events("crusade-shot")


@rule("crusade.stranger.shock", "crusade.stranger.rage")
@pytest.mark.parametrize(
    ("first", "bands"),
    [
        (1, ["shaken"] * 5 + ["cowed"] * 4 + ["rooted"] * 3),
        (12, ["hasty"] * 4 + ["fierce"] * 6 + ["doomed"] * 2),
    ],
)
def test_a_further_roll_gives_the_kind(first, bands):
    assert [conditions(fires(first, face, 1))[0] for face in range(1, 13)] == bands


@rule("crusade.stranger.shock", "crusade.stranger.psyker")
@pytest.mark.parametrize(("condition", "need"), [("shaken", 3), ("psyker", 9)])
def test_shock_lowers_reaction_by_4_and_a_psyker_s_is_2_higher(condition, need):
    game = squat(condition, turn="aliens").play("advance", "turn north")
    assert game.play(SQUAT, "react", dice=[12]).told("crusade-reaction", "need") == [need]


@rule("crusade.stranger.shock")
def test_a_shaken_stranger_acts_once_until_it_kills():
    game = squat("shaken", extra=12).do("advance", f"shoot lasgun {FOE}", dice=[1])
    assert "charge" not in game.actions()
    assert "charge" in game.do(f"shoot lasgun {FOE}", dice=[12]).actions()
    assert conditions(game) == []


@rule("crusade.stranger.shock")
def test_a_cowed_stranger_keeps_away_but_defends_itself():
    game = squat("cowed").do("advance", "move 2,1 east")
    assert {text.split()[0] for text in game.offered("move")} == {"1,1", "1,2", "2,2"}
    assert not squat("cowed", plan=CLOSE).do("advance").offered("attack")
    game = squat("cowed", plan=CLOSE, turn="aliens").do("charge", f"attack {SQUAT}", dice=[1, 12])
    assert (game.piece(FOE), conditions(game)) == (None, [])


@rule("crusade.stranger.shock")
def test_a_rooted_stranger_spends_every_point_firing_at_the_nearest_enemy():
    game = squat("rooted", plan=ROOM.replace("#.......#", "#......T#"))
    assert game.actions() == ["advance", "select scout-2"]
    game.do("advance")
    for _ in range(UNITS["squat"].speed):
        assert game.actions() == [f"shoot lasgun {FOE}"]
        game.do(f"shoot lasgun {FOE}", dice=[1])
    assert "end" in game.actions()


@rule("crusade.stranger.shock")
def test_it_turns_to_an_enemy_that_it_sees_beside_it():
    game = squat("rooted", also=lambda state: change(state, SQUAT, facing=2))
    assert game.do("advance").actions() == ["turn east"]


@rule("crusade.stranger.shock")
def test_with_nobody_in_sight_it_goes_on_overwatch_for_snap_shots_only():
    game = squat("rooted", also=lambda state: change(state, SQUAT, facing=3)).do("ready")
    assert {text.split()[0] for text in game.actions()} == {"turn", "overwatch"}
    game.do("turn east", "overwatch", "end", dice=[1]).play("advance", "turn north", SQUAT, "react")
    assert {text.split()[0] for text in game.actions()} == {"snap", "turn", "pass"}


@rule("crusade.stranger.shock")
def test_it_reloads_when_empty_and_just_stands_without_a_gun():
    game = squat("rooted", also=lambda state: change(state, SQUAT, empty=("lasgun",)))
    assert game.actions() == ["reload lasgun", "select scout-2"]
    assert not game.do("reload lasgun").offered("move")
    game = Fight(ROOM, marines=["ogryn"], prepare=stranger("ogryn-1", "rooted"))
    assert (game.game.decision.piece, game.actions()[-2:]) == ("scout-2", ["ready", "end"])


def guided():
    """The stranger shoots at a door of section 1, and turns out to know the way."""
    game = Campaign(
        lone("squat", "scout"),
        cards=["hive-mind-synapse"],
        network=[(WARRIOR, "centre-first")] * 2,
        prepare=stranger(SQUAT),
    )
    game.explore().storm({"A": 2, "B": 5}, cells=(3, 6)).put(SQUAT, "100,61")
    return game.do("advance", "fire lasgun 100,60", dice=[5]).settle(1)


@rule("crusade.stranger.guide")
def test_a_guide_shows_every_section_with_its_cells_and_marker_but_no_blip():
    game = guided()
    assert (game.tiles, len(game.battle["cells"])) == ([1, 2, 3, 4, 5, 6], 2)
    assert game.battle["marker"]
    assert [piece["id"] for piece in game.game.view()["pieces"]] == [SQUAT, "scout-2"]


@rule("crusade.stranger.guide")
def test_its_blips_are_placed_by_surprise_when_a_marine_sees_in_or_they_come_out():
    game = guided().do("door 100,60", dice=[12, 1])
    assert game.asking == ("marines", "place")
    game.do("place blip-1 100,51").play("end")
    assert game.offered("unveil") == list("3456")
    assert game.play("unveil 5", "pass", dice=[1, 12]).asking == ("aliens", "place")


@rule("crusade.stranger.guide")
def test_it_covers_this_battle_only():
    game = guided().next_round()
    game.put(SQUAT, "100,69", "south").do("advance", "door 100,70", "move 100,70 south")
    game.do("withdraw", "end").next_turn().do("end").storm({"A": 2})
    assert game.tiles == [1]


@rule("crusade.stranger.larva")
def test_the_larva_s_table_is_rolled_instead_of_death():
    results = []
    for face in range(1, 13):
        results += shot_at(face).told("crusade-larva", "result")
    assert results == ["bursts"] * 2 + ["host"] * 3 + ["fireball"] * 2 + ["weakened"] * 5


BESIDE = ROOM.replace("#.......#", "#>......#").replace("#^", "#.")


@rule("crusade.stranger.larva")
def test_those_beside_a_bursting_larva_cannot_react_this_turn_or_the_next():
    def can_react(game, piece):
        return game.play(piece, "advance", "turn south").asking[1] == "react"

    plan = BESIDE.replace(">..T", ">T..")
    game = shot_at(2, plan=plan, extra=12)
    assert (game.piece(SQUAT), game.vp) == (None, -1)
    assert not can_react(game, FOE)
    game.do("turn west", "end", dice=[1])
    assert not can_react(game, "scout-2")
    assert can_react(game.do("turn east", "end", dice=[1]), FOE)


@rule("crusade.stranger.larva", "crusade.stranger.points")
def test_a_host_changes_sides_slower_clumsier_and_without_modifiers():
    game = shot_at(3, plan=BESIDE)
    assert (game.piece(SQUAT)["seat"], game.vp) == ("aliens", -1)
    game.do(SQUAT, "advance")
    assert game.piece(SQUAT)["ap"] == 2
    assert not game.offered("dive")
    game.do("turn south", "attack scout-2", dice=[6, 4, 1])
    assert game.told("crusade-assault", "score") == [6]


@rule("crusade.stranger.larva")
@pytest.mark.parametrize(("face", "lives"), [(4, True), (5, False)])
def test_a_fireball_attacks_those_beside_it_at_1d_plus_2(face, lives):
    game = shot_at(6, face, plan=BESIDE)
    assert (game.piece(SQUAT), bool(game.piece("scout-2"))) == (None, lives)


@rule("crusade.stranger.larva")
def test_a_weakened_stranger_survives_each_later_hit_on_7_or_more_with_a_further_minus_1():
    game = shot_at(8).do(f"shoot lasgun {SQUAT}", dice=[12, 7]).do("end", dice=[1])
    game.do("advance", f"shoot lasgun {FOE}", dice=[1])
    assert game.told("crusade-shot", "need")[-1] == 9
    assert shot_at(12).do(f"shoot lasgun {SQUAT}", dice=[12, 6]).piece(SQUAT) is None


@rule("crusade.stranger.larva")
def test_a_lost_close_combat_is_a_hit_but_an_automatic_death_is_not():
    assert squat("larva", plan=CLOSE).do("charge", f"attack {FOE}", dice=[1, 12, 8]).piece(SQUAT)
    game = squat("larva", plan=APART.replace(">.", ">c")).do("advance", "move 2,1 east")
    assert game.do("scout-2", "advance").piece(SQUAT) is None


@rule("crusade.stranger.traitor", "crusade.stranger.points")
def test_a_traitor_loses_its_action_and_takes_one_for_the_tyranids_to_which_marines_react():
    game = fires(9)
    assert (game.asking, game.piece(SQUAT)["seat"], game.vp) == (("aliens", "act"), "aliens", -1)
    assert not game.events("crusade-shot")
    assert game.play("advance", "turn south").asking == ("marines", "react")
    game.play("pass")
    assert game.piece(SQUAT)["ap"] == UNITS["squat"].speed - 1
    assert game.play("pass").asking == ("marines", "act")
    assert game.game.decision.piece == "scout-2"
    assert "advance" in game.do("end", dice=[1]).actions(SQUAT)


@rule("crusade.stranger.rage")
def test_a_hasty_stranger_never_readies_and_must_be_given_an_extra_action():
    game = squat("hasty", extra=5)
    assert "ready" not in game.actions()
    assert "charge" not in game.do("scout-2", "advance").actions()
    assert "end" not in game.do(SQUAT, "advance").actions()
    assert "end" in game.do("advance").actions()
    assert "end" in squat("hasty", extra=1).actions()


@rule("crusade.stranger.rage")
def test_a_fierce_stranger_must_charge_whenever_it_could_attack_and_adds_1():
    far = squat("fierce", plan=ROOM.replace("..T...", ".....T"))
    assert {"advance", "end"} <= set(far.actions())
    game = squat("fierce", plan=ROOM.replace("..T...", "....T."))
    assert game.actions() == ["charge", "select scout-2"]
    game.do("charge")
    assert {text.split()[0] for text in game.offered("move")} == {"2,1", "2,2"}
    game.do(*(f"move {x},1 east" for x in range(2, 6)), f"attack {FOE}", dice=[5, 1])
    assert game.told("crusade-assault", "score") == [9]


@rule("crusade.stranger.rage")
def test_a_doomed_stranger_s_first_kill_sends_it_at_the_nearest_of_either_side_and_then_it_dies():
    game = squat("doomed").do("advance", f"shoot lasgun {FOE}", dice=[12])
    game.do("move 1,2 south")
    assert game.actions() == ["attack scout-2"]
    game.do("attack scout-2", dice=[1, 12, 1, 1])
    assert game.told("crusade-killed", "piece") == [FOE, "scout-2", SQUAT]


@rule("crusade.stranger.rage")
def test_the_marine_player_breaks_a_tie_for_nearest():
    game = squat("doomed", plan=ROOM.replace("#^..", "#^.T"))
    game.do("advance", f"shoot lasgun {FOE}", dice=[12])
    assert (game.asking[0], game.offered("choose")) == ("marines", ["scout-2", "guardsman-5"])


@rule("crusade.stranger.shock")
def test_killing_a_friend_cures_no_shock():
    game = Fight(
        "########\n#>..^#T#\n#/######",
        marines=["marine"],
        prepare=stranger("marine-1", "shaken"),
    )
    game.do("ready", "throw frag-grenade 4,1", "pass", dice=[10, 12])
    assert (game.piece("scout-2"), game.trooper("marine-1")["conditions"]) == (None, ["shaken"])


@rule("crusade.stranger.second-roll", "crusade.stranger.shock")
def test_a_stranger_rooted_as_it_aims_does_not_fire():
    assert not fires(1, 10, kind="ready").events("crusade-shot")


@rule("crusade.stranger.shock")
@pytest.mark.parametrize(("gap", "kind"), [(11, "advance"), (12, "ready")])
def test_an_enemy_beyond_snap_range_leaves_it_to_go_on_overwatch(gap, kind):
    wall = "#" * (gap + 4)
    game = squat("rooted", plan=f"{wall}\n#>{'.' * gap}T#\n#/{wall[2:]}")
    assert game.actions() == [kind]
