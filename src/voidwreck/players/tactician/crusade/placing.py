"""Putting pieces, markers and cells on the board, for their owner or against him."""

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action, Face
from voidwreck.engine.squares import ROW, Square
from voidwreck.players.tactician.crusade.chart import chart_of
from voidwreck.players.tactician.crusade.orders import exits
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.players.tactician.crusade.survey import Survey
from voidwreck.rules.crusade import sight
from voidwreck.rules.crusade.actions import Move, Place, Point
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.units import MARINES

KILLING_GROUND = 7
"""The range at which the Marines would have an enemy stand."""


def _marine_side(battle: Battle) -> list[Square]:
    return [each.square for each in battle.on_board(MARINES)] or [*exits(battle, MARINES)]


class _Judge:
    """How much the choosing seat likes a piece on a square."""

    def __init__(self, asked: Question) -> None:
        self._asked, battle = asked, asked.battle
        self._chart = chart_of(battle.ground)
        self._steps = self._chart.distances(_marine_side(battle))
        self._lookouts = sight.lookouts(battle, MARINES)

    def __call__(self, name: str, square: Square) -> float:
        battle = self._asked.battle
        piece = battle.pieces[name]
        if piece.seat == MARINES:
            return self._formation(square)
        steps = min(self._steps[square], 40)
        viewers = [each for each in self._lookouts if sight.sees(battle, each, square, name)]
        if self._asked.seat == MARINES:
            guns = sum(sight.covers(each, (square,)) for each in viewers)
            return 3 * min(guns, 3) - abs(steps - KILLING_GROUND) * (
                1 if steps < KILLING_GROUND else 0.2
            )
        room = sum(each not in battle.at for each in battle.ground.neighbours(square))
        lost = max(0, len(self._asked.orders.hidden_in(piece)) - 1 - room) if piece.is_blip else 0
        return -abs(steps - 3) - 6 * min(len(viewers), 2) - 4 * lost

    def _formation(self, square: Square) -> float:
        """Ambushed Marines stand together, as far from the doors as they can."""
        battle = self._asked.battle
        doors = self._chart.distances(battle.ground.plan.doors)
        return doors[square] - (self._steps[square] / 2 if battle.on_board(MARINES) else 0)


def place(asked: Question) -> Action:
    judge = _Judge(asked)
    return max(asked.of(Place), key=lambda each: judge(each.piece, each.square))


def nudge(asked: Question) -> Action:
    judge, pieces = _Judge(asked), asked.battle.pieces
    gains = {
        each: judge(each.piece, each.square) - judge(each.piece, pieces[each.piece].square)
        for each in asked.of(Place)
    }
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] > 0 else PASS


def face(asked: Question) -> Action:
    """Towards the nearest enemy's way in; with none yet, towards the nearest door not covered."""
    piece, battle, orders = asked.piece, asked.battle, asked.orders
    if not orders.enemies and asked.seat == MARINES:
        doors = sorted(battle.ground.doors.difference(exits(battle, MARINES)))
        friends = [each for each in battle.on_board(MARINES) if each.id != piece.id]

        def openness(action: Face) -> float:
            posed = replace(piece, facing=action.facing)
            seen = [s for s in battle.ground.squares if sight.sees(battle, posed, s)]
            ahead = sum(sight.covers(posed, (s,)) for s in seen)
            towards = any(sight.covers(posed, (door,)) for door in doors)
            return (ahead + 5 * towards) / (1 + 3 * sum(f.facing == action.facing for f in friends))

        return max(asked.of(Face), key=openness)
    survey = Survey(orders, piece)
    values = list(survey.guard(piece.square)[0])
    for seen in survey.sightings(piece.square):
        for action in asked.of(Face):
            values[action.facing] += (seen.ray.narrow >> action.facing & 1) * 4 / seen.ray.span
    return max(asked.of(Face), key=lambda action: values[action.facing])


def land(asked: Question) -> Action:
    survey, cells = Survey(asked.orders, asked.piece), asked.battle.ground.cells

    def value(move: Move) -> tuple[bool, float]:
        guard = survey.guard(move.square)[0][move.facing]
        return move.square not in cells, survey.footing(move.square) + guard

    return max(asked.of(Move), key=value)


def out_of_the_way(asked: Question) -> Action:
    """A marker or a cell goes out of the Marines' sight, far from them and off the long lanes."""
    battle, chart = asked.battle, chart_of(asked.battle.ground)
    steps, plan = chart.distances(_marine_side(battle)), battle.ground.plan
    mouths = plan.portals | plan.doors if asked.decision.prompt == "marker" else ()
    lookouts, doors = sight.lookouts(battle, MARINES), plan.doors

    def value(point: Point) -> float:
        square = point.square
        in_doorway = sight.nearest(doors, (square,)) <= 1 if doors else False
        seen = sight.is_seen(battle, lookouts, square)
        vista = chart.vista((square, square + 1, square + ROW, square + ROW + 1))
        lanes = sum(vista[each] for each in mouths)
        return min(steps[square], 200) - 10 * seen - 6 * in_doorway - 3 * lanes

    return max(asked.of(Point), key=value)
