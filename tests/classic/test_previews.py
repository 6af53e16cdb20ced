"""What a person is offered: walks, payments, odds, warnings, refusals and standing orders."""

import pytest

from tests.classic.support import REACT, flames, given, seen, square, waiting, watched
from tests.support.position import Position
from voidwreck.engine import presentation
from voidwreck.rules.hulk.objectives import Burn, Rescue

MISS = [1, 2]


def inspect(p, piece=None, payment="ap"):
    return presentation.inspect(p.game, piece or p.game.decision.piece, payment)


def offers(p, kind, piece=None, payment="ap"):
    """By square, or else by facing."""
    found = inspect(p, piece, payment).offers
    return {offer.square or offer.facing: offer for offer in found if offer.kind == kind}


def only(p, kind, piece=None, payment="ap"):
    [offer] = offers(p, kind, piece, payment).values()
    return offer


def odds(offer):
    return {each.label: each.chance for each in offer.odds}


def said(notices):
    return [notice.message for notice in notices]


def reasons(p, piece=None):
    return {(u.kind, u.square): u.reason.rule for u in inspect(p, piece).unavailable}


def flamer(plan, sections, **fields):
    return Position(plan, sections=sections, marines=["flamer"], **fields)


@pytest.mark.rule("classic.action.costs")
def test_a_marine_is_offered_the_cheapest_walk_to_every_square_he_can_pay_for():
    walks = offers(Position(".....>......"), "walk")
    costs = {at: (walk.ap, walk.cp) for at, walk in walks.items()}
    ahead = {"6,0": (1, 0), "7,0": (2, 0), "8,0": (3, 0), "9,0": (4, 0), "10,0": (4, 1)}
    assert costs == ahead | {"4,0": (2, 0), "3,0": (4, 0), "2,0": (4, 1)}
    assert (walks["2,0"].path, walks["2,0"].facing) == (["4,0", "3,0", "2,0"], "west")


@pytest.mark.rule("classic.move.turn")
def test_a_walk_turns_corners_and_ends_where_it_says():
    p = Position(">..\n##.\n##.\n##.")
    walk = offers(p, "walk")["2,3"]
    assert (walk.path, walk.ap, walk.cp) == (["1,0", "2,1", "2,2", "2,3"], 4, 1)
    p.play(*walk.actions)
    assert (square(p, "marine-1"), p.piece("marine-1")["facing"]) == ("2,3", walk.facing)
    assert set(walk.sees) == seen(p)


@pytest.mark.rule("classic.move.turn")
def test_a_genestealers_walk_uses_its_free_turns():
    p = Position("^#..G\n##.##\n##.##\n##.##", turn="aliens")
    assert offers(p, "walk")["2,3"].ap == 4


@pytest.mark.rule("classic.entry.enter", "classic.blip.no-sight")
def test_a_blips_walk_starts_in_its_area_and_stops_short_of_sight():
    p = Position("@....\n####.\n####.\n####^", turn="aliens", prepare=waiting(1))
    assert {at: walk.ap for at, walk in offers(p, "walk").items()} == {"1,0": 1, "2,0": 2, "3,0": 3}
    assert reasons(p)["walk", "4,0"] == "classic.blip.no-sight"


@pytest.mark.rule("classic.bolter.move-and-fire")
def test_a_walk_keeps_the_free_shot_for_a_working_bolter():
    def step(**fields):
        return only(Position(">.", **fields), "walk").actions[-1]

    assert step() == "move-and-fire 1,0"
    assert step(marines=["flamer"]) == step(prepare=given("marine-1", jammed=True)) == "move 1,0"


@pytest.mark.rule("classic.command.reaction-limit")
def test_a_reaction_is_offered_single_steps_only():
    p = Position("..>....G\n..######", turn="aliens", cp=6).play("move 6,0")
    walks = {at: (walk.ap, walk.cp, len(walk.actions)) for at, walk in offers(p, "walk").items()}
    assert walks == {"3,0": (0, 1, 2), "1,0": (0, 2, 2), "1,1": (0, 2, 2)}
    assert (inspect(p).beyond.rule, inspect(p).payments) == ("classic.command.reaction-limit", [])


