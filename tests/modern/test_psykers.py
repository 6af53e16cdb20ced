"""The Rune Priest and the Grey Knights."""

import pytest

from tests.support.modern import ModernPosition
from tests.support.modern_turns import alien_turn, alive, command_left, marine_turn, refused, scores


@pytest.mark.rule("modern.rune-priest.command")
def test_the_rune_of_command_adds_a_point_that_lasts_into_the_aliens_turn():
    p = marine_turn(">..G", "rune-priest", cp=1).play("rune-of-command")
    assert (command_left(p), p.piece("rune-priest-1")["psi"]) == (2, 19)
    assert refused(p, "rune-of-command") == "modern.psi.one-power"
    assert not {"prescience", "storm 3,0"} & set(p.actions())
    p.play("end", "move 2,0")
    assert "overwatch +2cp" in p.actions()


@pytest.mark.rule("modern.rune-priest.command")
def test_the_rune_of_command_is_not_a_reaction_but_his_axe_works_as_a_librarians():
    p = alien_turn(">.G", "rune-priest", reactions=True).play("move 1,0")
    assert refused(p, "rune-of-command") == "modern.rune-priest.command"
    p.play("pass", "assault", "psi 3", dice=[5, 1, 1, 2])
    assert scores(p) == (5, 6, "lost")


@pytest.mark.rule("modern.rune-priest.lightning-chain")
@pytest.mark.parametrize(("die", "most"), [(1, 2), (2, 2), (3, 3), (4, 3), (5, 4), (6, 4)])
def test_lightning_spreads_to_neighbours_unseen_or_blips(die, most):
    p = marine_turn(">" + "." * 14 + "Gbbbb", "rune-priest")
    assert refused(p, "lightning 16,0") == "modern.rune-priest.lightning-chain"
    p.play("lightning 15,0", dice=[die])
    for number in range(1, most):
        assert p.actions() == [f"choose blip-{number}", "pass"]
        p.play(f"choose blip-{number}", dice=[2] * most if number == most - 1 else [])
    assert len(p.events("killed")) == most
    assert p.piece("rune-priest-1")["psi"] == 17


@pytest.mark.rule("modern.rune-priest.lightning-kill")
@pytest.mark.parametrize(("alien", "need"), [("genestealer", 2), ("broodlord", 4), ("ravener", 4)])
def test_lightning_kills_monsters_too_with_one_die(alien, need):
    for die in (need - 1, need):
        p = marine_turn(">.G", "rune-priest", aliens=[alien]).play("lightning 2,0", dice=[1, die])
        assert (f"{alien}-1" not in alive(p)) == (die == need)


@pytest.mark.rule("modern.rune-priest.hurricane")
def test_a_hurricane_needs_no_sight_spares_marines_and_stuns_whom_it_does_not_kill():
    p = marine_turn("<........<Gb", "rune-priest", sections="aaaaaaaaabbb")
    assert refused(p, "hurricane 10,0") == "modern.rune-priest.hurricane"
    p.play("hurricane 9,0", dice=[5, 4])
    assert alive(p) == {"rune-priest-1", "terminator-2", "blip-1"}
    assert p.piece("blip-1")["markers"] == ["stunned"]
    assert p.play("end").actions() == ["end"]


@pytest.mark.rule("modern.rune-priest.hurricane-monsters")
@pytest.mark.parametrize("alien", ["broodlord", "ravener"])
@pytest.mark.parametrize(("die", "markers"), [(4, []), (5, ["stunned"]), (6, ["stunned"])])
def test_a_hurricane_only_stuns_a_monster(alien, die, markers):
    p = marine_turn(">.G", "rune-priest", aliens=[alien]).play("hurricane 2,0", dice=[die])
    assert p.piece(f"{alien}-1")["markers"] == markers


@pytest.mark.rule("modern.grey-knight.hammerhand")
@pytest.mark.parametrize(
    ("unit", "psi"), [("grey-knight-halberd", 10), ("justicar", 20), ("brother-captain", 20)]
)
def test_each_knight_has_his_own_psi(unit, psi):
    assert marine_turn(">", unit).piece(f"{unit}-1")["psi"] == psi


