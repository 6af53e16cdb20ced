/** The [[piece]] tables: where each stands, and how to add, change and remove one. */

import { beside, depthOf, isSquare, turned } from "../../board/geometry";
import type { Square } from "../../view";
import type { Piece } from "../document";
import {
  type Chart,
  isDoor,
  isFloor,
  isLetter,
  isShaft,
  MARKS,
  markAt,
  marked,
  resolve,
  setMark,
  setSection,
  waysToFloor,
} from "./chart";
import { around, below, onLevel, patches } from "./shapes";
import { usesOfLetter } from "./zones";

const SCENERY = ["crate", "tank", "control", "field", "pump"];
export const OBJECTS = ["archive", "loot", "survivor", "canister", "beacon"];
export const ALIENS = ["blip", "genestealer", "broodlord", "termagant", "hormagaunt", "ravener"];
export const DOCK_NUMBERS = [1, 2, 3, 4, 5];
const TORPEDO_SEATS = 5;
/** In one list of a mission file. */
const MOST_PLACES = 100;
/** A square holds one of each family. */
const FAMILIES = [[...SCENERY, "rubble", "ladder", "pit"], ALIENS];

/** A square that a piece takes. */
export interface Thing {
  /** Its table's. */
  index: number;
  kind: string;
  square: Square;
  /** The square of `at`, or the first of the cabin, by which the piece is known. */
  home: Square;
  stop?: number;
}

/** The ramp, then the seats behind it. */
export function dockSquares(chart: Chart, ramp: Square): Square[] {
  const back = turned(waysToFloor(chart, ramp)[0] ?? "north", 2);
  const squares = [ramp];
  for (let i = 0; i < TORPEDO_SEATS; i++) squares.push(beside(squares[i] as Square, back));
  return squares;
}

/** Bottom up: figures are over objects, and objects over the rest. */
export function thingsOf(chart: Chart): Thing[] {
  const things = chart.pieces.flatMap(({ kind, at, stops = [] }, index): Thing[] => [
    ...resolve(chart, at).flatMap((home) => {
      const bottom = isShaft(kind) ? (chart.bottoms.get(home) ?? []) : [];
      const squares = kind === "dock" ? dockSquares(chart, home) : [home, bottom].flat();
      return squares.map((square) => ({ index, kind, square, home }));
    }),
    ...stops.flatMap(({ cabin }, stop) =>
      resolve(chart, cabin).map((square, _, [home = square]) => ({
        index,
        kind,
        square,
        home,
        stop,
      })),
    ),
  ]);
  const height = ({ kind }: Thing) => (ALIENS.includes(kind) ? 2 : Number(OBJECTS.includes(kind)));
  return things.sort((a, b) => height(a) - height(b));
}

export const thingsAt = (chart: Chart, square: Square) =>
  thingsOf(chart).filter((it) => it.square === square);

/** Every square that goes when this one does. */
export function bulkOf(chart: Chart, { index, kind, home, stop }: Thing): Square[] {
  const { at, stops } = chart.pieces[index] as Piece;
  if (stop !== undefined) return resolve(chart, stops?.[stop]?.cabin);
  const block = kind === "pump" && patches(resolve(chart, at)).find((it) => it.includes(home));
  return block || [home];
}

/** The list without these squares. A letter that only placed the piece is rubbed off them. */
function release(chart: Chart, places: string[], squares: Square[]): string[] {
  const namers = (letter: string) =>
    chart.pieces.filter((piece) => JSON.stringify(piece).includes(`"${letter}"`)).length;
  return places.flatMap((place) => {
    if (!isLetter(place)) return squares.includes(place) ? [] : place;
    const zone = marked(chart, place);
    const rest = zone.filter((it) => !squares.includes(it));
    if (rest.length === zone.length) return place;
    if (usesOfLetter(chart, place).length || namers(place) > 1) return rest;
    for (const square of zone) if (squares.includes(square)) setMark(chart, square, MARKS.floor);
    return rest.length ? place : [];
  });
}

/** A table left empty keeps its place until the chart is written, and so do the indexes. */
export function removeThing(chart: Chart, thing: Thing): void {
  const piece = chart.pieces[thing.index] as Piece;
  const squares = bulkOf(chart, thing);
  const stop = piece.stops?.[thing.stop ?? 0];
  if (stop) stop.cabin = release(chart, stop.cabin, squares);
  else piece.at = release(chart, piece.at ?? [], squares);
  if (isShaft(thing.kind)) chart.bottoms.delete(thing.home);
}

