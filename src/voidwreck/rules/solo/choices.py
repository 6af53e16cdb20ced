"""The choices that the edition leaves to the Stealer player, made by the tables instead."""

from msgspec.structs import replace

from voidwreck.engine.actions import END, PASS, Action, Decision, Face, Place, Select
from voidwreck.engine.squares import FACINGS
from voidwreck.engine.table import Prompt
from voidwreck.rules.hulk.actions import Species
from voidwreck.rules.hulk.conversion import GENESTEALER, figures_spare
from voidwreck.rules.hulk.deployment import Deployment, open_zones
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.solo import spawn
from voidwreck.rules.solo.distance import NO_PATH, to_marines
from voidwreck.rules.solo.priority import LOTS, by_priority, prey
from voidwreck.rules.solo.routes import attack_positions, best_route
from voidwreck.rules.solo.turn import NextAlien


def decide(table: Hulk, step: Prompt, decision: Decision) -> Action:
    state, actions = table.state, decision.actions
    piece = state.pieces.get(decision.piece or "")
    match decision.prompt:
        case "deploy" if isinstance(step, Deployment):
            return _deploy(table, step, decision)
        case "place" | "cat":
            steps = to_marines(state)
            choose = min if decision.prompt == "place" else max
            places = (action for action in actions if isinstance(action, Place))
            return choose(places, key=lambda place: steps.get(place.square, NO_PATH))
        case "face" if piece is not None and piece.unit.seat == ALIENS:
            return _best_facing(state, piece)
        case "species" if not figures_spare(table):
            actions = tuple(action for action in actions if action != Species(GENESTEALER))
        case "breach":
            return _site_breach(table, [action for action in actions if isinstance(action, Place)])
        case "free-turn":
            return next(action for action in actions if action != PASS)
    declined = [action for action in actions if action in (PASS, END)]
    return declined[0] if declined else table.dice.draw(actions, LOTS)


def _deploy(table: Hulk, step: Deployment, decision: Decision) -> Action:
    """A Marine, then a room, then a square of it, so that a large room is no likelier."""
    state, dice = table.state, table.dice
    name = step.selected if step.committed and step.selected else None
    name = name or dice.draw(step.pieces(table), LOTS)
    if name != decision.piece:
        return Select(name)
    room = dice.draw([zone for zone in open_zones(state, state.pieces[name]) if zone], LOTS)
    return Place(dice.draw(state.board.grid.unpack(room), LOTS))


def _site_breach(table: Hulk, allowed: list[Place]) -> Action:
    state = table.state
    lots = next(step.lots for step in table.stack if isinstance(step, NextAlien))
    for marine in by_priority(state, lots):
        hideouts = spawn.hideouts(state, marine)
        if hidden := [place for place in allowed if state.board.bit[place.square] & hideouts]:
            return table.dice.draw(hidden, LOTS)
    return table.dice.draw(allowed, LOTS)


def _best_facing(state: State, figure: Piece) -> Face:
    goal = attack_positions(state, *prey(state))

    def cost(facing: int) -> tuple[int, int]:
        route = best_route(state, replace(figure, facing=facing), goal)
        return (route.ap, len(route.actions)) if route else (NO_PATH, 0)

    return Face(min(FACINGS, key=cost))
