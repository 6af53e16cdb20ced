"""What the Marine seat, or either seat, must never learn; and samples that respect what it has."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from tests.support.assault import WARRIOR, Campaign, Fight, Opening, carrying, lone, stranger
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.game import Game
from voidwreck.engine.squares import NORTH, SOUTH
from voidwreck.rules import rule_set
from voidwreck.rules.crusade.catalogue import BOOK, SIZES
from voidwreck.rules.crusade.scenario import Gate, Placement, Scenario
from voidwreck.rules.crusade.tiles import KITS

pytestmark = pytest.mark.rule("crusade.general.information")
SYNAPSE = "hive-mind-synapse"
OUTSIDERS = "marines", None


def shown(position, seats=OUTSIDERS):
    """All that these seats have been told, and what they are now asked."""
    game = position.game
    asked = position.actions() if game.decision.seat in seats else None
    return [(game.view(seat), game.log(seat)) for seat in seats], asked


def alike(games, *actions, dice=()):
    """Play the same in each, comparing what outsiders are shown after every action."""
    for game in games:
        game.dice.add(dice)
    for action in (None, *actions):
        for game in games if action else ():
            game.game.apply(action)
        assert all(shown(game) == shown(games[0]) for game in games[1:]), action
    assert games[0].game.view("aliens") != games[1].game.view("aliens")


def test_purchases_and_the_starting_network_are_secret():
    games = [Opening().do("buy scout-squad 1", "end") for _ in "12"]
    games[0].breed().do("draw", "draw")
    games[1].breed("zoat").do("enlist ork-squad")
    alike(games, "end", "end")
    games[1].do("shift slave-A left-ambush")
    alike(games, "end")


def test_the_network_and_reinforcements_are_secret_and_an_empty_network_is_asked_too():
    busy = [(WARRIOR, "left-first"), (["ork"], "hive"), ("zoat", "pool")]
    games = [Campaign(network=busy, streams={"hive": [12]}), Campaign(streams={"hive": [1]})]
    alike(games, "end", "end")
    games[0].do("shift A left-ambush")
    alike(games, "end")


def test_neither_seat_sees_the_deck():
    games = [Campaign(cards=[card], core={"left": [card]}) for card in ("ambush", "duct")]
    for seat in ("marines", "aliens", None):
        assert shown(games[0], [seat]) == shown(games[1], [seat])
    assert shown(games[0].do("end")) == shown(games[1].do("end"))


def two_maps():
    """Section 1 is the entry of both, laid first in one and last, far away, in the other."""
    network = [(WARRIOR, "centre-first"), (["ork"], "centre-first"), ("zoat", "hive")]
    near, far = (Campaign(lone("scout"), cards=[SYNAPSE], network=network).explore() for _ in "12")
    near.do("storm centre").lay_out("A")
    far.dice.add([6, 5, 4, 3, 2, 2, 3, 4, 5], "map")
    far.do("storm centre", "commit B", "commit A")
    alike([near, far])
    far.do("end", *(f"lay {column} 0 0" for column in range(6)))
    alike([near, far], "gate 1 south")
    near.do("post A 2", "cell 2", "cell 3", dice=[12])
    far.do("post A 5", "post B 2", "cell 6", "cell 6", dice=[12])
    return near, far


def test_no_square_s_name_and_no_question_betrays_the_hidden_map():
    games = two_maps()
    alike(games, "advance", "door 100,70", "move 100,70 north", "end", "pass", dice=[12])
    assert games[0].asking == ("aliens", "act")
    alike(games, "call")
    games[0].do("send C 2", dice=[1])
    games[1].do("send C 6", dice=[1])
    alike(games)


def test_an_undefended_map_looks_like_a_defended_one():
    games = [Campaign(cards=[SYNAPSE], network=[(WARRIOR, "centre-first")]) for _ in "12"]
    games[0].explore().storm({"A": 3}).put("scout-2", "100,69")
    games[1].explore().storm().put("scout-2", "100,69")
    alike(games, "end", "pass", dice=[1, 1])


def test_a_call_looks_the_same_whether_or_not_any_blip_could_answer():
    plan = "#######\n#<#c.T#\n#+#####"
    games = [Fight(plan, turn="aliens", extra=12, network=[(u, "hive")]) for u in ("zoat", ["ork"])]
    alike(games, "call", "pass")


def test_blips_behave_alike_whatever_they_hide_and_where_they_go_is_secret():
    plan = "########\n#<#cb.T#\n#+######"
    hidden = (WARRIOR, "hunter-slayer", ["hybrid-lasgun"] * 3, ["gretchin"] * 8)
    games = [Fight(plan, turn="aliens", extra=12, blips=[models]) for models in hidden]
    alike(games, "charge", "creep 5,1", "creep 4,1", "creep 3,1")
    alike(games[:3], "depart")
    for game, box in zip(games[:3], ("hive", "left-first", "right-second"), strict=True):
        game.do(f"shift A {box}")
    alike(games[:3])


def test_an_overwatching_blip_is_asked_to_react_whichever_way_it_faces():
    plan = "########\n#<...b.#\n#+######"
    games = [Fight(plan, turn="aliens").do("ready", "overwatch") for _ in "12"]
    games[0].do("face west")
    games[1].do("face east")
    alike(games, "end", "advance", "move 2,1 west", dice=[1])
    assert [game.actions() for game in games] == [["react", "pass"], ["pass"]]
    alike(games, "pass")


def first_hidden(game):
    return tuple(game.piece("blip-1", "aliens")["models"])


def test_a_blip_s_number_does_not_follow_the_roster():
    """A mission's roster is public, so its order would tell what the later blips are."""
    layout, gates = (Placement(2, 0, 0),), (Gate(2, SOUTH, "marines"), Gate(2, NORTH, "aliens"))
    found = Counter()
    for seed in map(str, range(12)):
        ambush, section = (
            Campaign(lone("scout"), cards=[card], network=[(WARRIOR, box), ("zoat", box)])
            for card, box in (("ambush", "centre-ambush"), (SYNAPSE, "centre-first"))
        )
        big = Opening(game="big-battle", layout=layout, gates=gates)
        ambush.dice.seed = section.dice.seed = big.dice.seed = seed
        ambush.explore()
        section.explore().storm({"A": 2, "B": 2}).put("scout-1", "100,61")
        section.do("advance", "door 100,60")
        big.do("buy scout-squad 1", "end", f"breed {WARRIOR}", "breed zoat", "end", dice=[2, 1, 1])
        found.update(enumerate(map(first_hidden, (ambush, section, big))))
    assert len(found) == 6