@pytest.mark.rule("modern.grey-knight.hammerhand")
def test_hammerhand_is_optional_and_may_be_used_in_every_fight():
    p = marine_turn(">G#>", "grey-knight-halberd", "grey-knight-halberd")
    p.play("assault", "psi 2", dice=[1, 6, 1, 1]).play("assault", "psi 3", dice=[1, 6, 1, 1])
    assert scores(p) == (7, 6, "won")
    assert [p.piece(f"grey-knight-halberd-{n}")["psi"] for n in (1, 2)] == [5, 10]
    p = marine_turn(">G#>", "grey-knight-halberd").play("assault", "pass", dice=[1, 6, 1, 1])
    assert scores(p) == (4, 6, "lost")


@pytest.mark.rule("modern.grey-knight.blades")
@pytest.mark.parametrize(
    ("unit", "dice", "score"),
    [
        ("grey-knight-sword", [2], 4),
        ("grey-knight-falchions", [2, 3], 5),
        ("grey-knight-halberd", [2], 5),
    ],
)
def test_only_a_pair_of_blades_rolls_two_dice(unit, dice, score):
    p = marine_turn(">G", unit).play("assault", dice=[*dice, 1, 1, 1])
    assert scores(p) == (score, 1, "won")


KNIGHT = "grey-knight-halberd"


@pytest.mark.rule("modern.grey-knight.instinctive-shot")
def test_an_instinctive_three_kills_before_the_dice_and_keeps_guard():
    p = alien_turn(">G", KNIGHT, given={f"{KNIGHT}-1": {"guard": True}})
    p.play("assault", "shoot 1,0", dice=[3])
    assert "genestealer-1" not in alive(p)
    assert p.piece(f"{KNIGHT}-1")["markers"] == ["guard"]


@pytest.mark.rule("modern.grey-knight.instinctive-shot", "modern.grey-knight.tie")
def test_after_a_miss_and_a_tie_the_next_round_is_the_attackers_next_action():
    p = alien_turn(">G", KNIGHT).play("assault", "shoot 1,0", "pass", dice=[2, 5, 1, 1, 2])
    assert scores(p) == (5, 5, "tie")
    assert (p.asking, p.piece("genestealer-1")["ap"]) == (("aliens", "act"), 5)
    assert p.play("assault").asking == ("marines", "instinct")


@pytest.mark.rule("modern.grey-knight.instinctive-shot")
def test_there_is_no_instinctive_shot_at_a_monster_behind_him_jammed_or_attacking():
    fights = [
        alien_turn(">G", KNIGHT, aliens=["broodlord"]).play("assault", dice=[1, 1, 1, 6]),
        alien_turn("<G", KNIGHT).play("assault", dice=[1, 1, 1, 6]),
        alien_turn(">G", KNIGHT, given={f"{KNIGHT}-1": {"jammed": True}}).play(
            "assault", dice=[1, 1, 1, 6]
        ),
        marine_turn(">G", KNIGHT).play("assault", dice=[6, 1, 1, 1]),
    ]
    assert [(len(p.events("assault")), p.events("shot")) for p in fights] == [(1, [])] * 4


@pytest.mark.rule("modern.grey-knight.divination")
def test_divination_makes_the_alien_player_convert_an_unseen_blip():
    p = marine_turn("<" + "." * 11 + "bb", "brother-captain", blips=[2, 1])
    assert refused(p, "divination 13,0") == "modern.grey-knight.divination"
    p.play("divination 12,0", dice=[3])
    assert p.asking == ("aliens", "face")
    assert [p.piece(f"genestealer-{n}")["square"] for n in (1, 2)] == ["12,0", "11,0"]
    p = marine_turn("<..b.", "brother-captain", blips=[2]).play("divination 3,0", dice=[6])
    assert (p.asking, p.actions()) == (("aliens", "place"), ["place 2,0", "place 4,0"])


@pytest.mark.rule("modern.grey-knight.divination")
def test_a_failed_divination_still_costs_the_psi_and_the_power():
    p = marine_turn("<.b", "brother-captain").play("divination 2,0", dice=[2])
    assert ("blip-1" in alive(p), p.piece("brother-captain-1")["psi"]) == (True, 18)
    assert refused(p, "divination 2,0") == "modern.psi.one-power"


@pytest.mark.rule("modern.grey-knight.command")
@pytest.mark.parametrize(
    ("unit", "prompt", "points"),
    [("justicar", "redraw", 1), ("brother-captain", "redraw", 3), (KNIGHT, "act", 1)],
)
def test_the_justicar_redraws_and_the_brother_captain_adds_two(unit, prompt, points):
    p = ModernPosition(">.", marines=[unit])
    assert (p.asking[1], command_left(p)) == (prompt, points)