@pytest.mark.rule("classic.command.combine")
@pytest.mark.parametrize(("payment", "cost"), [("ap", (2, 0)), ("cp", (0, 2)), ("split", (1, 1))])
def test_the_payment_says_which_points_go_first(payment, cost):
    p = Position("^", cp=2)
    offer = only(p, "overwatch", payment=payment)
    assert ((offer.ap, offer.cp), inspect(p).payments) == (cost, ["ap", "cp", "split"])
    assert p.play(*offer.actions).piece("marine-1")["ap"] == 4 - cost[0]


@pytest.mark.rule("classic.command.combine")
def test_the_other_kind_of_point_makes_up_a_shortfall():
    assert only(Position("^", cp=1), "overwatch", payment="cp").actions[-1] == "overwatch +1cp"
    p = Position("^", cp=6).play("turn south", "turn east")
    assert only(p, "overwatch").actions[-1] == "overwatch +1cp"


@pytest.mark.rule("classic.sight.arcs")
def test_a_turn_shows_what_he_would_see():
    turns = offers(Position("..>.+."), "turn")
    assert (turns["west"].sees, turns["west"].ap) == (["0,0", "1,0"], 2)
    assert turns["north"].sees == ["0,0", "1,0", "3,0", "4,0"]


@pytest.mark.rule("classic.bolter.sustained")
def test_a_shot_shows_its_odds_as_the_bonus_grows():
    p = Position(">.G")
    for chance in ("11/36", "5/9", "3/4", "8/9"):
        assert odds(only(p, "shoot")) == {"kill": chance}
        p.play("shoot 2,0", dice=MISS)
    assert odds(only(Position(">.+"), "shoot")) == {"destroy": "11/36"}


@pytest.mark.rule("classic.assault.result", "classic.assault.flank", "classic.door.assault")
@pytest.mark.parametrize(
    ("plan", "turn", "unit", "expected"),
    [
        (">G", "aliens", "marine", {"kill": "95/144", "tie": "1/6", "die": "25/144"}),
        (">G", "marines", "sergeant", {"kill": "49/144", "tie": "215/1296", "die": "40/81"}),
        ("<G", "aliens", "marine", {"kill": "95/144", "tie": "49/144", "die": "0"}),
        (">+", "marines", "marine", {"destroy": "1/6"}),
        (">+", "marines", "sergeant", {"destroy": "1/3"}),
        ("^+G", "aliens", "marine", {"destroy": "91/216"}),
    ],
)
def test_an_assault_shows_its_odds(plan, turn, unit, expected):
    assert odds(only(Position(plan, turn=turn, marines=[unit]), "assault")) == expected


@pytest.mark.rule("classic.mission.rescue.cat-handling")
def test_handling_the_cat_shows_its_odds():
    offer = only(Position("^", cat="0,0"), "take-cat")
    assert odds(offer) == {"success": "2/3", "dropped": "1/6", "damaged": "1/6"}


@pytest.mark.rule("classic.flamer.area", "classic.flamer.kill")
@pytest.mark.parametrize(("target", "dice"), [("1,0", []), ("2,0", [1]), ("3,0", [1])])
def test_the_burn_area_shown_is_the_one_that_burns(target, dice):
    p = flamer(">...+.\n###G##", "abcccc\n###c##")
    offer = offers(p, "flame")[target]
    assert (odds(offer), offer.warnings) == ({"each": "5/6"} if dice else {}, [])
    assert flames(p.play(*offer.actions, dice=dice)) == set(offer.area)