def test_the_tyranid_player_s_sample_does_not_know_the_order_of_the_sections_to_come():
    game = Campaign(cards=[SYNAPSE]).explore().do("storm centre", "end", "lay 0 0 0")
    true = game.state.field.hidden.stack
    samples = (game.game.sample("aliens", Random(seed)) for seed in range(12))
    stacks = {sample.table.state.field.hidden.stack for sample in samples}
    assert len(stacks) > 3
    assert {(stack[0], frozenset(stack)) for stack in stacks} == {(true[0], frozenset(true))}


KEEN = ("explore", "storm", "meet", "duct", "door", "depart", "call", "commit", "summon")
KEEN += ("activate", "shoot", "attack", "fire", "overwatch", "snap")
SHY = ("withdraw", "bypass", "concede", "end")


def eager(game, rng):
    """A random choice that presses on, so that a short game meets many kinds of question."""
    actions, prompt = game.decision.actions, game.decision.prompt
    if prompt in ("display", "network"):
        ranks = ("recon", "assault") if prompt == "display" else ("first", "ambush")
        counters = game.table.state.counters
        back = {f"shift {c.id} {c.box[:-5]}assault" for c in counters.values()}
        texts = ((each, str(each)) for each in actions)
        onward = [each for each, text in texts if text.endswith(ranks) and text not in back]
        return rng.choice(onward or actions[-1:])
    keen = [each for each in actions if each.kind in KEEN]
    entering = [each for each in actions if each.kind == "move"]
    if entering and not game.table.state.field.on_board("marines"):
        return rng.choice(entering)
    bold = [each for each in actions if each.kind not in SHY]
    return rng.choice((keen if rng.random() < 0.8 else ()) or bold or actions)


def assault(seed, **options):
    scenario = Scenario(
        size=SIZES[2],
        squads=(("scout-squad", 1), ("librarian", 1), ("terminator-squad", 1), ("scout-squad", 1)),
        pool=(*BOOK.blips, *BOOK.blips, *[WARRIOR] * 4),
        draws=10,
        slaves=("ork-squad", "hybrid-squad"),
    )
    return Game.start(rule_set("crusade", scenario, options), seed)


