"""The script of `skirmish.solo.baseline`, step for step."""

from collections.abc import Iterable
from random import Random
from typing import Any

from voidwreck.engine.actions import END, Action, Decision, Select, select
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square, span
from voidwreck.players.player import Situation
from voidwreck.rules.skirmish import deeds, targets
from voidwreck.rules.skirmish.actions import (
    Assault,
    ClearJam,
    Cover,
    Cross,
    Door,
    Fire,
    Flame,
    Leave,
    Move,
    Overwatch,
    RapidFire,
    Reload,
    Shoot,
    TakeRelic,
    Turn,
    UseConsole,
)
from voidwreck.rules.skirmish.areas import Template
from voidwreck.rules.skirmish.overwatch import Watching
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Piece, State


class Baseline:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, situation: Situation) -> Action:
        decision, game = situation.decision, situation.sample(self._rng)
        state = game.table.state
        if decision.prompt == "act":
            return self._act(state, decision)
        safe = [each for each in decision.actions if not _burns_own(state, game.asking, each)]
        return self._rng.choice(safe or decision.actions)

    def _act(self, state: State, decision: Decision) -> Action:
        names = [each.piece for each in decision.actions if isinstance(each, Select)]
        names += [decision.piece] if decision.piece else []
        for name in sorted(names, key=lambda n: (n != state.active, state.pieces[n].square)):
            if steps := first_step(state, state.pieces[name]):
                return self._rng.choice(steps) if name == decision.piece else select(name)
        if END in decision.actions:
            return END
        # Somebody else selected a model to which no step applies, and it must do something.
        return self._rng.choice(_of(decision.actions, Turn) or decision.actions)


def first_step(state: State, piece: Piece) -> list[Action]:
    """The equally good ways to take the first step that applies."""
    legal = deeds.open_to(state, piece, deeds.purse(state, piece))
    if state.opponents(piece):
        return _first_square(_of(legal, Assault))
    return (
        _first_square(_of(legal, TakeRelic, UseConsole))
        or _of(legal, Leave)
        or _shots(state, piece, legal)
        or _of(legal, Reload)
        or _unjamming(legal)
        or _advance(state, piece, legal)
        or _of(legal, Overwatch)
    )


def goal_of(state: State, piece: Piece) -> Mask:
    if piece.seat == ENEMY:
        return state.held[piece.quarry]
    if piece.relic:
        return state.zone(piece.seat)
    if state.objective == "breakthrough":
        return state.zone(RIVAL[piece.seat])
    if state.objective == "sabotage":
        return state.board.objectives & ~state.scores[piece.seat].consoles
    return state.board.grid.mask(state.relics) or state.held[ENEMY]


def _of(actions: Iterable[Action], *kinds: type[Action]) -> list[Any]:
    return [action for action in actions if type(action) in kinds]


def _first_square(actions: list[Any]) -> list[Action]:
    """Squares are numbered by row and then by column."""
    first = min((action.square for action in actions), default=None)
    return [action for action in actions if action.square == first]


def _shots(state: State, piece: Piece, legal: list[Action]) -> list[Action]:
    shots = [
        shot
        for shot in _of(legal, Shoot, RapidFire, Flame)
        if shot.square in state.at and not _flames_own(state, piece, shot.weapon, shot.square)
    ]
    nearest = min((span(piece.square, shot.square) for shot in shots), default=0)
    aimed = _first_square([s for s in shots if span(piece.square, s.square) == nearest])
    return _of(aimed, RapidFire) or aimed


def _unjamming(legal: list[Action]) -> list[Action]:
    payments = _of(legal, ClearJam)
    return [
        a for a in payments if all(b.points <= a.points for b in payments if b.weapon == a.weapon)
    ]


def _advance(state: State, piece: Piece, legal: list[Action]) -> list[Action]:
    board, walls, goals = state.board, state.partitions, goal_of(state, piece)
    ripples = enumerate(board.ripples(piece.square, walls))
    span, nearest = next(((n, each & goals) for n, each in ripples if each & goals), (0, 0))
    if not span:
        return []
    goal = board.unpack(nearest)[0]
    left = {}
    for count, ripple in zip(range(span), board.ripples(goal, walls), strict=False):
        left[span - count] = ripple

    def on_route(action: Move | Door | Cross) -> bool:
        bit = board.bit[action.square]
        if isinstance(action, Cross):
            return bool(bit & left.get(deeds.price(state, piece, action), 0))
        return bool(bit & left[1]) and (isinstance(action, Move) or bool(bit & state.solid))

    return _first_square(list(filter(on_route, _of(legal, Move, Door, Cross))))


def _flames_own(state: State, piece: Piece, weapon: str, square: Square) -> bool:
    flame = piece.kit.guns[weapon].flame and targets.flame_area(state, piece, (square,))
    return bool(flame & state.held[piece.seat])


def _burns_own(state: State, asking: object, action: Action) -> bool:
    if isinstance(asking, Template) and isinstance(action, Cover):
        own = state.held[state.pieces[asking.piece].seat]
        return bool(asking.covering(action.square).area(state) & own)
    if isinstance(asking, Watching) and isinstance(action, Fire):
        square = state.pieces[asking.target].square
        return _flames_own(state, state.pieces[action.piece], action.weapon, square)
    return False
