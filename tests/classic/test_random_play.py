"""What must hold after every action, tested by playing crowded positions at random."""

from random import Random

import pytest

from tests.classic.support import flames, seen, targets
from tests.support.position import Position
from voidwreck.engine import presentation
from voidwreck.engine.actions import END, PASS
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.errors import IllegalAction
from voidwreck.locales import render

PLAN = """
    #@#######@###
    #.###b..#.###
    #b.G+...+.b.#
    #+###.G.###+#
    #.####+####.#
    #.##.^.^.##.#
    #../..>..+.G#
    ####<...v####
    """
SECTIONS = """
    #############
    #a###bbb#c###
    #aaabbbbbccc#
    #a###bbb###c#
    #d####e####c#
    #d##eeeee##f#
    #dddeeeeeeff#
    ####eeeee####
    """
CONVERTING = {"expose", "place", "face"}
MID_ACTION = CONVERTING | {"free-turn"}


def random_game(seed, steps):
    """Yields the position before each decision."""
    rng = Random(seed)
    p = Position(
        PLAN,
        sections=SECTIONS,
        marines=["sergeant", "marine", "flamer", "marine", "flamer"],
        blips=[3, 2, 3],
        blips_per_turn=2,
        cat="marine-2",
        cp=6,
    )
    p.game.table.dice = SeededDice(str(seed))
    for _ in range(steps):
        if p.asking is None:
            return
        yield p
        # By kind, or moves would crowd out everything else.
        by_kind = {}
        for action in p.game.decision.actions:
            by_kind.setdefault(action.kind, []).append(action)
        if len(by_kind) > 1 and rng.random() < 0.9:
            for rare in (END.kind, "self-destruct"):
                by_kind.pop(rare, None)
        p.game.apply(rng.choice(rng.choice(list(by_kind.values()))))


@pytest.mark.rule("classic.convert.involuntary", "classic.board.squares", "classic.move.blocked")
@pytest.mark.parametrize("seed", range(20))
def test_no_blip_stays_in_sight_and_no_square_is_shared(seed):
    for p in random_game(seed, 300):
        view = p.game.view()
        placed = [piece for piece in view["pieces"] if piece["square"]]
        squares = [piece["square"] for piece in placed]
        assert len(squares) == len(set(squares))
        assert all(view["doors"].get(square) != "closed" for square in squares)
        if view["decision"]["prompt"] not in MID_ACTION:
            assert not {b["square"] for b in placed if b["unit"] == "blip"} & set(view["seen"])


@pytest.mark.rule("classic.overwatch.trigger", "classic.overwatch.multiple", "classic.blip.pool")
@pytest.mark.parametrize("seed", range(20, 40))
def test_overwatch_fires_only_in_the_stealer_turn_and_nothing_dies_twice(seed):
    *_, p = random_game(seed, 500)
    turn, dead = "marines", []
    for event in p.game.log():
        args = event["args"]
        turn = args["seat"] if event["message"] == "turn-start" else turn
        assert event["message"] != "shot" or args["cause"] != "overwatch" or turn == "aliens"
        if event["message"] == "killed":
            dead.append(args["piece"])
    assert len(dead) == len(set(dead))
    blips = [piece.value for piece in p.state.pieces.values() if piece.value]
    assert tuple(sorted([*blips, *p.state.pool])) == p.game.table.rules.blip_mix


@pytest.mark.rule("classic.move.diagonal", "classic.sight.corner", "classic.board.adjacent")
@pytest.mark.parametrize("plan", ["{}+#^\n#.##", "{}##^\n+.##", "{}+#^\n+.##"])
def test_a_closed_door_seals_a_bend_against_everything(plan):
    marine = Position(plan.format(">"), marines=["flamer"], sections=plan.format("a"), cat="1,1")
    assert "1,1" not in seen(marine) | targets(marine, "move") | targets(marine, "flame")
    assert "take-cat" not in marine.actions()
    assert "1,1" not in flames(marine.play("self-destruct"))
    for alien in "Gb":
        p = Position(plan.format(alien), turn="aliens", blips=[3])
        assert not targets(p, "move")
    assert p.play("convert").state.figures_placed == 1


def inspections(game):
    question = presentation.question(game)
    return question, [presentation.inspect(game, piece) for piece in question.pieces]


@pytest.mark.rule("classic.info.hidden")
@pytest.mark.parametrize("seed", range(40, 44))
def test_a_masked_game_offers_the_same_whatever_the_secrets(seed):
    rng = Random(seed)
    for step, p in enumerate(random_game(seed, 200)):
        if step % 4 == 0:
            other = p.game.copy()
            other.table.rules.resample(other.table.state, None, rng)
            assert inspections(other.masked()) == inspections(p.game.masked())


@pytest.mark.rule("classic.action.costs", "classic.command.reaction-limit", "classic.flamer.area")
@pytest.mark.parametrize("seed", range(44, 50))
def test_every_offer_can_be_played_at_its_price_unless_something_interrupts(seed):
    rng = Random(seed)
    for p in random_game(seed, 120):
        if p.asking[1] not in ("act", "react") or getattr(p.game.asking, "committed", False):
            continue
        for piece in presentation.question(p.game).pieces[:2]:
            offers = presentation.inspect(p.game, piece, rng.choice(["ap", "cp", "split"])).offers
            for offer in rng.sample(offers, min(2, len(offers))):
                check_offer(p.game.copy(), piece, offer)


def check_offer(game, piece, offer):
    state, logged = game.table.state, len(game.log())
    before = state.ap_left(state.pieces[piece]), state.command_spent
    for action in offer.actions:
        presentation.play(game, action)
        while game.decision and PASS in game.decision.actions and not action.startswith("select"):
            game.apply(PASS)
        news = game.log()[logged:]
        if offer.area:
            burnt = [event["args"]["squares"] for event in news if event["message"] == "flamed"]
            assert action.startswith("select") or burnt == [offer.area]
        if game.decision is None or game.decision.prompt in CONVERTING or piece not in state.pieces:
            return
    after = state.pieces[piece]
    assert (before[0] - state.ap_left(after), state.command_spent - before[1]) == (
        offer.ap,
        offer.cp,
    )


@pytest.mark.parametrize("seed", range(50, 53))
def test_every_refusal_names_a_rule_and_can_be_read(seed):
    rng = Random(seed)
    kinds = ["move", "move-and-fire", "door", "shoot", "flame", "pass-cat", "place"]
    plain = ["assault", "overwatch", "clear-jam", "convert", "take-cat", "leave", "turn east"]
    for p in random_game(seed, 150):
        aimed = [f"{kind} {rng.randrange(14)},{rng.randrange(9)}" for kind in kinds]
        for text in (action + rng.choice(["", " +1cp"]) for action in aimed + plain):
            try:
                p.game.copy().apply(text)
            except IllegalAction as refused:
                assert refused.rule.startswith("classic.")
                assert "refuse-" not in render(refused.notice)