@pytest.mark.rule("classic.flamer.door-spread")
def test_a_door_that_would_let_the_fire_out_warns_whoever_would_burn():
    p = flamer(">.+G.", "abbbb").play("flame 1,0", "end")
    offer = only(p, "door")
    assert (offer.area, said(offer.warnings)) == (["2,0", "3,0", "4,0"], ["warn-spread"])


@pytest.mark.rule("classic.flamer.kill", "classic.mission.rescue.cat-damage")
def test_flaming_a_comrade_or_the_cat_warns():
    offer = offers(flamer(">.^", "abb", cat="1,0"), "flame")["1,0"]
    assert said(offer.warnings) == ["warn-friend", "warn-cat"]


@pytest.mark.rule("classic.mission.defend.no-flames")
def test_a_shot_into_the_no_flame_zone_warns_first():
    shots = offers(flamer(">.C", "abc", no_flames=("C",)), "flame")
    assert shots["1,0"].warnings == []
    assert [w.rule for w in shots["2,0"].warnings] == ["classic.mission.defend.no-flames"]


@pytest.mark.rule("classic.mission.suicide.victory")
def test_the_last_shot_says_whether_it_wins_or_loses():
    p = flamer(">.C#^", "abc#d", objectives=(Burn(("C",)),), prepare=given("flamer-1", shots=1))
    shots = offers(p, "flame")
    assert (said(shots["1,0"].warnings), said(shots["2,0"].notes)) == (
        ["warn-loses"],
        ["note-wins"],
    )
    assert "warn-loses" in said(only(p, "self-destruct").warnings)
    assert (p.piece("flamer-1")["shots"], flames(p), p.game.outcome) == (1, set(), None)


@pytest.mark.rule("classic.mission.rescue.victory")
@pytest.mark.parametrize(("cat", "warnings"), [("marine-1", 0), ("0,0", 1)])
def test_leaving_without_the_cat_warns(cat, warnings):
    p = Position("^", cat=cat, zones={"X": ["0,0"]}, objectives=(Rescue(("X",)),))
    assert len(only(p, "leave").warnings) == warnings


@pytest.mark.rule("classic.action.activation", "classic.action.points")
def test_points_about_to_be_lost_are_pointed_out():
    p = Position("^^", cp=2).play("turn east")
    assert said(only(p, "overwatch", "marine-2").notes) == ["note-ends-activation"]
    assert only(p, "overwatch", "marine-2", "cp").notes == []
    [end] = presentation.question(p.game).offers
    assert [warning.args for warning in end.warnings] == [{"count": 2}]


@pytest.mark.rule("classic.overwatch.trigger")
def test_a_genestealers_walk_counts_the_overwatch_shots_it_would_draw():
    walks = offers(watched(">....\n####G\n####."), "walk")
    assert ([note.args for note in walks["1,0"].notes], walks["4,2"].notes) == ([{"count": 3}], [])


@pytest.mark.rule("classic.entry.forced-lurk")
def test_assigning_a_blip_says_where_it_would_have_to_lurk():
    p = Position("@..^.......@", turn="aliens", blips_per_turn=1)
    assert [said(offer.notes) for offer in inspect(p).offers] == [["note-must-lurk"], []]


def test_what_is_not_on_offer_names_its_rule():
    assert {
        ("walk", "2,0"): "classic.move.blocked",
        ("shoot", "0,0"): "classic.sight.arcs",
        ("shoot", "3,0"): "classic.sight.obstacles",
        ("door", "4,0"): "classic.door.operate",
        ("clear-jam", None): "classic.overwatch.clear-jam",
    }.items() <= reasons(Position("G>GG+")).items()
    p = flamer(">.*.", "aabb").play("turn west", "turn east")
    assert {
        ("walk", "2,0"): "classic.flamer.barrier",
        ("flame", "1,0"): "classic.flamer.target",
        ("flame", "2,0"): "classic.action.points",
    }.items() <= reasons(p).items()


