"""Each side's luck against the exact odds."""

from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest

import voidwreck
from tests.records.saved import MODES, every_mode, finished, forge
from tests.support import brawler, skirmish
from tests.support.fight import SWORDS, Fight
from tests.support.modern import ModernPosition
from tests.support.position import Position
from voidwreck.engine.dice import Dice
from voidwreck.engine.history import Played, moments
from voidwreck.records.debrief import Luck, debrief
from voidwreck.records.film import EVERYTHING, Film
from voidwreck.records.replay import Replay
from voidwreck.records.retracing import play_again


@pytest.fixture
def trials(monkeypatch):
    """Those of every game played in the test."""
    noted = []
    monkeypatch.setattr(Dice, "weigh", lambda _, report, *args: noted.extend(report(*args)))
    return noted


def fought(trials):
    combat = (t for t in trials if t.kind not in ("command", "blip", "extra"))
    return [(t.seat, t.kind, t.count, str(t.expected), t.actual) for t in combat]


def summed_up(game):
    return debrief(Film(Replay.of(game), EVERYTHING))


def test_classic_shots_and_assaults_on_scripted_dice(trials):
    position = Position(">..G", cp=5).play("shoot 3,0", dice=[1, 5]).play("shoot 3,0", dice=[2, 5])
    assert position.piece("genestealer-1") is None
    Position(">G").play("assault", dice=[6, 1, 2, 3])
    assert fought(trials) == [
        ("marines", "shot", 1, "11/36", 0),
        ("marines", "shot", 1, "5/9", 1),
        ("marines", "assault", 1, "25/144", 1),
        ("aliens", "assault", 1, "95/144", 0),
    ]
    drawn = trials[0]
    assert (drawn.kind, drawn.expected, drawn.variance) == ("command", 3.5, Fraction(35, 12))
    assert drawn.actual == 5


def test_a_jam_is_bad_luck(trials):
    position = Position(">....G").play("overwatch", "end")
    position.play("move 4,0", dice=[2, 2])
    assert fought(trials) == [("marines", "shot", 1, "11/36", 0), ("marines", "jam", 1, "1/6", 1)]
    assert Luck.of("jam", trials[-1:]).score == pytest.approx(-(5**0.5))


def test_a_modern_parry_is_weighed_apart_from_the_roll_before_it(trials):
    position = ModernPosition(">G", marines=["sergeant-sword"]).play("pass")
    position.play("assault", dice=[3, 6, 1, 1])
    position.play("reroll", dice=[2])
    assert fought(trials) == [
        ("marines", "assault", 1, "49/144", 0),
        ("aliens", "assault", 1, "40/81", 1),
        ("marines", "reroll", 1, "2/3", 1),
    ]


def test_crusade_rolls_on_scripted_dice(trials):
    fight = Fight(">.T", marines=["squat"]).do("advance; shoot lasgun @2", 1)
    need = fight.events("crusade-shot")[0]["args"]["need"]
    assert fought(trials)[-1] == ("marines", "shot", 1, str(Fraction(max(0, 13 - need), 12)), 0)
    # His 7 + 3 against 2 + 6 and 12 + 6: the new die must tie or lose, so show 4 at most.
    Fight(">T", marines=["scout-sergeant"]).do("charge; attack @2; parry 2", 7, 7, 2, 12, 1)
    blows, answer, parry = fought(trials)[-3:]
    assert (blows[:2], blows[4], answer[:2], answer[4]) == (
        ("marines", "assault"),
        0,
        ("aliens", "assault"),
        1,
    )
    assert parry == ("marines", "reroll", 1, "1/3", 1)


def test_a_skirmish_shot_is_weighed_to_hit_to_wound_and_to_save(trials):
    skirmish.Position("R...E").play("shoot 4,0 bolter", dice=[3, 4, 2])
    assert fought(trials) == [
        ("red", "shot", 1, "2/3", 1),
        ("red", "wound", 1, "1/2", 1),
        ("enemy", "save", 1, "2/3", 0),
    ]


ARENAS = {
    "classic": lambda: Position(">G.G.G\n>.+.G.\n>G...G", marines=["sergeant", "flamer"], cp=6),
    "modern": lambda: ModernPosition(
        ">G..G\n>G+.G\n>..GG", marines=["sergeant-sword", "terminator-flamer"], cp=6
    ),
    "crusade": lambda: Fight(
        ">T.T >T.T >..T", marines=["scout-sergeant"] * 2, aliens=[SWORDS] * 2, reacting=True
    ),
    "skirmish": lambda: skirmish.Position(
        "RE..E\nRE..E\nR..EB", red="captain [sword]", enemies="2 genestealer"
    ),
}


@pytest.mark.parametrize("rules", ARENAS)
def test_luck_averages_to_nothing_over_many_seeded_games(rules, trials):
    arena = ARENAS[rules]().game
    for seed in range(120):
        game, rng = arena.sample(None, Random(seed)), Random(seed)
        for _ in range(40):
            if game.decision is not None:
                kind = rng.choice(sorted({action.kind for action in game.decision.actions}))
                fights = [a for a in game.decision.actions if a.kind in brawler.EAGER | {"charge"}]
                others = [a for a in game.decision.actions if a.kind == kind]
                game.apply(rng.choice(fights if fights and rng.random() < 0.8 else others))
    groups = defaultdict(list)
    for trial in trials:
        groups[trial.seat, trial.kind].append(trial)
    lucks = [Luck.of(kind, group) for (_, kind), group in groups.items() if len(group) >= 30]
    assert {luck.kind for luck in lucks} >= {"shot", "assault"}
    assert sum(luck.count for luck in lucks) > 600
    assert [luck for luck in lucks if abs(luck.score) > 3.5] == []


@every_mode
def test_the_summary_counts_each_roll_and_each_death_once(mode, trials):
    game = finished(mode)
    del trials[:]
    again = voidwreck.new_game(MODES[mode][0], game.table.dice.seed, record_options(game))
    for moment in moments(game.history):
        assert not isinstance(moment, Played) or play_again(again, moment)
    lived, summary = list(trials), summed_up(game)
    assert summary.whole
    for side in summary.sides:
        own = [trial for trial in lived if trial.seat == side.seat]
        assert sum(row.count for row in side.rows) == sum(trial.count for trial in own)
        assert sum(row.expected for row in side.rows) == pytest.approx(
            float(sum(trial.expected for trial in own))
        )
    deaths = [e["args"]["piece"] for e in game.log() if e["message"].endswith("killed")]
    assert sorted(piece for side in summary.sides for piece in side.losses) == sorted(deaths) != []


def record_options(game):
    return voidwreck.records.game.setup_of(game).options


def test_a_turn_that_the_rules_now_refuse_is_left_out_of_the_luck(tmp_path):
    finished("classic").save(path := tmp_path / "game.json")
    forge(path, lambda record: record["history"][1].update(action="assign entry-99"))
    partial, whole = summed_up(voidwreck.load(path)), summed_up(finished("classic"))
    assert (partial.whole, whole.whole) == (False, True)
    assert [side.losses for side in partial.sides] == [side.losses for side in whole.sides]
