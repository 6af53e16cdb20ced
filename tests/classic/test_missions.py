"""Set-up and victory in the six bundled missions, whatever their maps look like."""

import pytest
from msgspec.structs import replace

from tests.classic.support import (
    MARINES_ACT,
    NewGame,
    ending,
    pieces,
    rearranged,
    refusal,
    targets,
)
from voidwreck.engine.squares import AHEAD, FACINGS, NORTH, square_name
from voidwreck.missions import load_mission
from voidwreck.rules.classic.units import UNITS
from voidwreck.rules.hulk.state import Piece


def new(name, **options):
    return NewGame(load_mission(f"classic/{name}").scenario, **options)


def idle(p, until):
    """End phases and take the first of any other choice."""
    while p.asking and not until():
        actions = p.actions()
        p.play(actions[-1] if actions[-1] in ("end", "pass") else actions[0])
    return p


def deployed(name, **options):
    p = new(name, **options)
    return idle(p, lambda: p.asking == MARINES_ACT)


def zones(p, role):
    """The squares of each zone that plays a part."""
    return [set(z["squares"]) for z in p.game.view()["board"]["zones"] if role in z["roles"]]


def marines(p):
    return [piece for piece in p.game.view()["pieces"] if piece["seat"] == "marines"]


def put(p, name, square, facing=NORTH):
    """Move a Marine anywhere, swapping with whoever stands there."""
    with rearranged(p) as state:
        marine, other = state.pieces[name], state.piece_at(square)
        if other is None:
            state.move(marine, square)
        elif other is not marine:
            state.remove(other)
            state.move(marine, square)
            state.add(replace(other, square=marine.square))
        state.face(marine, facing)
    return p


def open_neighbour(state, square):
    """A free square beside this one, and the facing that leads to it."""
    free = state.board.grid.unpack(state.board.grid.around[square] & ~state.solid)
    return next((square + AHEAD[f], f) for f in FACINGS if square + AHEAD[f] in free)


def duel(p, name, wins):
    """A Marine attacks a Genestealer that appears in front of him, away from the others."""
    board = p.state.board
    lonely = [s for s in board.grid.squares if not board.grid.around[s] & p.state.solid]
    square = next(s for s in lonely if not board.bit[s] & p.state.solid)
    ahead, facing = open_neighbour(p.state, square)
    put(p, name, square, facing)
    with rearranged(p) as state:
        state.figures_placed += 1
        alien = f"genestealer-{state.figures_placed}"
        state.add(Piece(alien, UNITS["genestealer"], ahead, (facing + 2) % 4))
    return p.play(name, "assault", dice=[6, 1, 1, 1] if wins else [1, 6, 6, 6])


def flame(p, name, zone):
    """Open every door, and fire into a zone from just outside its section."""
    board = p.state.board
    with rearranged(p) as state:
        state.closed = 0
    target, facing = next(
        (square, facing)
        for square in board.grid.unpack(board.section[board.scenario.zones[zone].squares[0]])
        for facing in FACINGS
        if board.bit.get(square - AHEAD[facing], 0) & ~board.section[square]
    )
    put(p, name, target - AHEAD[facing], facing)
    caught = (board.section[target] & p.state.occupied).bit_count()
    return p.play(name, f"flame {square_name(target)}", dice=[1] * caught)


def flamers(p):
    return [piece["id"] for piece in pieces(p, "flamer")]


@pytest.mark.rule(
    "classic.mission.suicide.setup",
    "classic.mission.exterminate.setup",
    "classic.mission.rescue.setup",
    "classic.mission.cleanse.setup",
    "classic.mission.decoy.setup",
    "classic.mission.defend.setup",
)
@pytest.mark.parametrize(
    ("name", "squads", "seconds", "start", "per_turn"),
    [
        ("suicide-mission", 1, 150, 2, 1),
        ("exterminate", 1, 150, 0, 2),
        ("rescue", 2, 180, 0, 3),
        ("cleanse-and-burn", 2, 180, 0, 2),
        ("decoy", 2, 180, 3, 2),
        ("defend", 2, 180, 2, 2),
    ],
)
def test_forces_clock_and_blips(name, squads, seconds, start, per_turn):
    p = deployed(name, timer=True)
    view = p.game.view()
    assert (len(marines(p)), view["time_limit"]) == (5 * squads, seconds)
    assert (len(pieces(p, "blip")), set(view["doors"].values())) == (start, {"closed"})
    assert {f["shots"] for f in pieces(p, "flamer")} == {4 if name == "defend" else 6}
    for turn in (1, 2):
        idle(p, lambda turn=turn: p.state.round > turn)
        assert p.state.blips_drawn == start + per_turn * turn


