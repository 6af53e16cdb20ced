"""Random play in crowded rooms, where every rule meets every other."""

from random import Random

import pytest

from tests.support.fight import UNITS, Fight
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.squares import FACING_NAMES
from voidwreck.rules.crusade import sight
from voidwreck.rules.crusade.activation import ActionPhase

MODELS = [name for name, unit in UNITS.items() if "equipment" not in unit.traits]
MARINES = [name for name in MODELS if "marine" in UNITS[name].traits]
ALIENS = [name for name in MODELS if "teleports" in UNITS[name].traits] + ["ork", "gretchin"]


def _melee(rng):
    marks = [*"^>v<TTTTbb++/PPcX", *"#" * 6, *"." * 25]
    rng.shuffle(marks)
    plan = " ".join("".join(marks[start : start + 8]) for start in range(0, 48, 8))
    p = Fight(
        plan,
        marines=rng.choices(MARINES, k=4),
        aliens=rng.choices([*ALIENS, *["warrior-deathspitter"] * 4], k=4),
        facings=rng.choices(FACING_NAMES, k=4),
        blips=[[unit] * rng.randint(1, 3) for unit in rng.choices(ALIENS, k=2)],
        network=[("genestealer", "hive")],
        opening=True,
    )
    p.game.table.dice = SeededDice(str(rng.random()))
    return p.game


def _check_at_rest(battle):
    viewers = sight.lookouts(battle, "marines")
    assert not [blip for blip in battle.blips() if sight.is_seen(battle, viewers, blip.square)]
    assert not battle.waiting
    acting = battle.doing and battle.doing.piece
    for square, names in battle.at.items():
        resting = [battle.pieces[name] for name in names if name != acting]
        assert square in battle.ground.passable
        assert len(resting) < 2 or all(piece.cover >= 0 for piece in resting)
        assert len({piece.seat for piece in resting}) < 2
    assert all(piece.acted <= 2 for piece in battle.pieces.values())
    assert battle.extra >= 0


@pytest.mark.parametrize("seed", range(20))
def test_between_events_no_blip_is_in_sight_and_no_two_models_stand_together(seed):
    rng = Random(seed)
    game, checks = _melee(rng), 0
    for _ in range(400):
        if game.decision is None or game.table.state.battle is None:
            break
        if isinstance(game.asking, ActionPhase):
            _check_at_rest(game.table.state.field)
            checks += 1
        actions = game.decision.actions
        kinds = sorted({action.kind for action in actions})
        (kind,) = rng.choices(kinds, [0.1 if each in ("end", "select") else 1 for each in kinds])
        game.apply(rng.choice([action for action in actions if action.kind == kind]))
    assert checks > 10
