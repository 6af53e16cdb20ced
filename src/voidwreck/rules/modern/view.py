"""What a seat knows of the later editions' pieces. All of it is public."""

from collections.abc import Iterable

from voidwreck.engine.events import Json
from voidwreck.engine.squares import FACING_NAMES, Square, square_name
from voidwreck.engine.views import name_or_none
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.modern import items, species, vacuum
from voidwreck.rules.modern.state import Item, ModernState


def _names(squares: Iterable[Square]) -> list[str]:
    return list(map(square_name, squares))


def terrain(board: Board) -> Json:
    laid = board.scenario.terrain
    return {
        "shafts": [
            {
                "kind": shaft.kind,
                "top": square_name(shaft.top),
                "bottom": None if shaft.bottom is None else square_name(shaft.bottom),
            }
            for shaft in laid.shafts
        ],
        "ducts": [_names(duct.squares) for duct in laid.ducts],
        "scenery": {square_name(square): kind for square, kind in laid.scenery.items()},
        "consoles": [
            {"square": square_name(console.square), "facing": FACING_NAMES[console.facing]}
            for console in laid.consoles
        ],
        "lifts": [
            {
                "turbo": lift.turbo,
                "stops": [
                    {"cabin": _names(s.cabin), "gate": square_name(s.gate)} for s in lift.stops
                ],
            }
            for lift in laid.lifts
        ],
        "docks": [
            {"number": d.number, "squares": _names(d.squares), "facing": FACING_NAMES[d.facing]}
            for d in laid.docks
        ],
        "airlocks": [airlock.plain() for airlock in board.scenario.airlocks],
    }


def extend(view: Json, state: ModernState) -> Json:
    board, names = state.board, state.board.grid.names
    view["board"]["terrain"] = terrain(board)
    for shown in view["pieces"]:
        piece = state.pieces[shown["id"]]
        shown["psi"] = piece.psi if piece.unit.psi else None
        shown["master"] = piece.master
        shown["markers"] += ["stunned"] * (piece.id in state.stunned)
        shown["markers"] += ["fallen"] * (piece.id in state.fallen)
    view["objects"] += [_item(state, item) for item in state.items]
    view["command"] |= {
        "bonus": state.command_bonus,
        "extra": state.command_extra,
        "reserve": state.bonus_cp,
    }
    consoles = board.scenario.terrain.consoles
    view["terrain"] = {
        "standing": names(state.breakable),
        "rubble": names(state.rubble),
        "absent": names(state.absent),
        "barriers": names(state.barriers),
        "charged": names(state.charged),
        "breaches": names(state.breaches),
        "vacuum": names(vacuum.extent(state)),
        "stuck": names(state.stuck),
        "sealed": sorted(state.sealed),
        "consoles_used": _names(consoles[number].square for number in state.consoles_used),
        "lifts": [
            {"stop": stop, "wrecked": number in state.wrecked_lifts}
            for number, stop in enumerate(state.lift_stops)
        ],
    }
    left = species.left(state)
    view["species"] = [
        {"unit": unit, "left": max(0, left[unit]), "total": total}
        for unit, total in species.allowances(board.scenario.swarm).items()
    ]
    view["stack"] = len(state.pool) if board.scenario.swarm.finite else None
    view["assault"] = _assault(state)
    return view


def _item(state: ModernState, item: Item) -> Json:
    square = items.square_of(state, item)
    return {
        "id": item.id,
        "kind": item.kind,
        "square": name_or_none(square),
        "carrier": item.carrier,
        "state": item.fate or "intact",
    }


def _assault(state: ModernState) -> Json | None:
    now = state.fight
    if now is None:
        return None
    marine, alien = now.scores if now.alien_pool else (None, None)
    bonus = now.melee.marine_bonus + now.psi
    best_first = sorted(range(len(now.alien_pool)), key=lambda place: -now.alien_pool[place])
    return {
        "attacker": now.attacker,
        "parried": best_first[: now.melee.parried_dice],
        "marine": {
            "piece": now.marine,
            "dice": list(now.marine_pool),
            "bonus": bonus,
            "score": marine,
        },
        "alien": {
            "piece": now.alien,
            "dice": list(now.alien_pool),
            "bonus": now.melee.alien_bonus,
            "score": alien,
        },
    }
