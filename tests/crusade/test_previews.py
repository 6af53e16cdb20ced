"""What a person is shown before a click is what the rules then do."""

from fractions import Fraction

import pytest

from tests.support.crusade import Position, change
from voidwreck.engine import presentation
from voidwreck.engine.dice import OPEN, SeededDice, exact_odds
from voidwreck.engine.errors import IllegalAction

HALL = """
    ##############
    #>...........#
    #............#
    ##############
"""
SPITTER = "warrior-deathspitter"


def room(*rows, **fields):
    wall = "#" * (len(rows[0]) + 2)
    return Position("\n".join((wall, *(f"#{row}#" for row in rows), wall)), **fields)


def offers(position, piece, kind, **fields):
    found = presentation.inspect(position.game, piece).offers
    return [o for o in found if o.kind == kind and all(getattr(o, k) == fields[k] for k in fields)]


def messages(notices):
    return [notice.message for notice in notices]


def chances(offer):
    return {each.label: Fraction(each.chance) for each in offer.odds}


class _Enumerated(SeededDice):
    __slots__ = ("rolls",)

    def _faces(self, count, sides, stream=OPEN):
        return self.rolls.roll(count, sides, stream)


def results(position, offer, read):
    """The exact chance of each result, with every die tried and nobody reacting."""

    def resolve(rolls):
        game = position.game.copy()
        game.table.dice = _Enumerated("")
        game.table.dice.rolls = rolls
        battle = game.table.state.field
        for action in offer.actions:
            presentation.play(game, action)
            while game.decision and game.table.state.battle and game.decision.prompt != "act":
                [answer] = presentation.ordered(game, {"crusade-parry": "helps"}) or ["pass"]
                game.apply(answer)
        return read(battle)

    return exact_odds(resolve)


def dies(position, offer, name):
    return results(position, offer, lambda battle: name not in battle.pieces).get(True, 0)


def test_a_fresh_piece_is_offered_an_advance_and_beyond_it_a_charge():
    position = Position(HALL)
    [near], [far] = (offers(position, "scout-1", "walk", square=s) for s in ("6,1", "8,1"))
    assert (near.actions[1], near.ap, near.apart) == ("advance", 5, False)
    assert (far.actions[1], far.ap, far.apart) == ("charge", 7, True)
    assert not offers(position, "scout-1", "walk", square="9,1")


@pytest.mark.parametrize("unit", ["scout", "scout-heavy-bolter"])
@pytest.mark.parametrize("posture", [{}, {"cover": "1,2"}, {"prone": True}])
def test_every_walk_and_cover_ends_where_it_says_and_sees_what_it_says(unit, posture):
    def start():
        rows = ">..#..", "..#...", ".P...#"
        return room(*rows, marines=[unit], prepare=lambda s: change(s, f"{unit}-1", **posture))

    name = f"{unit}-1"
    found = [o for kind in ("walk", "cover", "leave-cover") for o in offers(start(), name, kind)]
    assert len(found) > 5
    for offer in (each for first in found for each in (first, *first.facings)):
        played = start().play(*offer.actions)
        piece, moves = played.piece(name), played.events("crusade-moved")
        assert [piece["square"], piece["cover"]] == (offer.edge or [offer.square, None])
        assert [event["args"]["square"] for event in moves] == (offer.path or [])
        assert (piece["facing"], played.game.view()["seen"]) == (offer.facing, offer.sees)
        speed = played.state.field.pieces[name].unit.speed
        left = speed + 2 * (offer.actions[1] == "charge") - offer.ap
        # An action that has nothing left to do ends by itself.
        assert piece["ap"] in ((left, 0) if offer.edge else (left,))


def test_a_second_action_is_set_apart_and_a_fresh_piece_is_suggested_first():
    position = room(">....", ">....", extra=9).play("scout-1", "ready", "overwatch")
    assert presentation.question(position.game).piece == "scout-2"
    [again] = offers(position, "scout-1", "walk", square="2,1")
    assert again.apart
    assert "crusade-note-extra" in messages(again.notes)
    assert messages(again.warnings) == ["crusade-warn-watch"]


