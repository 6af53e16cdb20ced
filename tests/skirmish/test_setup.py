"""From the roll-off to the first turn."""

from collections import Counter

import pytest

from tests.support.skirmish import Position
from voidwreck.engine.dice import ScriptedDice
from voidwreck.engine.game import Game
from voidwreck.engine.squares import square_name
from voidwreck.engine.table import Table
from voidwreck.missions import bundled_missions
from voidwreck.rules import rule_set
from voidwreck.rules.skirmish.options import FACTIONS, OBJECTIVES
from voidwreck.rules.skirmish.terms import SEATS

rule = pytest.mark.rule
MAP = bundled_missions("skirmish")[0].scenario
ROOMS = [set(map(square_name, room)) for room in MAP.rooms]
PRIZE_ROOMS = [room for room in ROOMS if room & set(map(square_name, MAP.objectives))]


class Start(Position):
    """A whole game on a bundled map, from its roll-off."""

    def __init__(self, dice=(6, 1), lots=(), seed="", **options):
        rules = rule_set("skirmish", MAP, {"events": False} | options)
        self.dice = ScriptedDice(seed)
        self.dice.add(dice)
        self.dice.add(lots, "lots")
        self.game = Game(Table(rules, rules.new_state(), self.dice))
        self.play()

    def up_to(self, prompt):
        """Take the first action until that question, and give the questions met."""
        met = []
        while self.game.decision.prompt != prompt:
            met.append(self.asking)
            self.game.apply(self.game.decision.actions[0])
        return met


@rule("skirmish.setup.order")
@pytest.mark.parametrize(
    ("dice", "winner", "loser"), [((4, 3), "red", "blue"), ((2, 2, 5, 5, 1, 2), "blue", "red")]
)
def test_the_winner_deploys_and_plays_first_and_the_loser_picks_a_zone(dice, winner, loser):
    game = Start(dice)
    assert set(game.game.view()["doors"].values()) == {"closed"}
    assert list(dict.fromkeys(game.up_to("act"))) == [
        (loser, "zone"),
        *((seat, prompt) for seat in (winner, loser) for prompt in ("deploy", "face")),
        (loser, "blip"),
        (winner, "blip"),
    ]
    assert (game.asking, game.game.view()["round"]) == ((winner, "act"), 1)


@rule("skirmish.setup.order")
@pytest.mark.parametrize(("taken", "left"), [("A", 1), ("B", 0)])
def test_a_model_takes_any_free_square_of_its_zone_and_any_facing(taken, left):
    game, zone = Start().play(f"zone {taken}"), sorted(map(square_name, MAP.zones[left]))
    assert sorted(game.listed("place")) == zone
    assert game.refused(f"place {square_name(MAP.zones[1 - left][0])}") == "skirmish.setup.order"
    game.play("marine-7", f"place {zone[3]}")
    assert len(game.listed("face")) == 4
    game.play("face south")
    assert (game.piece("marine-7")["square"], game.piece("marine-7")["facing"]) == (
        zone[3],
        "south",
    )
    assert sorted(game.listed("place")) == zone[:3] + zone[4:]


@rule("skirmish.setup.blips", "skirmish.blip.set")
def test_the_24_blips_go_in_turn_to_the_objectives_rooms_and_then_three_to_a_room():
    game, placed = Start(), set()
    game.up_to("blip")
    for number in range(24):
        rooms = [room for room in PRIZE_ROOMS if not room & placed]
        rooms = rooms or [room for room in ROOMS if len(room & placed) < 3]
        assert game.asking == (("blue", "red")[number % 2], "blip")
        squares = game.listed("place")
        assert set(squares) == set().union(*rooms) - placed
        game.play(f"place {squares[0]}")
        placed.add(squares[0])
    assert game.asking == ("red", "act")


@rule("skirmish.enemy.faction", "skirmish.end.victory")
@pytest.mark.parametrize("lot", range(4))
def test_the_faction_and_the_objective_may_be_drawn(lot):
    game = Start(lots=[lot + 1, lot % 3 + 1], faction="random", objective="random")
    assert (game.shown["faction"], game.shown["objective"]) == (FACTIONS[lot], OBJECTIVES[lot % 3])
    assert len(game.shown["relics"]) == 3 * (game.shown["objective"] == "relic")


@rule("skirmish.game.information", "skirmish.team.budget")
def test_both_lists_and_the_roster_are_shown_before_set_up():
    game = Start(red="spearhead", blue="pathfinders", budget=500).game
    for seat in game.seats:
        pieces = game.view(seat)["pieces"]
        assert Counter(piece["seat"] for piece in pieces) == {"red": 8, "blue": 10}
        assert all(piece["weapons"] for piece in pieces)
    (roster,) = game.table.rules.catalogue()["rosters"].values()
    assert {group["value"] for group in roster} == set(range(1, 7))


@rule("skirmish.game.information")
def test_nothing_that_a_player_is_told_depends_on_the_blips_values():
    games = [Start(seed=seed) for seed in ("one", "another")]
    for game in games:
        game.up_to("act")
    told = [(g.game.view(seat) | {"seat": None}, g.game.log(seat)) for g in games for seat in SEATS]
    assert all(each == told[0] for each in told)
    assert {piece["value"] for piece in told[0][0]["pieces"] if piece["unit"] == "blip"} == {None}