/** The table of this piece alone, so that its keys may differ from its fellows'. */
export function tableOf(chart: Chart, { index, home }: Pick<Thing, "index" | "home">): Piece {
  const piece = chart.pieces[index] as Piece;
  if (!piece.at?.includes(home) || piece.at.length === 1) return piece;
  const own = { ...piece, at: [home] };
  piece.at = piece.at.filter((it) => it !== home);
  chart.pieces.push(own);
  return own;
}

export const freeDockNumber = ({ pieces }: Chart) =>
  DOCK_NUMBERS.find((number) => !pieces.some((it) => it.number === number && it.at?.length));

/** One on each square that is bare floor, in place of any of its family. */
export function placePieces(chart: Chart, kind: string, squares: Square[]): void {
  const family = FAMILIES.find((it) => it.includes(kind)) ?? [];
  const things = thingsOf(chart);
  const mark = kind === "rubble" || kind === "crate" ? MARKS[kind] : null;
  const at: Square[] = [];
  for (const square of squares) {
    const here = things.filter((it) => it.square === square);
    if (!isFloor(chart, square) || isDoor(chart, square)) continue;
    if (kind !== "pump" && here.some((it) => it.kind === kind)) continue;
    for (const rival of here) if (family.includes(rival.kind)) removeThing(chart, rival);
    const littered = [MARKS.rubble, MARKS.crate].includes(markAt(chart, square) ?? "");
    if (littered && family.includes("rubble")) setMark(chart, square, MARKS.floor);
    if (mark && markAt(chart, square) === MARKS.floor) setMark(chart, square, mark);
    else at.push(square);
  }
  const shared = chart.pieces.find((it) => it.kind === kind && it.at && !it.fragile && !it.to);
  if (shared?.at && kind !== "pump" && shared.at.length + at.length <= MOST_PLACES) {
    shared.at.push(...at);
  } else {
    while (at.length) chart.pieces.push({ kind, at: at.splice(0, MOST_PLACES) });
  }
}

/** A ladder put on the lowest floor of its column is taken for the foot. Gives its top. */
export function topOfLadder(chart: Chart, square: Square): Square {
  const above = onLevel(square, Math.max(0, depthOf(square) - 1));
  return !isFloor(chart, below(square)) && isFloor(chart, above) ? above : square;
}

/** Moves a piece, or the foot of a ladder, and leaves the floor where it is. */
export function moveThing(chart: Chart, thing: Thing, place: (it: Square) => Square): void {
  const { kind, square, home, index } = thing;
  const bottom = chart.bottoms.get(home);
  if (isShaft(kind) && square !== home) {
    chart.bottoms.set(home, place(square));
    return;
  }
  const piece = chart.pieces[index] as Piece;
  const bulk = bulkOf(chart, thing);
  piece.at = bulk.every((it) => piece.at?.includes(it))
    ? piece.at?.map((it) => (bulk.includes(it) ? place(it) : it))
    : [...release(chart, piece.at ?? [], bulk), ...bulk.map(place)];
  if (!isShaft(kind)) return;
  chart.bottoms.delete(home);
  const straight = bottom === below(home) && isFloor(chart, below(place(home)));
  if (bottom && !straight) chart.bottoms.set(place(home), bottom);
}

/** Adds a door or an entry area to what a console works, or takes it off. */
export function wire(chart: Chart, piece: Piece, square: Square): void {
  const key = isDoor(chart, square) ? "opens" : "seals";
  const list = piece[key] ?? [];
  piece[key] = list.includes(square) ? list.filter((it) => it !== square) : [...list, square];
}

/** A lift's gate is a closed door, and a turbo-lift's a bare landing. */
export function setGate(chart: Chart, lift: Piece, stop: number, gate: Square): void {
  const table = lift.stops?.[stop];
  if (!table) return;
  if (!isFloor(chart, gate)) setSection(chart, [gate]);
  if (lift.kind === "lift") setMark(chart, gate, MARKS.door);
  table.gate = gate;
}

/** Makes a cabin of these squares, with its gate on the floor beside it. */
export function setCabin(chart: Chart, lift: Piece, stop: number, cabin: Square[]): void {
  const stops = lift.stops ?? [];
  const old = stops[stop];
  if (old) release(chart, old.cabin, resolve(chart, old.cabin));
  setSection(chart, cabin);
  const rim = cabin.flatMap(around).filter((it) => !cabin.includes(it));
  const gates = rim.filter((it) => isFloor(chart, it));
  const kept = old && isSquare(old.gate) && gates.includes(old.gate) ? old.gate : undefined;
  // With a square's gap to the floor, the gate bridges it.
  const bridge = rim.find((it) => waysToFloor(chart, it).length > 1);
  const gate = kept ?? gates[0] ?? bridge ?? (rim[0] as Square);
  stops[stop] = { cabin, gate };
  lift.stops = stops;
  setGate(chart, lift, stop, gate);
}