@pytest.mark.parametrize(
    ("rows", "unit", "kind", "fields"),
    [
        ([">..T"], "scout", "snap", {}),
        ([">.P.PT"], "scout", "aim", {}),
        (["^..T"], "scout", "snap", {}),
        ([">.PT", "...."], "terminator-heavy-flamer", "snap", {"square": "4,1"}),
        ([">.P..T"], "marine-heavy-plasma", "aim", {"square": "6,1"}),
        ([">.+T"], "marine-heavy-plasma", "aim", {"square": "4,1"}),
        ([">.PT.", "....."], "scout", "throw", {"square": "4,1"}),
        ([">T"], "scout", "plant", {}),
    ],
)
def test_the_odds_of_a_shot_are_those_of_its_dice(rows, unit, kind, fields):
    position = room(*rows, marines=[unit], aliens=[SPITTER if kind == "plant" else "ork"])
    offer = offers(position, f"{unit}-1", kind, **fields)[0]
    [target] = (piece.id for piece in position.state.field.side("aliens"))
    assert 0 < chances(offer)["kill"] == dies(position, offer, target)


def test_the_odds_of_running_dry_and_of_breaking_a_door_are_those_of_the_dice():
    position = room(">..+.", marines=["scout-heavy-bolter"])
    offer = offers(position, "scout-heavy-bolter-1", "aim", square="4,1")[0]
    broken = results(position, offer, lambda battle: bool(battle.ground.destroyed))
    dry = results(position, offer, lambda battle: bool(battle.pieces["scout-heavy-bolter-1"].empty))
    assert chances(offer) == {"destroy": broken[True], "empty": dry[True]}
    assert offer.quiet


def test_the_odds_of_a_deathspitter_count_its_splashes():
    position = room(">..T", turn="aliens", aliens=[SPITTER])
    [offer] = offers(position, f"{SPITTER}-2", "aim", square="1,1")
    assert chances(offer)["kill"] == dies(position, offer, "scout-1")


@pytest.mark.parametrize("facing", ["west", "east"])
def test_a_click_on_a_distant_enemy_walks_up_and_strikes_at_the_odds_shown(facing):
    position = room(">..T", aliens=["gretchin"], facings=[facing])
    [offer] = offers(position, "scout-1", "attack")
    assert (offer.path, offer.ap) == (["2,1", "3,1"], 3)
    labels = {("scout-1",): "kill", ("gretchin-2",): "die", ("scout-1", "gretchin-2"): "tie"}
    assert chances(offer) == results(position, offer, lambda battle: labels[tuple(battle.pieces)])


def test_the_odds_of_a_parry_are_those_of_its_die():
    position = room(">T", marines=["scout-sergeant"], aliens=[SPITTER])
    position.play("advance").play(f"attack {SPITTER}-2", dice=[10, 8, 11, 4])
    best, other, keep = presentation.question(position.game).offers
    assert chances(best)["die"] == dies(position, best, "scout-sergeant-1") == Fraction(5, 12)
    assert chances(other)["die"] == chances(keep)["die"] == 1


@pytest.mark.parametrize("marker", [".X.", ".XX"])
def test_the_odds_of_plasma_beyond_a_marker_count_on_its_breaking_once(marker):
    position = room(f">{marker}T", marines=["marine-heavy-plasma"], aliens=["ork"])
    [offer] = offers(position, "marine-heavy-plasma-1", "aim", square="2,1")
    killed = results(position, offer, lambda battle: "ork-2" not in battle.pieces)[True]
    [caught] = (each.args for each in offer.notes if each.message == "crusade-note-caught")
    assert killed == Fraction(7, 12) * Fraction(11, 12)
    assert caught == {"target": "ork-2", "chance": round(100 * killed)}
    assert offer.area == ["2,1", "3,1"]


@pytest.mark.parametrize("face", [1, 6, 7, 12])
def test_a_fate_point_says_what_the_log_then_says(face):
    position = room(">..T", marines=["librarian"], aliens=["ork"]).play("advance")
    position.play("shoot bolt-pistol-veteran ork-2", dice=[3])
    action = f"fate librarian-1 1 {face}"
    [offer] = (it for it in presentation.question(position.game).offers if it.actions == [action])
    [shot] = position.play(action).events("crusade-shot")
    assert [(each.message, each.args) for each in offer.notes] == [(shot["message"], shot["args"])]


def test_a_grenade_shows_its_blast_and_warns_of_a_friend():
    position = room(">...>", ".....")
    [frag, blind] = offers(position, "scout-1", "throw", square="4,1")
    [warning] = frag.warnings
    assert warning.args["chance"] == round(100 * dies(position, frag, "scout-2"))
    assert (blind.warnings, blind.emblem) == ([], "smoke")
    position.play(*frag.actions).play("pass", dice=[10, 1])
    assert position.events("crusade-blasted")[0]["args"]["squares"] == frag.area


