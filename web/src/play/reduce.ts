/** Shows one event on a view. The result is only a picture: the frame's own view replaces it. */

import type { DoorState, Facing, GameEvent, Marker, Piece, TerrainState, View } from "../view";
import { kindOf, squaresArg, textArg } from "./events";
import { unitOf } from "./pieces";

/** Stands in for a piece that appears and is gone again within one frame. */
export function passing(id: string): Piece {
  return {
    id,
    seat: "aliens",
    unit: unitOf(id),
    square: null,
    entry: null,
    facing: null,
    ap: 0,
    activation: "ready",
    markers: [],
    squad: null,
    shots: null,
    value: null,
    sustained: null,
  };
}

/** A board that grows in a frame is shown before anything happens on its new squares. */
function unveiled(view: View, event: GameEvent, after: View): View {
  if (!view.board || !after.board?.sections.length) return view;
  const known = new Set([...view.board.sections.flat(), ...view.board.doors]);
  const squares = [textArg(event, "square") ?? [], squaresArg(event)].flat();
  const reveals = kindOf(event) === "revealed";
  if (!reveals && squares.every((square) => known.has(square))) return view;
  // Between battles there is no battle to draw the new board by.
  const crusade = view.crusade?.battle ? view.crusade : after.crusade;
  return { ...view, board: after.board, ...(crusade && { crusade }) };
}

/** `after` is the view at the end of the frame, which describes the pieces that appear in it. */
export function reduce(before: View, event: GameEvent, after: View): View {
  const view = unveiled(before, event, after);
  const id = textArg(event, "piece");
  const square = textArg(event, "square");
  const entry = textArg(event, "entry");
  const facing = textArg(event, "facing") as Facing | null;
  const marker = textArg(event, "marker") as Marker;
  const others = () => view.pieces.filter((piece) => piece.id !== id);
  const change = (edit: (piece: Piece) => Partial<Piece>): View => ({
    ...view,
    pieces: view.pieces.map((piece) => (piece.id === id ? { ...piece, ...edit(piece) } : piece)),
  });

  switch (kindOf(event)) {
    case "appeared": {
      if (!id) return view;
      const known = [...view.pieces, ...after.pieces].find((piece) => piece.id === id);
      const place = { square, entry: square ? null : entry, facing };
      if (known && view.pieces.includes(known)) return change(() => place);
      return { ...view, pieces: [...view.pieces, { ...(known ?? passing(id)), ...place }] };
    }
    case "moved": {
      if (!square && !entry) return view;
      const moved = change((piece) => ({
        square,
        entry: square ? null : entry,
        facing: facing ?? piece.facing,
        ...(piece.cover && { cover: null }),
      }));
      const objects = view.objects?.map((it) => (it.carrier === id ? { ...it, square } : it));
      return { ...moved, objects };
    }
    case "withdrew":
      return change(({ seat }) => ({
        square: null,
        cover: null,
        entry: view.board?.hive?.landings.find((it) => it.seat === seat)?.id ?? null,
      }));
    case "cover":
      return change((piece) => ({ cover: square, facing: facing ?? piece.facing }));
    case "stood":
      return change((piece) => ({
        facing: facing ?? piece.facing,
        markers: piece.markers.filter((it) => it !== "prone"),
      }));
    case "turned":
      return facing ? change(() => ({ facing })) : view;
    case "removed":
    case "killed":
      return { ...view, pieces: others() };
    case "flamed":
      return {
        ...view,
        flames: [...new Set([...(view.flames ?? []), ...squaresArg(event)])],
      };
    case "flames-out":
      return { ...view, flames: [] };
    case "door":
      if (!square || !event.args.state) return view;
      return { ...view, doors: { ...view.doors, [square]: event.args.state as DoorState } };
    case "marked":
      if (!marker) return view;
      return change((piece) => ({ markers: [...new Set([...piece.markers, marker])] }));
    case "unmarked":
      return change((piece) => ({ markers: piece.markers.filter((it) => it !== marker) }));
    case "object":
      return {
        ...view,
        objects: view.objects?.map((it) => (it.id === event.args.object ? { ...it, square } : it)),
      };
    case "item": {
      const item = after.objects?.find((it) => it.id === event.args.object);
      const rest = (view.objects ?? []).filter((it) => it.id !== item?.id);
      return item ? { ...view, objects: [...rest, { ...item, square, carrier: id }] } : view;
    }
    case "smoke": {
      const { crusade } = view;
      if (!crusade?.battle) return view;
      const smoke = [...new Set([...crusade.battle.smoke, ...squaresArg(event)])];
      return { ...view, crusade: { ...crusade, battle: { ...crusade.battle, smoke } } };
    }
    default: {
      const { terrain, skirmish } = view;
      if (skirmish && kindOf(event) === "wrecked") {
        const partitions = skirmish.partitions.filter((it) => it !== square);
        return { ...view, skirmish: { ...skirmish, partitions } };
      }
      const altered = terrain && after.terrain && alter(terrain, event, after.terrain);
      return altered ? { ...view, terrain: { ...terrain, ...altered } } : view;
    }
  }
}

function alter(
  now: TerrainState,
  event: GameEvent,
  after: TerrainState,
): Partial<TerrainState> | null {
  const square = textArg(event, "square") ?? "";
  const plus = (list: string[], added: string) => [...new Set([...list, added])];
  switch (event.message) {
    case "wrecked":
      if (event.args.thing === "lift") return { lifts: after.lifts };
      return {
        standing: now.standing.filter((it) => it !== square),
        rubble: after.rubble.includes(square) ? plus(now.rubble, square) : now.rubble,
      };
    case "breached":
      return { breaches: plus(now.breaches, square) };
    case "barrier":
      return { barriers: plus(now.barriers, square) };
    case "barriers-down":
      return { barriers: [] };
    case "docked":
      return { absent: now.absent.filter((it) => !squaresArg(event).includes(it)) };
    case "lift-moved":
      return { lifts: after.lifts, absent: after.absent };
    case "console-used":
      return { consoles_used: plus(now.consoles_used, square) };
    case "entry-sealed":
      return { sealed: plus(now.sealed, textArg(event, "entry") ?? "") };
    default:
      return null;
  }
}
