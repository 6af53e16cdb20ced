"""The book's worked examples, on boards drawn to fit them."""

import pytest

from tests.support.crusade import change
from tests.support.fight import HEAVY, SPITTER, STAYS, SWORDS, Fight

SERGEANT = "scout-sergeant"


def _scores(p):
    args = p.events("crusade-assault")[-1]["args"]
    return args["score"], args["against"]


def _struck(p):
    return [(e["args"]["square"], e["args"]["need"]) for e in p.events("crusade-struck")]


@pytest.mark.rule("crusade.example.blip-conversion")
def test_blip_conversion():
    plan = ">.<...... ###.####. ###.####. ###.####. ###.####b ###b##### ######b.>"
    p = Fight(plan, turn="aliens", marines=["scout", "scout", SERGEANT], opening=True)
    for action in ("convert blip-2", "face north", "convert blip-3", "face east", "pass"):
        p.game.apply(action)
    assert p.after("@5; advance; move 8,7 east").at(5) == "8,7 east"
    creep = "blip-1; advance; creep 9,4; creep 9,3; creep 9,2"
    steps = "; ".join(f"move 4,{row} north" for row in (5, 4, 3, 2))
    charge = f"@4; charge; {steps}; move 4,1 west; attack @2; pass"
    first = p.after(charge, 12, 12, 12, 1)
    assert (first.alive, first.points) == ({1, 3, 4, 5}, 2)
    assert p.do(f"{creep}; creep 9,1").blips == {"blip-1"}
    assert "9,1" not in first.do(f"move 4,2 west; {creep}").offers("creep")


@pytest.mark.rule("crusade.example.take-cover")
def test_taking_cover():
    p = Fight(">........T >.....####")
    p.do("@1; advance; move 2,1 east; move 3,1 east; move 4,1 east; cover 4,2 east")
    assert p.points == 1
    assert p.do("shoot bolt-pistol @3", 2).points is None
    p.do("@2; advance; move 2,2 east; move 3,2 east; move 4,2 east; move 5,2 east; cover 5,1 east")
    assert (p.piece("scout-2")["cover"], p.points) == ("5,1", None)


@pytest.mark.rule("crusade.example.move-and-fire")
def test_moving_and_firing():
    p = Fight(".>........TT ............ ^...........", marines=["scout", HEAVY])
    assert p.do("@1; advance").offers("shoot") == set()
    p.do("move 3,1 east; shoot bolt-pistol @3; shoot bolt-pistol @3", 5, 10)
    assert (p.alive, p.offers("shoot")) == ({1, 2, 4}, set())
    assert p.do("move 4,1 east; shoot bolt-pistol @4", 5).points is None
    assert p.do("@2; ready; move 2,2 east; shoot heavy-bolter @4", 8, 4).alive == {1, 2}


@pytest.mark.rule("crusade.example.heavy-bolter")
def test_the_heavy_bolter():
    p, shot = Fight(">.....T", marines=[HEAVY], extra=5), "shoot heavy-bolter @2"
    assert p.do(f"ready; {shot}", 4, 7).alive == {1, 2}
    assert p.do(f"advance; {shot}", 6, 8).alive == {1, 2}
    assert (p.do(shot, 9, 12).alive, p.model(1).empty) == ({1}, ())


@pytest.mark.rule("crusade.example.out-of-ammo")
def test_running_out_of_ammunition():
    p = Fight(">.....T").do("advance")
    for die in (2, 5, 9, 6, 1):
        assert p.model(1).empty == ()
        p.do("shoot bolt-pistol @2", die)
    assert (p.alive, p.model(1).empty, p.points) == ({1, 2}, ("bolt-pistol",), None)


@pytest.mark.rule("crusade.example.grenade")
def test_two_grenades():
    p = Fight("######+ >..PT.. ....... .T..... ..T....", cover={3: "1,4"}, extra=5)
    p.do("ready; throw frag-grenade 4,2; point 5,2", 4, 12, 10)
    assert (p.alive, p.objects, _struck(p)) == ({1, 3, 4}, {"7,1"}, [("7,1", 13), ("5,2", 10)])
    p.do("ready; throw frag-grenade 3,3; pass", 7, 7, 10)
    assert (p.alive, _struck(p)[2:]) == ({1, 3}, [("2,4", 8), ("3,5", 10)])


@pytest.mark.rule("crusade.example.portal-hellfire")
def test_hellfire_at_a_portal():
    p = Fight(">...P..T ###>####", marines=[HEAVY]).do("@1; ready; fire hellfire 8,1", 2, 1)
    assert (_struck(p), p.alive) == ([("4,2", 7 - 6)], {1, 3})


@pytest.mark.rule("crusade.example.close-combat")
def test_close_combat():
    p = Fight(">T").do("charge; attack @2", 9, 7, 2, 8)
    assert (_scores(p), p.alive) == ((11, 14), {2})


@pytest.mark.rule("crusade.example.parry")
def test_parries():
    p = Fight(">T", marines=[SERGEANT], aliens=[SWORDS]).do("charge; attack @2", 5, 12, 6, 2, 8)

    def scores():
        return [fighter["score"] for fighter in p.crusade()["bout"].values()]

    assert scores() == [15, 14]
    p.do("parry 2", 11)
    assert scores() == [14, 14]
    assert (_scores(p.do("parry 3", 10)), p.alive) == ((14, 16), {2})