@pytest.mark.rule("classic.command.reaction")
def test_a_reaction_names_the_threat_the_witnesses_and_the_likeliest_to_answer():
    p = Position("<#^..G.<", turn="aliens").play("move 4,0")
    question = presentation.question(p.game)
    assert (question.threat, question.piece) == ("genestealer-1", "marine-3")
    assert question.pieces == ["marine-2", "marine-3"]
    refused = inspect(p, "marine-1")
    assert (refused.offers, refused.beyond.rule) == ([], "classic.command.reaction")


def answer(p, prompt, order):
    """What a standing order does, which must be legal."""
    actions, game = presentation.ordered(p.game, {prompt: order}), p.game.copy()
    game.table.dice.add(MISS)
    for action in actions:
        presentation.play(game, action)
    return str(actions[-1]) if actions else None


@pytest.mark.rule("classic.command.reaction-prompt")
@pytest.mark.parametrize(
    ("order", "distance", "expected"),
    [
        ("ask", 9, None),
        ("pass", 1, "pass"),
        ("near", 3, None),
        ("near", 4, "pass"),
        ("adjacent", 1, None),
        ("adjacent", 2, "pass"),
        ("fire", 9, "shoot 9,0 +1cp"),
    ],
)
def test_standing_orders_for_reactions(order, distance, expected):
    p = Position(">" + "." * distance + "G", turn="aliens").play(f"move {distance},0")
    assert answer(p, "react", order) == expected


@pytest.mark.rule("classic.command.reaction-prompt")
def test_standing_orders_keep_overwatch_and_attend_to_a_jam():
    assert answer(watched(">.....G").play("move 5,0", dice=MISS), "react", "fire") == "pass"
    jammed = watched(">.....G").play("move 5,0", dice=[1, 1])
    assert answer(jammed, "react", "fire") == "clear-jam +1cp"
    assert answer(jammed, "react", "near") is None


@pytest.mark.rule("classic.command.reaction-prompt")
def test_a_standing_order_asks_even_with_no_points_left_and_never_overspends():
    p = Position("^..G").play("turn east +1cp", "end", "move 2,0")
    assert (p.asking, answer(p, "react", "near"), answer(p, "react", "fire")) == (
        REACT,
        None,
        "pass",
    )


@pytest.mark.parametrize(
    ("order", "at_enemies", "at_door"),
    [
        ("ask", None, None),
        ("enemies", None, "pass"),
        ("fire", "shoot 3,1", "pass"),
        ("pass", "pass", "pass"),
    ],
)
def test_standing_orders_for_the_shot_on_the_move(order, at_enemies, at_door):
    enemies, door = (
        Position(plan).play("move-and-fire 1,0") for plan in (">....G\n...G..", ">..+")
    )
    assert answer(enemies, "free-shot", order) == at_enemies
    assert answer(door, "free-shot", order) == at_door


def test_standing_orders_for_the_free_turn():
    p = Position("^G", turn="aliens").play("assault", dice=[1, 1, 1, 1])
    assert (answer(p, "free-turn", "turn"), answer(p, "free-turn", "ask")) == ("face east", None)


@pytest.mark.rule("classic.info.hidden")
@pytest.mark.parametrize("actions", [[], ["move 1,0 +1cp"], ["move 1,0 +1cp", "end", "move 7,0"]])
def test_a_masked_game_offers_the_same_whatever_the_counter_and_the_blips(actions):
    def offered(cp, value):
        game = Position(">.......G#b.", cp=cp, blips=[value]).play(*actions).game.masked()
        question = presentation.question(game)
        return question, [presentation.inspect(game, piece) for piece in question.pieces]

    assert offered(1, 1) == offered(3, 2) == offered(6, 3)


@pytest.mark.rule("classic.info.hidden", "classic.convert.placement")
def test_the_offer_to_convert_tells_the_room_and_not_the_value():
    one, three = (only(Position("^#b.", turn="aliens", blips=[v]), "convert") for v in (1, 3))
    assert one == three
    assert [note.args for note in one.notes] == [{"count": 2}]
