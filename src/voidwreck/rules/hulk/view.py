"""What a seat knows. The keys are documented in the API page."""

from voidwreck.engine.events import Json
from voidwreck.engine.squares import FACING_NAMES, square_name
from voidwreck.engine.views import door_states, name_or_none
from voidwreck.rules.hulk import cat, vision
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES, Unit

_CAT_STATES = ("intact", "damaged", "destroyed")


def known_to(state: State, seat: str | None) -> Json:
    board, names = state.board, state.board.grid.names
    drawn = state.command_drawn if seat == MARINES else 0
    return {
        "board": board.plain(),
        "round": state.round,
        "turn": state.turn,
        "phase": state.phase,
        "pieces": [_piece(state, piece, seat) for piece in state.pieces.values()],
        "doors": doors_of(state),
        "flames": names(state.flames),
        "seen": names(vision.seen(state)),
        "burnt": sorted(state.burnt),
        "objects": _objects(state),
        "command": {"spent": state.command_spent, "drawn": drawn or None},
        "goals": goals(state),
        "time_limit": state.time_limit,
    }


def doors_of(state: State) -> dict[str, str]:
    unpack = state.board.grid.unpack
    return door_states(unpack(state.board.doors), unpack(state.doors), unpack(state.closed))


def goals(state: State) -> list[Json]:
    found = []
    for objective in state.board.scenario.objectives:
        done, total = objective.progress(state)
        found.append({"kind": objective.kind, "done": done, "total": total})
    return found


def profile(unit: Unit) -> Json:
    return {
        "arms": unit.arms,
        "dice": unit.assault_dice,
        "bonus": unit.assault_bonus,
        "flamer": unit.has_flamer,
        "sustained": len(unit.weapon.kills_on) - 1 if unit.weapon else 0,
    }


def _piece(state: State, piece: Piece, seat: str | None) -> Json:
    unit, run = piece.unit, state.sustained.get(piece.id)
    markers = {
        "overwatch": piece.overwatch,
        "guard": piece.guard,
        "jammed": piece.jammed,
        "burdened": piece.burdened,
        "lurking": piece.id in state.lurking,
    }
    activation = "done" if piece.id in state.finished else "ready"
    return {
        "id": piece.id,
        "seat": unit.seat,
        "unit": unit.id,
        "square": square_name(piece.square) if piece.on_map else None,
        "entry": piece.entry and piece.entry.id,
        "facing": None if unit.is_blip else FACING_NAMES[piece.facing],
        "ap": state.ap_left(piece) if unit.seat == state.turn else 0,
        "activation": "active" if piece.id in (state.active, *state.pack) else activation,
        "markers": [marker for marker, present in markers.items() if present],
        "squad": piece.squad or None,
        "shots": piece.shots if unit.load else None,
        "value": piece.value if unit.is_blip and seat == ALIENS else None,
        "sustained": run and {"target": run.target, "misses": run.misses},
    }


def _objects(state: State) -> list[Json]:
    if state.cat is None:
        return []
    square = cat.square_of(state)
    return [
        {
            "id": "cat",
            "kind": "cat",
            "square": name_or_none(square),
            "carrier": state.cat.carrier,
            "state": _CAT_STATES[state.cat.damage],
        }
    ]