def test_a_walk_counts_the_reactions_that_it_would_offer():
    position = room(">....T")
    [walk] = offers(position, "scout-1", "walk", square="3,1")
    [note] = (each for each in walk.notes if each.message == "crusade-note-provokes")
    position.play(*walk.actions[:2])
    for step in walk.actions[2:]:
        assert position.play(step).asking == ("aliens", "react")
        position.play("pass")
    assert note.args["count"] == len(walk.path) == 2


@pytest.mark.rule("crusade.reaction.seen")
@pytest.mark.parametrize(("facing", "counts"), [("west", [1]), ("east", [])])
def test_a_reload_counts_the_reactions_that_it_would_offer(facing, counts):
    def empty(state):
        change(state, "scout-1", empty=("bolt-pistol",))

    [reload] = offers(room(">....T", facings=[facing], prepare=empty), "scout-1", "reload")
    notes = (each for each in reload.notes if each.message == "crusade-note-provokes")
    assert [note.args["count"] for note in notes] == counts


def test_stopping_on_a_cell_is_warned_of_until_the_model_has_left_it():
    position = room(">c.")
    [onto], [across] = (offers(position, "scout-1", "walk", square=s) for s in ("2,1", "3,1"))
    assert (messages(onto.warnings), across.warnings) == (["crusade-warn-cell"], [])
    [end] = presentation.question(position.play(*onto.actions).game).offers
    assert messages(end.warnings) == ["crusade-warn-cell"]


def test_the_cortex_is_noted_and_warned_of_once_it_could_kill():
    def declaration(**fields):
        prepare = lambda state: change(state, "scout-1", **fields)  # noqa: E731
        position = room(">..XX", card="energy-cortex", prepare=prepare)
        return offers(position, "scout-1", "advance")[0]

    assert "crusade-note-cortex" in messages(declaration().notes)
    assert messages(declaration(marks=("faint",)).warnings) == ["crusade-warn-cortex"]


ENTRANCE = """
    #######
    #.....#
    #.....#
    ##+#+##
"""


def test_one_click_brings_a_squad_in_and_staying_out_is_warned_of():
    position = Position(ENTRANCE, waiting=["scout"] * 4 + ["scout-heavy-bolter"])
    together, end = presentation.question(position.game).offers
    assert "crusade-warn-withdrawal" in messages(end.warnings)
    position.play(*together.actions)
    assert [piece["square"] for piece in position.game.view()["pieces"]] == together.area
    assert len(set(together.area)) == 5


def test_what_is_unavailable_cites_its_rule():
    position = room(">.....T", "T......", marines=["scout"]).play("charge")
    found = presentation.inspect(position.game, "scout-1").unavailable
    rules = {each.kind: each.reason.rule for each in found if not each.square}
    assert rules["snap"] == "crusade.action.advance"
    assert rules["overwatch"] == "crusade.action.ready"
    assert rules["advance"] == "crusade.extra.spend"


@pytest.mark.parametrize(
    ("before", "text", "rule"),
    [
        ([], "move 2,1 east", "action.declare"),
        ([], "reload bolt-pistol", "action.reload"),
        (["advance"], "move 4,1 east", "move.step"),
        (["advance"], "move 1,0 east", "move.impassable"),
        (["advance"], "move 9999,9999 east", "move.step"),
        (["advance"], "shoot bolt-pistol ork-3", "shoot.arc"),
        (["advance"], "shoot bolt-pistol ork-2", "sight.line"),
        (["advance"], "attack ork-2", "close.attack"),
        (["advance"], "overwatch", "action.ready"),
        (["charge"], "shoot bolt-pistol ork-2", "action.advance"),
        (["advance", "cover 2,1 east", "pass"], "move 1,2 east", "cover.enter"),
    ],
)
def test_a_refused_action_cites_its_rule(before, text, rule):
    rows = ">.#.T", ".....", "T..T."
    position = room(*rows, aliens=["ork"] * 3, facings=["west", "north", "east"])
    with pytest.raises(IllegalAction) as refused:
        position.play(*before).game.apply(text)
    assert refused.value.rule == f"crusade.{rule}"
