"""What a seat knows. The keys are documented in the API page."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from voidwreck.engine.events import Json
from voidwreck.engine.squares import FACING_NAMES, Square, square_name
from voidwreck.engine.views import door_states, name_or_none
from voidwreck.rules.crusade import bouts, conduct, deck, forces, network, secrets, sight, victory
from voidwreck.rules.crusade.field import Battle, HiddenMap
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.model import ZONE, Model
from voidwreck.rules.crusade.state import Bout, Counter, Fighter, Line, State
from voidwreck.rules.crusade.tiles import KITS
from voidwreck.rules.crusade.units import ALIENS, MARINES

if TYPE_CHECKING:
    from voidwreck.rules.crusade.rules import Crusade

_LANDINGS = {MARINES: "landing-1", ALIENS: "landing-2"}
_SHOWN_MARKS = ("phased", "field", "stunned", "dying")


def known_to(rules: "Crusade", state: State, seat: str | None) -> Json:
    battle = state.battle
    view: Json = {
        "board": board(battle.ground if battle else rules.opening_ground),
        "round": state.round,
        "turn": ALIENS if state.phase == "network" else MARINES if state.round else None,
        "phase": "setup" if not state.round else "action",
        "pieces": [],
        "doors": {},
        "seen": [],
        "goals": goals(rules, state),
        "crusade": _assault(rules, state, seat),
    }
    if battle is None:
        return view
    ground = battle.ground
    doors = sorted(ground.plan.doors & ground.floor)
    return view | {
        "round": battle.round,
        "turn": battle.turn or None,
        "phase": "action" if battle.turn else "setup",
        "pieces": [_piece(state, piece, seat) for piece in battle.pieces.values()],
        "doors": door_states(doors, ground.doors, ground.closed),
        "seen": _names(sight.seen_by(battle, sight.lookouts(battle, MARINES))),
    }


def _names(squares: Iterable[Square]) -> list[str]:
    return [*map(square_name, squares)]


def board(ground: Ground) -> Json:
    plan, left = ground.plan, set(ground.floor)
    sections = []
    for tile in plan.tiles.values():
        squares = left.intersection((*tile.marks, *(s for side in tile.exits for s in side)))
        sections.append(_names(sorted(squares)))
        left -= squares
    tiles = [
        {
            "number": n,
            "corner": square_name(tile.corner),
            "width": tile.width,
            "height": tile.height,
        }
        for n, tile in plan.tiles.items()
    ]
    landings = [
        {
            "id": _LANDINGS[seat],
            "seat": seat,
            "exits": _names(landing.exits),
            "facing": FACING_NAMES[landing.inward],
        }
        for seat, landing in plan.landings.items()
    ]
    return {
        "sections": sections,
        "doors": _names(sorted(plan.doors & ground.floor)),
        "entries": [],
        "zones": [],
        "hive": {
            "kit": ground.kit,
            "tiles": tiles,
            "portals": _names(sorted(plan.portals)),
            "mouths": _names(ground.mouths),
            "landings": landings,
        },
    }


def goals(rules: "Crusade", state: State) -> list[Json]:
    terms = rules.terms
    if terms.vp_to_win is not None:
        return [{"kind": "victory-points", "done": state.vp, "total": terms.vp_to_win}]
    if terms.game == "big-battle":
        return [{"kind": "hold-the-field", "done": 0, "total": 1}]
    if terms.game == "first-game":
        return [{"kind": "cortex", "done": int(state.silenced(deck.CORTEX)), "total": 1}]
    return [{"kind": "air-vents", "done": victory.vents(state)[0], "total": victory.VENTS_NEEDED}]


def _piece(state: State, piece: Model, seat: str | None) -> Json:
    battle = state.field
    doing = battle.doing if battle.doing and battle.doing.piece == piece.id else None
    known = piece.is_blip and seat == ALIENS
    faces = not piece.is_blip or (known and bool(piece.watch))
    markers = {"overwatch": piece.watch, "prone": piece.prone, "empty": piece.empty}
    markers |= {"blinded": piece.has("blinded"), "enslaved": piece.has("enslaved")}
    markers |= {mark: mark in piece.marks for mark in _SHOWN_MARKS}
    is_ready = piece.seat == battle.turn and not piece.acted and conduct.may_act(battle, piece)
    is_done = piece.seat == battle.turn and not is_ready and not _has_own_action(battle, piece)
    hidden = state.blips[battle.groups[piece.group - 1].blip].models if known else None
    return {
        "id": piece.id,
        "seat": piece.seat,
        "unit": piece.unit.id,
        "square": square_name(piece.square) if piece.on_board else None,
        "entry": _LANDINGS[piece.seat] if piece.square == ZONE else None,
        "facing": FACING_NAMES[piece.facing % 4] if faces else None,
        "ap": (0 if doing.over else doing.points) if doing else piece.unit.speed * is_ready,
        "activation": "active" if doing else "done" if is_done else "ready",
        "markers": [marker for marker, present in markers.items() if present],
        "squad": forces.COUNTERS.index(piece.counter) + 1 if piece.counter else None,
        "cover": name_or_none(piece.cover),
        "acted": piece.acted,
        "empty": list(piece.empty),
        "grenade": None if piece.watch in ("", "set", "fired") else piece.watch,
        "models": hidden and _units(hidden),
    }


def _has_own_action(battle: Battle, piece: Model) -> bool:
    return conduct.may_act(battle, piece) and not conduct.needs_extra(piece)


def _units(keys: tuple[str, ...]) -> list[str]:
    return [key.partition("+")[0] for key in keys]


def _assault(rules: "Crusade", state: State, seat: str | None) -> Json:
    terms, squads = rules.terms, (each.squad for each in state.counters.values())
    return {
        "game": terms.game,
        "round": state.round,
        "phase": "battle" if state.battle else state.phase,
        "chaos": terms.variants.chaos,
        "budget": dict(terms.budget),
        "spent": forces.spent_on(terms, rules.lists, squads),
        "column": terms.column,
        "vp": state.vp,
        "vp_to_win": terms.vp_to_win,
        "lines": [*map(_line, state.lines.values())],
        "counters": [_counter(state, counter) for counter in state.counters.values()],
        "captives": [*map(_trooper, state.captives)],
        "objectives": [{"card": card, "result": result} for card, result in state.objectives],
        "restorations": state.restorations,
        "network": secrets.network_counts(rules, state),
        "hive": _hive(rules, state) if seat == ALIENS else None,
        "battle": state.battle and _battle(state.battle),
        "bout": state.bout and _bout(state.bout),
    }


def _line(line: Line) -> Json:
    return {
        "id": line.id,
        "perimeter": len(line.perimeter),
        "core": len(line.core),
        "in_core": line.in_core,
        "duct": line.duct,
        "face_up": line.face_up or None,
        "barred": line.barred,
        "turned": list(line.turned),
    }


def _counter(state: State, counter: Counter) -> Json:
    members = sorted(state.members(counter.id), key=lambda each: int(each.id.rpartition("-")[2]))
    return {
        "id": counter.id,
        "squad": counter.squad,
        "box": counter.box or None,
        "imprisoned": counter.imprisoned,
        "moved": counter.moved or counter.assisting,
        "strength": len(counter.starting),
        "members": [*map(_trooper, members)],
    }


def _trooper(model: Model) -> Json:
    return {
        "id": model.id,
        "unit": model.unit.id,
        "conditions": list(model.unit.conditions),
        "artefacts": [each.nature or None for each in model.artefacts],
        "fate": model.fate,
        "psi": model.psi,
        "stranger": model.stranger is not None,
    }


def _hive(rules: "Crusade", state: State) -> Json:
    battle, jumps = state.battle, not state.silenced(network.NEXUS)
    blips = [
        {
            "id": blip.id,
            "models": _units(blip.models),
            "box": blip.box,
            "moved": blip.moved,
            "teleports": jumps and network.can_teleport(rules.lists, blip),
        }
        for blip in state.blips.values()
    ]
    hidden = battle and battle.hidden and _map(battle, battle.hidden)
    return {"blips": blips, "spent": state.hive_spent, "map": hidden}


def _map(battle: Battle, hidden: HiddenMap) -> Json:
    gate = hidden.gate
    return {
        "kit": battle.ground.kit,
        "stage": hidden.stage,
        "laid": [asdict(placement) for placement in hidden.laid],
        "next": hidden.stack[0] if hidden.stack else None,
        "anchor": hidden.anchor or None,
        "objective": KITS[battle.ground.kit].objective,
        "entry": gate and {"tile": gate.tile, "side": FACING_NAMES[gate.side]},
        "revealed": [placement.tile for placement in battle.ground.laid],
        "blips": [{"id": name, "tile": tile or None} for name, tile in hidden.blips],
        "cells": list(hidden.cells),
        "cells_left": battle.cells_hidden - len(hidden.cells),
    }


def _battle(battle: Battle) -> Json:
    doing, ground, marker = battle.doing, battle.ground, battle.ground.marker
    return {
        "kind": battle.kind,
        "line": battle.line or None,
        "card": battle.card or None,
        "extra": battle.extra,
        "doing": doing
        and {"piece": doing.piece, "kind": doing.kind, "points": 0 if doing.over else doing.points},
        "marker": marker
        and {"card": marker.card, "squares": _names(marker.squares), "wrecked": marker.wrecked},
        "cells": _names(ground.cells),
        "smoke": _names(sorted(ground.smoke)),
        "casualties": battle.casualties,
    }


def _bout(bout: Bout) -> Json:
    def plain(fighter: Fighter) -> Json:
        score = bouts.score(fighter.faces, fighter.bonus) if fighter.faces else None
        return {
            "piece": fighter.piece,
            "dice": [*fighter.faces],
            "bonus": fighter.bonus,
            "score": score,
        }

    attacker, *defender = map(plain, bout.fighters)
    thing = {"piece": "", "dice": [], "bonus": 0, "score": bout.armour}
    return {"attacker": attacker, "defender": defender[0] if defender else thing}
