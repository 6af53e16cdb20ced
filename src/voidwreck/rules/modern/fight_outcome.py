"""What comes of a close assault between figures, once its dice are final."""

from voidwreck.engine.squares import facing_towards, square_name
from voidwreck.rules.hulk import cat
from voidwreck.rules.hulk.assault import FreeTurn
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.movement import flames_barring, step_to
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.modern import melee
from voidwreck.rules.modern.fight import OUTCOME
from voidwreck.rules.modern.state import Fight, Modern


def conclude(table: Modern, fight: Fight, saved: bool) -> None:
    """`saved` says that a narthecium has spared the Marine."""
    state = table.state
    state.fight = None
    attacker, defender = state.pieces[fight.attacker], state.pieces[fight.defender]
    has_cat = cat.carries(state, attacker) or cat.carries(state, defender)
    side = 1 if fight.melee.marine_attacks else -1
    attack, defence = fight.scores[::side]
    margin = melee.winner(fight.melee, *fight.scores) * side
    frontal = fight.melee.marine_frontal and fight.melee.alien_frontal
    result = "won" if margin > 0 else "tie" if not margin else "lost" if frontal else "repelled"
    args = {"piece": attacker.id, "target": defender.id, "square": square_name(defender.square)}
    cause = "figure" if fight.melee.marine_dice else "helpless"
    result = "saved" if saved else result
    table.tell(
        "assault", OUTCOME, attack=attack, defence=defence, result=result, cause=cause, **args
    )
    if result == "won":
        if fight.pack:
            state.pack_points = 0
        kill(table, defender, "assault", OUTCOME)
        if fight.way == "duct":
            _burst_out(table, attacker, defender)
    elif result == "lost":
        loser = state.pieces[state.at[defender.ahead]] if fight.pack else attacker
        kill(table, loser, "assault", OUTCOME)
    elif not (frontal or saved or fight.way == "shaft" or defender.burdened):
        table.push(FreeTurn(defender.id, facing_towards(defender.square, attacker.square)))
    if has_cat and state.cat is not None and not state.cat.destroyed:
        cat.after_assault(table)


def _burst_out(table: Modern, alien: Piece, victim: Piece) -> None:
    state, square = table.state, victim.square
    if not flames_barring(state, alien) & state.board.bit[square]:
        facing = facing_towards(alien.square, square)
        step_to(table, alien, square, facing, "duct", "modern.duct.assault")
