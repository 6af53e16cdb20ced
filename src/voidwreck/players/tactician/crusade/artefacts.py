"""Who carries an artefact, when it is worth the risk of trying, and aiming those that need it."""

from collections.abc import Iterator

from voidwreck.engine.actions import PASS, Action, Choose
from voidwreck.engine.squares import Square
from voidwreck.players.tactician.crusade.chances import strength, worth
from voidwreck.players.tactician.crusade.chart import chart_of
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.players.tactician.crusade.survey import Survey
from voidwreck.rules.crusade import operating, sight
from voidwreck.rules.crusade.actions import Activate, Identify, Point
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import ALIENS

BLAST = 8
EXPENDABLE = 0.1
"""A squad worth less than this share of the force tries its artefacts between battles."""


def uses(survey: Survey, square: Square) -> Iterator[tuple[float, Action]]:
    piece, battle, lists = survey.piece, survey.battle, survey.lists
    if not piece.artefacts or not survey.foes:
        return
    near = [each for each in battle.pieces.values() if sight.within(each, (square,), BLAST)]
    enemies = [each for each in near if each.seat != piece.seat]
    friends = [each for each in near if each.seat == piece.seat]

    def breathing(models: list[Model]) -> float:
        return strength(lists, (m for m in models if not {"marine", "sealed"} & {*m.unit.traits}))

    values = {
        "": (strength(lists, enemies) - strength(lists, friends)) / 4 - 5,
        "nerve-toxin": breathing(enemies) - 2 * breathing(friends) - 30,
        "assassinator": 30 * any(not foe.hidden for foe in survey.foes),
        "reflector-field": 2 * any(foe.aimed for foe in survey.foes),
        "holo-projector": 3 * sum(bool(s.foe.model.watch) for s in survey.sightings(square)),
    }
    for action in operating.activations(battle, piece):
        assert isinstance(action, Activate)
        value = values.get(piece.artefacts[action.artefact - 1].nature, 0)
        if value > 0:
            yield value, action


def is_worth_identifying(table: Play, action: Identify) -> bool:
    """One artefact in six kills the whole squad."""
    state, lists = table.state, table.rules.lists
    squad = state.members(state.troops[action.piece].counter)
    return strength(lists, squad) < EXPENDABLE * strength(lists, state.troops.values())


def identify(asked: Question) -> Action:
    return next((a for a in asked.of(Identify) if is_worth_identifying(asked.table, a)), PASS)


def bearer(asked: Question) -> Action:
    troops = asked.state.troops
    return min(asked.of(Choose), key=lambda choice: worth(asked.lists, troops[choice.piece]))


def quarry(asked: Question) -> Action:
    battle = asked.battle
    steps = chart_of(battle.ground).distances(asked.piece.squares)

    def appeal(choice: Choose) -> float:
        model = battle.pieces[choice.piece]
        sign = -1 if model.seat == asked.seat else 1
        return sign * worth(asked.lists, model) - 2 * steps[model.square]

    return max(asked.of(Choose), key=appeal)


def towards_enemy(asked: Question) -> Action:
    """For a decoy or an assassinator."""
    steps = chart_of(asked.battle.ground).distances(e.square for e in asked.battle.on_board(ALIENS))
    return min(asked.of(Point), key=lambda point: steps[point.square])


def jump(asked: Question) -> Action:
    survey = Survey(asked.orders, asked.piece)
    cells = asked.battle.ground.cells
    return max(asked.of(Point), key=lambda p: (p.square not in cells, survey.footing(p.square)))
