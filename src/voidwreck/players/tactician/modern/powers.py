"""Which psychic power is worth its psi."""

from collections.abc import Iterator
from typing import Any

from voidwreck.engine.actions import Action
from voidwreck.players.tactician.modern import odds
from voidwreck.players.tactician.modern.danger import Danger, foes_near, stance_of
from voidwreck.players.tactician.modern.strikes import bounty
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.modern import actions, psychic
from voidwreck.rules.modern.state import Modern

# All worths are in Marines.
PSI_PRICE = 0.9
"""What a psi point costs, times the points that he has: the last ones save his life."""
COMMAND_POINT = 0.06
DIVINED = 0.11
STUNNED = 0.3
_SMITES = {actions.Storm: 5 / 6, actions.Lightning: 5 / 6}
_SWEEPS = {actions.StormSection: 1 / 2, actions.Hurricane: 1 / 3 + STUNNED}


def best_power(table: Modern, psyker: Piece, keep_off: int = 0) -> Action | None:
    """`keep_off` is where a barrier would be in the Marines' own way."""
    if not psyker.on_map or not psyker.psi or not psychic.has_power(table, psyker):
        return None
    worth, action = max(_powers(table, psyker, keep_off), key=lambda p: p[0], default=(0.0, None))
    return action if worth > 0 else None


def _powers(table: Modern, psyker: Piece, keep_off: int) -> Iterator[tuple[float, Action]]:
    state, board = table.state, table.state.board
    threat, paths = dict[str, float](), dict[int, float]()
    for marine in map(state.pieces.__getitem__, state.marines):
        place = marine.square, marine.facing, state.closed
        risks = Danger(state, marine).risks(*place, stance_of(marine))
        for name, (risk, path) in risks.items():
            threat[name] = max(threat.get(name, 0.0), risk)
            paths[path] = paths.get(path, 0.0) + risk

    def worth_of(squares: int) -> float:
        aliens = [
            state.pieces[state.at[s]] for s in board.grid.unpack(squares & odds.enemies(state))
        ]
        open_to_it = (
            alien for alien in aliens if not (storms and "storm-immune" in alien.unit.traits)
        )
        return sum(bounty(state, alien) + threat.get(alien.id, 0.0) for alien in open_to_it)

    for rule in table.rules.rules_of[psyker.unit.id]:
        if not isinstance(rule, psychic.Power):
            continue
        kind: Any = rule.action
        storms = kind in (actions.Storm, actions.StormSection)
        price = PSI_PRICE * rule.psi / psyker.psi
        for option in rule.options(state, psyker):
            action: Any = option.ways[0]
            if kind in _SMITES:
                chained = board.grid.around[action.square] if kind is actions.Lightning else 0
                worth = _SMITES[kind] * worth_of(board.bit[action.square] | chained)
            elif kind in _SWEEPS:
                worth = _SWEEPS[kind] * worth_of(board.section[action.square])
            elif kind is actions.Barrier:
                bit, in_corridor = board.bit[action.square], board.grid.around[action.square]
                if bit & keep_off or in_corridor.bit_count() > 2:
                    continue
                worth = min(1.0, sum(risk for path, risk in paths.items() if path & bit)) / 2
            elif kind is actions.Divination:
                worth = DIVINED * (not threat or not foes_near(state, psyker, 6))
            else:
                worth = COMMAND_POINT * (state.turn == MARINES and not state.command_left)
            yield worth - price, action
