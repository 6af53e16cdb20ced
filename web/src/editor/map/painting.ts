/** Putting marks on the plan, and taking them off. */

import { beside, depthOf, FACINGS, turned } from "../../board/geometry";
import type { Square } from "../../view";
import type { Tile } from "../api";
import { isHulk, withValue } from "../document";
import { type Chart, isFloor, MARKS, markAt, rename, setMark, waysToFloor } from "./chart";
import { removeThing, thingsAt, thingsOf } from "./pieces";
import { addFloor } from "./sections";
import { onLevel } from "./shapes";

export const MOST_LEVELS = 8;

/** A mark that is floor. Put on its like, it leaves the floor bare. */
export function toggleMark(chart: Chart, square: Square, mark: string, tiles: Tile[]): void {
  const plain = mark === MARKS.objective ? MARKS.room : MARKS.floor;
  const was = markAt(chart, square);
  if (isHulk(chart.document)) addFloor(chart, [square], tiles);
  setMark(chart, square, was === mark ? plain : mark);
}

/** A square of wall stays itself. For floor, the wall beside it: at a dead end, straight on. */
export function wallBy(chart: Chart, square: Square): Square | undefined {
  if (!isFloor(chart, square)) return square;
  const onward = waysToFloor(chart, square).map((way) => turned(way, 2));
  return [...onward, ...FACINGS]
    .map((way) => beside(square, way))
    .find((it) => !isFloor(chart, it) && waysToFloor(chart, it).length === 1);
}

/** Leaves nothing but wall. A ladder whose foot goes is kept, to be given another. */
export function clear(chart: Chart, squares: Square[]): void {
  const gone = new Set(squares);
  for (const piece of chart.pieces) if (piece.at) piece.at = piece.at.filter((it) => !gone.has(it));
  for (const square of squares) {
    chart.cells.delete(square);
    chart.bottoms.delete(square);
  }
}

/** Takes the top thing off a square: a piece, then a door or a letter, then the floor itself. */
export function peel(chart: Chart, square: Square): void {
  const thing = thingsAt(chart, square).at(-1);
  const mark = markAt(chart, square);
  if (thing) removeThing(chart, thing);
  else if (mark === MARKS.objective) setMark(chart, square, MARKS.room);
  else if (isHulk(chart.document) && isFloor(chart, square) && mark !== MARKS.floor) {
    setMark(chart, square, MARKS.floor);
  } else clear(chart, [square]);
}

export function addLevel(chart: Chart): void {
  chart.levels += 1;
}

/** With all that is on it. Those below move up. */
export function removeLevel(chart: Chart, level: number): void {
  const on = (square: Square) => depthOf(square) === level;
  for (const thing of thingsOf(chart)) {
    const climbs = thing.kind === "ladder" && on(thing.square);
    if (on(thing.home) || climbs) removeThing(chart, thing);
  }
  for (const [top, bottom] of chart.bottoms) if (on(bottom)) chart.bottoms.delete(top);
  for (const piece of chart.pieces) {
    piece.opens &&= piece.opens.filter((it) => !on(it));
    piece.seals &&= piece.seals.filter((it) => !on(it));
  }
  chart.airlocks = chart.airlocks.map((it) => (it && on(it) ? undefined : it));
  const raise = (it: Square) => (depthOf(it) > level ? onLevel(it, depthOf(it) - 1) : it);
  const cells = [...chart.cells].filter(([square]) => !on(square));
  chart.cells = new Map(cells.map(([square, cell]) => [raise(square), cell]));
  rename(chart, raise);
  chart.levels -= 1;
  chart.document = withValue(chart.document, ["level", level], undefined);
}
