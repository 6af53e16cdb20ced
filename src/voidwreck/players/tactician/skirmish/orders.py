"""Where each model is bound, and how much a step that way is worth."""

from typing import NamedTuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square
from voidwreck.players.tactician.skirmish import routes, worth
from voidwreck.players.tactician.skirmish.routes import FAR, Field
from voidwreck.rules.skirmish import objectives
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Piece, State

PACE = 3.0
CARRIER_PACE = 5.0
ESCORT_PACE = 1.2
HASTE = 0.4
"""How much the pace quickens for each point of progress that the rival is ahead."""
IMPATIENCE = 0.05
"""Likewise for each round played."""
PATIENCE, DESPERATION = 15, 20
"""The rounds between which a team stops heeding danger."""
SMALLEST_PARTY = 4
DETOUR = 14
"""The most steps further that a model will go to make up a party."""
RELAY = 5
"""How far ahead of a carrier his escort waits, to be handed the relic."""
CHARGE_PACE, GUNNER_PACE = 1.2, 0.7
LURE = 8
"""The steps further that an enemy will go to reach a carrier."""


class Order(NamedTuple):
    field: Field
    pace: float
    near_enough: int = 0
    block: Mask = 0
    """Squares worth standing on, since a carrier must come that way."""
    wariness: float = 1.0
    """How much it heeds danger, against the usual."""
    thrift: float = 1.0
    """Likewise, a riposte."""
    zeal: float = 1.0
    """Likewise, the harm that it could do."""
    slips: bool = False
    """Whether it looks for ways through a zone of control and out again."""


def prudence(state: State) -> float:
    """Or one model who dares not pass a doorway would hold up his team until the round limit."""
    return min(1.0, max(0.0, (DESPERATION - state.round) / (DESPERATION - PATIENCE)))


def hunt(state: State, enemy: Piece) -> Order:
    """It never asks which team it hunts, so both get the same treatment."""
    steps, team = routes.walking(state, enemy.square), state.models_on(state.held[enemy.quarry])
    prey = min(team, key=lambda each: steps[each.square] - LURE * each.relic + each.wounds / 3)
    kit, mark = enemy.kit, worth.mark_of(prey)
    shots = [worth.shot(kit, gun.id, gun.fire.dice, mark, False) for gun in kit.guns.values()]
    gunner = max(shots, default=0) >= worth.best_blows(kit, mark).value
    block = 0
    if prey.relic:
        ahead = routes.path(state, routes.route(state, state.zone(prey.seat)), prey.square)
        block = state.board.grid.mask(ahead)
    pace = GUNNER_PACE if gunner else CHARGE_PACE
    return Order(routes.walking(state, prey.square), pace, 1, block)


def team_orders(state: State, seat: str) -> dict[str, Order]:
    team = state.models_on(state.held[seat])
    lag = objectives.progress(state, RIVAL[seat]) - objectives.progress(state, seat)
    pace = PACE * (1 + HASTE * max(0, lag) + IMPATIENCE * state.round)
    if state.objective == "breakthrough":
        order = Order(routes.route(state, state.zone(RIVAL[seat])), pace)
        return {each.id: order for each in team}
    if state.objective == "sabotage":
        consoles = state.board.unpack(state.board.objectives & ~state.scores[seat].consoles)
        return _parties(state, team, _nearest(state, team, consoles), pace)
    return _relic_orders(state, seat, team, pace)


def _relic_orders(state: State, seat: str, team: list[Piece], pace: float) -> dict[str, Order]:
    home = routes.route(state, state.zone(seat))
    carriers, free = [each for each in team if each.relic], [e for e in team if not e.relic]
    orders = {each.id: Order(home, max(pace, CARRIER_PACE)) for each in carriers}
    wanted = objectives.NEEDED["relic"] - objectives.done(state, seat) - len(carriers)
    relays = [routes.path(state, home, each.square, RELAY)[-1] for each in carriers]
    relics = _nearest(state, free, tuple(dict.fromkeys(state.relics)))[: max(0, wanted)]
    if relics:
        for relay in relays if len(free) > SMALLEST_PARTY else ():
            way, onward = routes.walking(state, relay), routes.walking(state, relics[0])
            escort = min(free, key=lambda each: way[each.square])
            if way[escort.square] < onward[escort.square]:
                orders[escort.id] = Order(way, ESCORT_PACE, 1)
                free.remove(escort)
        return orders | _parties(state, free, relics, pace)
    if relays:
        return orders | _parties(state, free, relays, ESCORT_PACE)
    # The rest are in the rival's hands, and may yet be dropped.
    rivals = [each.square for each in state.models_on(state.held[RIVAL[seat]]) if each.relic]
    shadow = routes.route(state, state.board.grid.mask(rivals) or state.held[ENEMY])
    return {each.id: Order(shadow, ESCORT_PACE, RELAY) for each in team}


def _nearest(state: State, team: list[Piece], goals: tuple[Square, ...]) -> list[Square]:
    def distance(goal: Square) -> float:
        field = routes.route(state, state.board.bit[goal])
        return min((field[each.square] for each in team), default=FAR)

    return sorted(goals, key=distance)


def _parties(state: State, team: list[Piece], goals: list[Square], pace: float) -> dict[str, Order]:
    """Each goes to his nearest goal; then the next goal gets a party too, if one can be spared."""
    fields = [routes.route(state, state.board.bit[goal]) for goal in goals]
    if not fields:
        return {each.id: Order(routes.walking(state, each.square), pace) for each in team}
    bound = {each.id: min(range(len(goals)), key=lambda n: fields[n][each.square]) for each in team}
    for goal in range(min(len(goals), len(team) // SMALLEST_PARTY, 2)):
        for _ in range(SMALLEST_PARTY - list(bound.values()).count(goal)):
            sizes = list(bound.values())
            detours = [
                (fields[goal][each.square] - fields[bound[each.id]][each.square], each.id)
                for each in team
                if sizes.count(bound[each.id]) > SMALLEST_PARTY
            ]
            if detours and min(detours)[0] <= DETOUR:
                bound[min(detours)[1]] = goal
    return {name: Order(fields[goal], pace, 1) for name, goal in bound.items()}