@pytest.mark.rule("crusade.example.overwatch-blip")
def test_a_blip_on_overwatch():
    p = Fight(
        "......b ^######",
        blips=[SPITTER],
        lurking={"blip-1": "west"},
        reacting=True,
        waiting=["scout"],
    )
    p.do("@1; advance; move 1,1 east; react; aim deathspitter", 2, 2, 2)
    assert (p.alive, p.at(3), p.model(3).watch) == ({2, 3}, "7,1 west", "")


@pytest.mark.rule("crusade.example.rear-attack")
def test_a_rear_attack():
    p = Fight(">.T", marines=[SERGEANT], facings=["east"], reacting=True)
    p.do("charge; move 2,1 east; react", 12)
    lost, won = (p.after("attack @2; pass", 3, die, 8) for die in (8, 10))
    assert (_scores(lost), lost.alive) == ((13, 14), {2})
    assert (_scores(won), won.alive) == ((15, 14), {1})


@pytest.mark.rule("crusade.example.reactions")
def test_reactions():
    plan = "######T# ...>.... .>...... #.######"
    p = Fight(
        plan,
        turn="aliens",
        marines=["scout", SERGEANT],
        facings=["south"],
        cover={2: "2,4"},
        watching=[1],
        reacting=True,
    )
    p.do("ready; move 7,2 west; @2; react; duck 2,4", 8)
    assert not p.sees(3, "2,4")
    assert p.do("react; snap bolt-pistol", 5).model(1).watch
    p.do("fire deathspitter 4,2", 1, 6, 10, 7)
    assert (_struck(p), p.alive) == ([("4,2", 7 - 5), ("4,2", 7)], {2, 3})


@pytest.mark.rule("crusade.example.reacting-to-charge")
def test_reacting_to_a_charge():
    p = Fight("^...T .####", turn="aliens", aliens=[SWORDS], cover={1: "1,2"}, reacting=True)
    assert p.do("charge; move 4,1 west; react", 9).asking == ("aliens", "act")
    p.do("move 3,1 west; react; turn east", 2)
    assert p.do("move 2,1 west; react; snap bolt-pistol", 7, 5).alive == {1, 2}
    assert p.do("attack @1; pass", 9, 5, 3, 8, 4).alive == {2}


@pytest.mark.rule("crusade.example.force-sword")
def test_the_force_sword():
    p = Fight(">T", marines=["librarian"], prepare=lambda s: change(s, "librarian-1", fate=0))
    p.do("charge; attack @2; psi 4; pass", 11, 12, 12)
    assert (_scores(p), p.alive, p.model(1).psi) == ((19, 18), {1}, 16)


@pytest.mark.rule("crusade.example.plasma")
def test_plasma():
    p = Fight(">.+TT#> ...>...", marines=["marine-heavy-plasma", "marine", "marine"])
    p.do("@1; ready; fire heavy-plasma-gun 5,1", 12, 1, 12)
    assert [square for square, _ in _struck(p)] == ["3,1", "4,1", "5,1"]
    assert (p.objects, p.alive) == (set(), {1, 2, 3, 4})


@pytest.mark.rule("crusade.example.beamer")
def test_the_beamer():
    p = Fight(
        ">...T >....",
        turn="aliens",
        marines=["scout", "terminator"],
        aliens=["hybrid-beamer"],
        extra=5,
    )
    p.do("ready; shoot beamer @1; ready; shoot beamer @2", 9, 4)
    assert [event["args"]["need"] for event in p.events("crusade-shot")] == [7, 5]
    assert p.alive == {2, 3}


@pytest.mark.rule("crusade.example.blind")
def test_smoke():
    p = Fight(".....>... ...>>...T .>.......")
    p.do("@4; ready; throw blind-grenade 4,3; point 5,2", STAYS)
    assert (p.sees(5, "6,1"), p.sees(1, "9,2")) == (True, True)
    assert (p.sees(5, "2,3"), p.sees(5, "5,2")) == (False, False)
    assert (p.sees(2, "5,2"), p.sees(3, "4,2")) == (True, False)


@pytest.mark.rule("crusade.example.deathspitter-reaction")
def test_a_deathspitter_in_reaction():
    p = Fight(">>.....T ##.#####", reacting=True)
    p.do("@2; advance; move 3,1 south; react; snap deathspitter; move 3,2 south", 1)
    assert {"1,1", "3,1"} <= p.offers("point")
    assert _struck(p.do("point 3,1", 6, 2, 1)) == [("3,2", 7)]


@pytest.mark.rule("crusade.example.deathspitter-delay")
def test_a_deathspitters_delay():
    p = Fight(".>T .>. ...", turn="aliens", reacting=True)
    p.do("advance; fire deathspitter 2,1; @1; react; snap bolt-pistol", 8, 5)
    p.do("react; leap 3,3", 8, 2, 6, 8)
    assert (_struck(p), p.alive) == ([("2,1", 7 - 5)], {2, 3})
    assert p.events("crusade-splashed")[0]["args"]["squares"] == ["2,2", "1,1"]
