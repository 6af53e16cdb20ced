"""The odds on an offer against the engine itself, run with every roll that it could ask for."""

from fractions import Fraction

import pytest

from tests.support.skirmish import Position, every_outcome, stunning
from voidwreck.rules.skirmish.rules import Skirmish


@pytest.mark.parametrize(
    ("plan", "red", "enemy", "action", "label"),
    [
        ("R..E", "marine", "chaos-marine", "rapid-fire 3,0 bolter", "kill"),
        ("R..E", "lieutenant [bolter, signum]", "daemon", "shoot 3,0 bolter", "kill"),
        ("R..E", "scout [missile-launcher]", "wych", "shoot 3,0 missile-launcher/frag", "kill"),
        ("R..E", "marine [flamer]", "chaos-sorcerer [bionics]", "flame 3,0 flamer", "kill"),
        ("RE", "marine", "daemon [sword]", "assault 1,0 unarmed", "kill"),
        ("RE", "marine", "chaos-marine", "assault 1,0 unarmed", "die"),
        ("RE", "lieutenant [lightning-claw]", "chaos-marine", "assault 1,0 lightning-claw", "kill"),
        (".RE", "marine", "genestealer", "disengage 0,0", "die"),
        (".RE", "marine [pistol-and-sword]", "chaos-marine", "disengage 0,0", "die"),
    ],
)
def test_the_odds_shown_are_those_of_play(plan, red, enemy, action, label):
    # No riposte, which would multiply the rolls to try.
    foe = f"{enemy.split()[0]}-1"
    position = Position(plan, red=red, enemies=enemy, prepare=stunning(*[foe] * (label == "kill")))
    shooter = position.game.decision.piece
    victim = shooter if label == "die" else foe
    shown = {odds.label: Fraction(odds.chance) for odds in position.offer(shooter, action).odds}
    assert shown[label] == every_outcome(position, action, lambda s: victim not in s.pieces)[True]


def test_the_odds_between_units():
    strike = Fraction(1, 2) * Fraction(1, 2) * Fraction(1, 3)
    wins, tie, loses = Skirmish.assault_odds("marine", "chaos-marine")
    assert (wins, loses, wins + tie + loses) == (strike, (1 - strike) * strike, 1)
    assert Skirmish.shot_odds("marine", "genestealer", None, 1, False) == Fraction(1, 3)
    assert Skirmish.shot_odds("marine", "door", "meltagun", 1, False) == Fraction(2, 3) * Fraction(
        5, 6
    )