def with_the_cluster(seed):
    game = assault(seed)
    game.table.state.objectives += (("sensory-cluster", "captured"),)
    return game


def brawl(seed):
    """A crowded room, with every artefact and weapon that has a question of its own."""

    def prepare(state):
        for name, nature in enumerate(("teleporter", "holo-projector", "assassinator"), 1):
            carrying(nature, f"scout-{name}")(state)
        stranger("eldar-4", "doomed")(state)

    game = Fight(
        "###########\n#>>..T.#.b#\n#>>.TT.#cb#\n#>>..T.+..#\n#>>.T..#cb#\n#/#########",
        marines=[
            *("scout", "scout", "scout", "eldar", "librarian", "terminator-thunder-hammer"),
            *("marine-missile-launcher", "terminator-heavy-flamer"),
        ],
        aliens=["warrior-deathspitter", "gretchin", "gretchin", "warrior-deathspitter", WARRIOR],
        blips=["genestealer", ["ork"] * 3, "zoat"],
        network=[("zoat", "hive")],
        extra=12,
        prepare=prepare,
    ).game
    game.table.dice = SeededDice(seed)
    return game


def check_consistent(sample, game):
    state, true = sample.table.state, game.table.state
    cards = [c for line in state.lines.values() for c in line.perimeter + line.core + line.turned]
    assert Counter(cards) <= Counter({card.id: card.count for card in BOOK.cards.values()})
    for line in state.lines.values():
        if not line.in_core:
            assert (line.perimeter + line.turned).count("duct") == 1
        kinds = [BOOK.cards[card].kind for card in line.core + line.turned]
        assert kinds.count("primary") == 1
    battle = state.battle
    if battle is None or battle.hidden is None or not battle.ground.laid:
        return
    hidden, shown = battle.hidden, set(battle.ground.laid)
    tiles = [each.tile for each in hidden.laid]
    assert shown <= set(hidden.laid)
    assert len({(each.column, each.row) for each in hidden.laid}) == len(set(tiles)) == len(tiles)
    assert KITS[battle.ground.kit].objective in tiles
    assert len(hidden.cells) == len(true.battle.hidden.cells)
    unseen = set(tiles) - {each.tile for each in shown}
    assert set(hidden.cells) <= unseen
    assert {tile for _, tile in hidden.blips} <= unseen.union(battle.unsprung)


STRATEGIC = "display explore encounter network prepare marker cell unveil act"
IN_BATTLE = "react respond parry psi fate detonate bounce land slip first-target watch convert"
SETTINGS = {
    "sections": (assault, f"{STRATEGIC} duct bearer identify relieve place face nudge"),
    "floor-plans": (partial(assault, floor_plans="wide", hulk_blips=True), STRATEGIC),
    "buying": (partial(assault, buy=True, hybrid_blips=True), f"{STRATEGIC} buy breed"),
    "cluster": (with_the_cluster, f"{STRATEGIC} avoid"),
    "brawl": (brawl, f"{IN_BATTLE} summon retire jump decoy quarry launch prey retarget"),
}
"""How each starts, and the questions that it must get to."""


def check_samples(game, number):
    for seat in ("marines", "aliens"):
        rng = Random(number)
        sample = game.sample(seat, rng)
        assert sample.view(seat) == game.view(seat)
        assert game.decision.seat != seat or sample.decision == game.decision
        again = game.sample(seat, Random(-1)).sample(seat, Random(number))
        assert again.table.state == sample.table.state
        check_consistent(sample, game)
        for _ in range(15):
            if sample.decision is not None:
                sample.apply(eager(sample, rng))


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_sample_fits_what_its_seat_knows_at_every_question_and_can_be_played_on(setting):
    start, wanted = SETTINGS[setting]
    met = Counter()
    for seed in map(str, range(300)):
        game, rng = start(seed), Random(seed)
        for _ in range(300):
            if game.decision is None:
                break
            met[game.decision.prompt] += 1
            if met[game.decision.prompt] in (1, 2, 5, 12, 40, 150):
                check_samples(game, met.total())
            game.apply(eager(game, rng))
        if set(wanted.split()) <= set(met):
            break
    assert set(wanted.split()) - set(met) == set()