@pytest.mark.rule(
    "classic.mission.suicide.setup",
    "classic.mission.rescue.setup",
    "classic.mission.cleanse.setup",
    "classic.mission.decoy.setup",
)
@pytest.mark.parametrize("name", ["suicide-mission", "rescue", "cleanse-and-burn", "decoy"])
def test_each_squad_deploys_in_its_own_corridor(name):
    p = new(name)
    idle(p, lambda: p.asking == ("marines", "deploy"))
    corridors = zones(p, "deploy")
    assert len(corridors) * 5 == len(marines(p))
    for marine in marines(p):
        assert targets(p, "place", marine["id"]) == corridors[marine["squad"] - 1]


@pytest.mark.rule("classic.mission.suicide.setup", "classic.clock.novice")
def test_a_novice_has_three_minutes_in_the_first_mission_and_less_without_the_sergeant():
    p = deployed("suicide-mission", timer=True, novice=True)
    assert p.game.view()["time_limit"] == 180
    duel(p, pieces(p, "sergeant")[0]["id"], wins=False)
    assert idle(p, lambda: p.state.round == 2).game.view()["time_limit"] == 150
    assert deployed("exterminate", timer=True, novice=True).game.view()["time_limit"] == 210
    assert deployed("decoy", timer=True, novice=True).game.view()["time_limit"] == 240


@pytest.mark.rule("classic.mission.suicide.victory")
def test_suicide_mission_is_won_by_fire_and_lost_with_the_flamer():
    p = deployed("suicide-mission")
    [room] = p.state.board.targets
    assert ending(flame(p, *flamers(p), room)) == ("marines", "classic.mission.suicide.victory")
    p = deployed("suicide-mission")
    assert ending(duel(p, pieces(p, "marine")[0]["id"], wins=False)) is None
    assert ending(duel(p, *flamers(p), wins=False))[0] == "aliens"


@pytest.mark.rule("classic.mission.exterminate.setup")
def test_the_players_take_turns_to_put_any_marine_in_an_empty_room():
    p = new("exterminate")
    rooms = zones(p, "deploy")
    for seat in ["marines", "aliens", "marines", "aliens", "marines"]:
        last = [marine["id"] for marine in marines(p) if marine["square"] is None][-1]
        assert (p.asking, targets(p, "place", last)) == ((seat, "deploy"), set().union(*rooms))
        taken = sorted(rooms.pop())
        assert p.play(last, f"place {taken[0]}").asking == (seat, "face")
        if p.play("face south").asking != MARINES_ACT:
            assert refusal(p, f"place {taken[1]}") == "classic.mission.exterminate.setup"
    assert p.asking == MARINES_ACT


@pytest.mark.rule("classic.mission.exterminate.entry")
def test_nothing_lurks_in_exterminate():
    p = deployed("exterminate")
    assert not pieces(idle(p, lambda: p.state.round == 2), "blip")


@pytest.mark.rule("classic.mission.exterminate.victory")
def test_exterminate_is_won_by_the_thirtieth_kill():
    p = deployed("exterminate")
    p.state.kills = 28
    first, second, *_ = p.state.marines
    assert ending(duel(p, first, wins=True)) is None
    assert ending(duel(p, second, wins=True)) == ("marines", "classic.mission.exterminate.victory")


@pytest.mark.rule("classic.mission.exterminate.victory")
def test_exterminate_is_won_by_blocking_every_area():
    p = deployed("exterminate")
    board, blocked = p.state.board, set()
    for name in p.state.marines:
        left = {entry: near for entry, near in board.close_to.items() if entry not in blocked}
        best = max(board.bit, key=lambda s: sum(bool(board.bit[s] & n) for n in left.values()))
        if left:
            put(p, name, best)
        blocked |= {entry for entry, near in left.items() if near & board.bit[best]}
    assert ending(p.play(p.state.marines[0], next(a for a in p.actions() if "turn" in a))) == (
        "marines",
        "classic.mission.exterminate.victory",
    )


