"""One alien's activation, an action at a time."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Args, Event, Notice
from voidwreck.engine.grid import Link, Mask
from voidwreck.engine.squares import Facing, Square
from voidwreck.engine.table import Step
from voidwreck.rules.hulk import points, vision
from voidwreck.rules.hulk.actions import Assault, Convert, Move, MoveAndTurn
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.movement import shunned_by_blip
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.stride import strides
from voidwreck.rules.solo import species, targets
from voidwreck.rules.solo.priority import Lots, prey
from voidwreck.rules.solo.routes import MOVES, attack_positions, best_route, is_blocked
from voidwreck.rules.solo.targets import Target

SIGHT_BAR = "solo.move.sight-bar"
FOLLOW = "solo.move.follow"
OBJECTIVE = "solo.mission.objective"

_RULES = {
    "adjacent": "solo.figure.attack",
    "shot": "solo.modern.termagant",
    "pounce": "solo.modern.hormagaunt",
}


class Intent(Struct, frozen=True):
    """What an alien does next. With no action it stops, and the notice says why."""

    action: Action | None
    notice: Notice | None
    then: "Activation"


class Activation(Step, frozen=True):
    piece: str
    lots: Lots
    massed: bool
    """It takes part in a mass attack."""
    was_seen: bool = False
    announced: str | None = None
    """What the log last said that it was going for."""

    target: Target | None = None
    marines: tuple[tuple[Square, Facing], ...] = ()
    """How they stood when the target was chosen."""
    route: tuple[Action, ...] = ()
    layout: tuple[Mask, ...] = ()
    """What the route was planned around. While that holds, the rest of it is still the best."""

    def run(self, table: Hulk) -> None:
        state = table.state
        alien = state.pieces.get(self.piece)
        depth = len(table.stack)
        if alien is not None and alien.unit.is_blip and species.burrow(table, alien, self.lots):
            table.stack.insert(depth, replace(self, piece=state.active)._noting_sight(state))
            return
        if alien is not None:
            intent = self.intent(table, alien)
            if notice := intent.notice:
                table.events.append(Event(notice.message, notice.args, notice.rule))
            if intent.action is not None:
                table.rules.act(table, alien, intent.action)
                # It goes on after all that the action set off, which may hide it again.
                table.stack.insert(depth, intent.then._noting_sight(state))
                return
            state.finished |= {self.piece}
        points.end_activation(state)

    def intent(self, table: Hulk, alien: Piece) -> Intent:
        """Changes nothing, so that a move can be tried out as well as played."""
        state = table.state
        if not state.ap_left(alien):
            return Intent(None, None, self)
        now = self._noting_sight(state)
        first = now._reveal(state, alien) if alien.unit.is_blip else now._attack(table, alien)
        return first or now._hunt(table, alien)

    def _noting_sight(self, state: State) -> Self:
        alien = state.pieces.get(self.piece)
        if alien is None or alien.entry or alien.unit.is_blip or not self._barred(alien):
            return self
        seen = vision.seen(state) & state.board.bit[alien.square]
        return replace(self, was_seen=True) if seen else self

    def _barred(self, alien: Piece) -> bool:
        return alien.unit.is_blip or not (self.massed or self.was_seen)

    def _reveal(self, state: State, blip: Piece) -> Intent | None:
        if not _may_reveal(state, blip):
            return None
        args = {"piece": blip.id}
        if self.massed:
            rule = "solo.mass.entry" if blip.entry else "solo.mass.effect"
            return Intent(Convert(), Notice("solo-reveal-mass", args, rule), self)
        if targets.route_to_objective(state, blip, barred=True):
            return Intent(Convert(), Notice("solo-reveal-objective", args, OBJECTIVE), self)
        if target := targets.reachable_target(state, blip, self.lots, barred=True):
            notice = Notice("solo-reveal", args | {"target": target.marine}, "solo.blip.reveal")
            return Intent(Convert(), notice, self)
        return None

    def _attack(self, table: Hulk, figure: Piece) -> Intent | None:
        state, lots = table.state, self.lots
        if route := targets.route_to_objective(state, figure, self._barred(figure)):
            action = route.actions[0] if route.actions else Assault()
            return self._going_for(
                action, Notice("solo-objective", {"piece": figure.id}, OBJECTIVE)
            )
        attack = species.pounce(table, figure) or targets.adjacent_target(state, figure, lots)
        if attack := attack or species.shot(table, figure, lots):
            target, action = attack
            return self._going_for(action, self._naming(target))
        return None

    def _hunt(self, table: Hulk, alien: Piece) -> Intent:
        state, barred = table.state, self._barred(alien)
        marines = tuple((m.square, m.facing) for m in prey(state))
        layout = state.occupied & ~state.board.bit.get(alien.square, 0), state.fixed, state.flames
        target, route = self.target, self.route if layout == self.layout else ()
        if marines != self.marines:
            target, route = targets.choose_target(state, alien, self.lots, barred)
        if target is None:
            return self._without_route()

        marine = state.pieces[target.marine]
        if strike := targets.route_to_strike(state, alien, marine, barred):
            route = strike.actions
        elif not route:
            best = best_route(state, alien, attack_positions(state, marine))
            if best is None:
                return self._without_route()
            route = best.actions
        why = "only" if target.marine == self.announced else target.why
        args = {"piece": alien.id, "target": target.marine, "why": why}
        if reason := _why_stop(table, alien, route, barred, args):
            return Intent(None, reason, self)
        then = replace(self, target=target, marines=marines, layout=layout)
        return then._going_for(route[0], self._naming(target), () if strike else route[1:])

    def _going_for(self, action: Action, notice: Notice, rest: tuple[Action, ...] = ()) -> Intent:
        """The log names a target once, however many actions it takes."""
        quarry = notice.args.get("target", OBJECTIVE)
        then = replace(self, announced=quarry, route=rest)
        return Intent(action, None if quarry == self.announced else notice, then)

    def _without_route(self) -> Intent:
        return Intent(None, Notice("solo-no-route", {"piece": self.piece}, FOLLOW), self)

    def _naming(self, target: Target) -> Notice:
        args = {"piece": self.piece, "target": target.marine, "row": target.row, "why": target.why}
        return Notice("solo-target", args, _RULES.get(target.row, "solo.move.target"))


def _may_reveal(state: State, blip: Piece) -> bool:
    """Only before it acts; and in an area, only when there is room for all its figures."""
    if state.active == blip.id:
        return False
    return blip.entry is None or all(piece.unit.is_blip for piece in state.waiting_in(blip.entry))


def _why_stop(
    table: Hulk, alien: Piece, route: tuple[Action, ...], barred: bool, args: Args
) -> Notice | None:
    if not route:
        # Only a blip that may not reveal itself can be in attack position and not attack.
        return Notice("solo-stop-adjacent", args, FOLLOW)
    state, action = table.state, route[0]
    if table.rules.rule_for[type(action)].price(state, alien, action) > state.ap_left(alien):
        return Notice("solo-stop-points", args, FOLLOW)
    if not isinstance(action, MOVES):
        return None
    board = state.board
    link = Link(action.square, board.bit[action.square], 0)
    if isinstance(action, Move | MoveAndTurn):
        moves = strides(board, alien.unit, alien.square, alien.facing, state.rubble)
        link = next(stride.link for stride in moves if stride.link.square == action.square)
    if is_blocked(state, alien, alien.square, link):
        others = state.alien_squares
        squeezing = link.flanks & others if link.squeezed(state.solid) else 0
        if in_the_way := board.grid.unpack(link.bit & others or squeezing):
            return Notice("solo-stop-blocked", args | {"other": state.at[in_the_way[0]]}, FOLLOW)
        return Notice("solo-stop-flames", args, FOLLOW)
    if barred and link.bit & vision.seen(state, vacated=board.bit.get(alien.square, 0)):
        return Notice("solo-stop-sight", args, SIGHT_BAR)
    if alien.unit.is_blip and link.bit & shunned_by_blip(state, alien):
        return Notice("solo-stop-adjacent", args, SIGHT_BAR)
    return None
