"""Objectives taken, and who has won the assault."""

from msgspec.structs import replace

from voidwreck.engine.events import Notice, Outcome
from voidwreck.engine.table import Step
from voidwreck.rules.crusade.catalogue import Catalogue
from voidwreck.rules.crusade.deck import AIR_VENT, CORTEX
from voidwreck.rules.crusade.state import Line, Play, State
from voidwreck.rules.crusade.units import ALIENS, MARINES

POINTS = {"primary": 30, "secondary": 10}
VENTS_NEEDED = 2
RESTORATIONS = 2
FIRST_GAME, HULK_ASSAULT = "crusade.first-game.victory", "crusade.variant.hulk-assault"


def win(table: Play, seat: str, cause: str, rule: str) -> None:
    table.finish(
        Outcome("win", seat, Notice("crusade-outcome", {"seat": seat, "cause": cause}, rule))
    )


def take_objective(table: Play, card: str, result: str) -> None:
    """What holds from the moment that it is captured or destroyed. Its points come later."""
    state, battle = table.state, table.state.field
    state.objectives += ((card, result),)
    table.tell("crusade-objective", "crusade.objective.capture", card=card, result=result)
    if card == "teleporter-nexus":
        battle.ground, battle.cells_hidden = replace(battle.ground, cells=()), 0
        battle.hidden = battle.hidden and replace(battle.hidden, cells=())
    elif card == "dermal-sphincter" and result == "captured":
        state.restorations = RESTORATIONS
    elif card == CORTEX and table.rules.terms.game == "first-game":
        win(table, MARINES, "cortex", FIRST_GAME)


def vents(state: State) -> tuple[int, int]:
    """The air vents captured, and those that never can be."""
    results = [result for card, result in state.objectives if card == AIR_VENT]
    barred = sum(line.barred and line.face_up == AIR_VENT for line in state.lines.values())
    return results.count("captured"), len(results) - results.count("captured") + barred


def _has_card(lists: Catalogue, line: Line) -> bool:
    open_ = bool(line.face_up) and not line.barred and lists.cards[line.face_up].kind != "blocked"
    return open_ or bool(line.perimeter or line.core)


class Judge(Step, frozen=True):
    def run(self, table: Play) -> None:
        state, terms = table.state, table.rules.terms
        lines, (taken, lost) = state.lines.values(), vents(state)
        is_first = terms.game == "first-game"
        rule = FIRST_GAME if is_first else "crusade.victory.tyranids"
        barred = any(line.barred and line.face_up == CORTEX for line in lines)
        if terms.vp_to_win is not None and state.vp >= terms.vp_to_win:
            win(table, MARINES, "points", "crusade.victory.marines")
        elif taken >= VENTS_NEEDED:
            win(table, MARINES, "vents", HULK_ASSAULT)
        elif all(model.stranger for model in state.troops.values()):
            win(table, ALIENS, "wiped-out", rule)
        elif is_first and (barred or (CORTEX, "bypassed") in state.objectives):
            win(table, ALIENS, "out-of-reach", rule)
        elif len(lines) - lost < VENTS_NEEDED and terms.variants.air_vents:
            win(table, ALIENS, "out-of-reach", HULK_ASSAULT)
        elif not any(_has_card(table.rules.lists, line) for line in lines):
            win(table, ALIENS, "no-cards", rule)


JUDGE = Judge()