@pytest.mark.rule(
    "classic.mission.exterminate.victory",
    "classic.mission.decoy.victory",
    "classic.mission.defend.victory",
)
@pytest.mark.parametrize(("name", "deaths"), [("exterminate", 5), ("decoy", 6), ("defend", 10)])
def test_how_many_deaths_lose_the_mission(name, deaths):
    p = deployed(name)
    for marine in p.state.marines[:deaths]:
        assert ending(p) is None
        duel(p, marine, wins=False)
    assert ending(p)[0] == "aliens"


def leave(p, name):
    return put(p, name, p.state.board.grid.unpack(p.state.board.exits)[0]).play(name, "leave")


@pytest.mark.rule("classic.mission.rescue.setup")
def test_the_marine_player_gives_the_cat_to_a_marine_of_zone_a():
    p = new("rescue")
    idle(p, lambda: p.asking == ("marines", "carrier"))
    [zone] = [zone for zone in p.game.view()["board"]["zones"] if zone["id"] == "A"]
    there = [marine["id"] for marine in marines(p) if marine["square"] in zone["squares"]]
    assert (len(there), targets(p, "choose")) == (5, set(there))
    assert p.play(f"choose {there[2]}").game.view()["objects"][0]["carrier"] == there[2]


@pytest.mark.rule("classic.mission.rescue.victory")
def test_rescue_is_won_when_the_carrier_leaves():
    p = deployed("rescue")
    assert ending(leave(p, p.state.marines[-1])) is None
    assert ending(leave(p, p.state.cat.carrier)) == ("marines", "classic.mission.rescue.victory")


@pytest.mark.rule("classic.mission.cleanse.victory")
def test_cleanse_and_burn_needs_both_rooms_and_one_flamer():
    p = deployed("cleanse-and-burn")
    (first, second), (one, other) = p.state.board.targets, flamers(p)
    assert ending(duel(flame(p, one, first), one, wins=False)) is None
    assert ending(flame(p, other, second)) == ("marines", "classic.mission.cleanse.victory")


@pytest.mark.rule("classic.mission.decoy.victory", "classic.mission.decoy.exit")
def test_decoy_is_won_by_the_fifth_to_leave_even_after_five_deaths():
    p = deployed("decoy")
    roster = p.state.marines
    for leaving, dying in zip(roster[:5], roster[5:], strict=True):
        assert ending(duel(p, dying, wins=False)) is None
        leave(p, leaving)
    assert ending(p) == ("marines", "classic.mission.decoy.victory")


@pytest.mark.rule("classic.mission.defend.setup")
def test_the_defenders_deploy_anywhere():
    p = new("defend")
    board = idle(p, lambda: p.asking == ("marines", "deploy")).game.view()["board"]
    floor = set().union(*board["sections"]) - set(board["doors"])
    assert all(targets(p, "place", marine["id"]) == floor for marine in marines(p))


@pytest.mark.rule("classic.mission.defend.no-flames")
def test_flaming_the_control_room_or_its_corridor_loses():
    zone_ids = new("defend").state.board.scenario.no_flames
    assert zone_ids
    for zone in zone_ids:
        p = deployed("defend")
        assert ending(flame(p, flamers(p)[0], zone)) == (
            "aliens",
            "classic.mission.defend.no-flames",
        )


@pytest.mark.rule("classic.mission.defend.duct")
def test_a_genestealer_in_the_control_room_can_pierce_the_duct():
    p = deployed("defend")
    duct = p.state.board.grid.unpack(p.state.board.duct)[0]
    with rearranged(p) as state:
        if duct in state.at:
            state.remove(state.piece_at(duct))
        state.add(Piece("genestealer-1", UNITS["genestealer"], duct, NORTH))
    idle(p, lambda: p.asking == ("aliens", "act")).play("genestealer-1", "assault", dice=[6, 1, 1])
    assert ending(p) == ("aliens", "classic.mission.defend.duct")


@pytest.mark.rule("classic.mission.defend.victory")
def test_defend_is_won_when_the_sixteenth_end_phase_finishes():
    p = deployed("defend")
    idle(p, lambda: p.state.round == 16 and p.asking == ("aliens", "act"))
    assert ending(p) is None
    assert ending(p.play("end")) == ("marines", "classic.mission.defend.victory")


@pytest.mark.rule("classic.turn.victory")
@pytest.mark.parametrize(
    "name", ["suicide-mission", "exterminate", "rescue", "cleanse-and-burn", "decoy"]
)
def test_no_other_mission_ends_while_both_sides_wait(name):
    p = new(name, max_rounds=20)
    assert (ending(idle(p, lambda: False))[0], p.state.round) == ("unfinished", 20)
