"""What everyone knows, which is all that the state holds."""

from voidwreck.engine.events import Json
from voidwreck.engine.squares import FACING_NAMES, NOWHERE, Square, square_name
from voidwreck.engine.views import door_states
from voidwreck.rules.skirmish import objectives
from voidwreck.rules.skirmish.builder import stats
from voidwreck.rules.skirmish.state import ENEMY, Blip, Piece, State
from voidwreck.rules.skirmish.terms import BLUE, RED, SEATS, Terms


def known_to(state: State, terms: Terms, seat: str | None) -> Json:
    board, names = state.board, state.board.grid.names
    seen = teams = state.held[RED] | state.held[BLUE]
    for model in state.models_on(teams):
        seen |= state.seen_by(model)
    pieces = [_model(state, piece) for piece in state.pieces.values()]
    consoles = board.unpack(board.objectives) if state.objective == "sabotage" else ()
    total = objectives.NEEDED.get(state.objective or "", 0)
    scores = {
        team: {
            "done": objectives.done(state, team),
            "total": total,
            "progress": objectives.progress(state, team),
            "slain": state.scores[team].slain,
        }
        for team in SEATS
    }
    # A spectator follows the leader.
    done = max(scores[team]["done"] for team in ([seat] if seat else SEATS))
    return {
        "board": board.plain(),
        "round": state.round,
        "turn": state.turn,
        "phase": state.phase,
        "pieces": pieces + [_blip(*each) for each in state.blips.items()],
        "doors": doors_of(state),
        "seen": names(seen),
        "goals": [{"kind": f"skirmish-{state.objective}", "done": done, "total": total}]
        * bool(total),
        "skirmish": {
            "objective": state.objective,
            "faction": state.faction,
            "budget": terms.budget,
            "events": terms.events,
            "joker": terms.joker,
            "round_limit": board.scenario.round_limit,
            "first": state.first,
            "partitions": names(state.partitions),
            "relics": list(map(square_name, state.relics)),
            "consoles": {
                square_name(each): [t for t in SEATS if state.scores[t].consoles & board.bit[each]]
                for each in consoles
            },
            "zones": dict(state.zones),
            "scores": scores,
            "extra_ap": state.extra_ap,
            "unrevealed": list(state.unrevealed),
            "unplaced": state.unplaced,
            "area": names(state.area),
        },
    }


def doors_of(state: State) -> dict[str, str]:
    unpack = state.board.grid.unpack
    return door_states(
        unpack(state.board.doors), unpack(state.doors), unpack(state.doors & state.solid)
    )


def _model(state: State, piece: Piece) -> Json:
    kit, placed = piece.kit, piece.square != NOWHERE
    markers = {
        "overwatch": piece.id in state.watchers,
        "jammed": piece.jams,
        "empty": piece.empty,
        "engaged": placed and state.opponents(piece),
        "stunned": piece.id in state.stunned,
    }
    # Outside its own phase a model is not shown as spent.
    phase = "enemy" if piece.seat == ENEMY else "imperial"
    its_phase = piece.player == state.turn and state.phase == phase
    activation = "done" if its_phase and piece.id not in state.waiting else "ready"
    return {
        "id": piece.id,
        "seat": piece.seat,
        "unit": kit.model.unit,
        "square": square_name(piece.square) if placed else None,
        "entry": None,
        "facing": FACING_NAMES[piece.facing],
        "ap": state.ap_left(piece),
        "activation": "active" if piece.id == state.active else activation,
        "markers": [marker for marker, present in markers.items() if present],
        "squad": None,
        "wounds": piece.wounds,
        "most_wounds": kit.profile.w,
        "weapons": list(kit.weapons),
        "gear": list(kit.gear),
        "quarry": piece.quarry if piece.seat == ENEMY else None,
        "relic": piece.relic,
        "stats": stats(kit),
        "points": kit.points,
        "crafted": kit.crafted,
        "jams": dict(piece.jams),
        "empty": list(piece.empty),
        "spent": list(piece.spent),
        "used": sorted(what for who, what in state.used if who == piece.id)
        + ["narthecium"] * (piece.id in state.tended),
    }


def _blip(square: Square, blip: Blip) -> Json:
    blank = ("entry", "facing", "squad", "quarry", "stats", "crafted")
    none = ("markers", "weapons", "gear", "empty", "spent", "used")
    return {
        "id": blip.id,
        "seat": ENEMY,
        "unit": "blip",
        "square": square_name(square),
        "value": blip.value,
        "activation": "ready",
        "relic": False,
        "jams": {},
        **dict.fromkeys(("ap", "wounds", "most_wounds", "points"), 0),
        **dict.fromkeys(blank),
        **{key: [] for key in none},
    }
