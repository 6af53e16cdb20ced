/** Picking out squares, then moving or copying them with all that stands on them. */

import { boxAround, isSquare, SIDE, shift } from "../../board/geometry";
import type { Square } from "../../view";
import { isHulk, type Piece } from "../document";
import {
  type Chart,
  isFloor,
  isInWall,
  isLetter,
  lettersIn,
  MARKS,
  markAt,
  rename,
  resolve,
  reworded,
  sectionAt,
  setMark,
  squaresOnly,
} from "./chart";
import { clear } from "./painting";
import { freeDockNumber, thingsOf } from "./pieces";
import { around, boxBetween, type Placing, patches, pivotOf } from "./shapes";

/** Sets some squares down where they are told. */
export type Laying = (chart: Chart, place: Placing) => void;

export interface Selection {
  squares: Square[];
  /** What it turns about, kept so that four turns bring it back. */
  pivot: Square;
  /** While the draft is still `result`, it is moved on from `base`, and spares what it crossed. */
  afloat?: { base: Chart; result: string; lay: Laying };
}

export const selectionOf = (squares: Square[]): Selection | null =>
  squares.length ? { squares, pivot: pivotOf(squares) } : null;

const wallPieces = (chart: Chart) =>
  new Set(thingsOf(chart).flatMap(({ kind, home }) => (isInWall(kind) ? home : [])));

/** Those of the squares that hold anything. */
function occupied(chart: Chart, squares: Square[]): Square[] {
  const walls = wallPieces(chart);
  return squares.filter((it) => chart.cells.has(it) || walls.has(it));
}

/** The tile at a square, with the areas and consoles on its edge. Without sections, its like. */
function tileAt(chart: Chart, square: Square): Square[] {
  if (!chart.cells.has(square)) return [];
  if (!isHulk(chart.document) || !isFloor(chart, square)) {
    const kindOf = (it: Square) => markAt(chart, it)?.replace(MARKS.objective, MARKS.room);
    return patches(chart.cells.keys(), kindOf).find((it) => it.includes(square)) ?? [];
  }
  const section = sectionAt(chart, square);
  const rim = occupied(chart, [...new Set(section.flatMap(around))]);
  return [
    ...section,
    ...rim.filter((it) => !isFloor(chart, it) && markAt(chart, it) !== MARKS.duct),
  ];
}

/** `kept`, with the tile clicked or the box dragged. A click on what is kept drops it instead. */
export function picked(chart: Chart, from: Square, to: Square, kept: Square[] = []): Square[] {
  const squares = from === to ? tileAt(chart, to) : occupied(chart, boxBetween(from, to));
  if (from === to && kept.includes(to)) return kept.filter((it) => !squares.includes(it));
  return [...new Set([...kept, ...squares])];
}

/** To the first clear ground on their right. */
export function besideItself(chart: Chart, squares: Square[]): Placing {
  let by = boxAround(squares).width / SIDE + 1;
  const place = (square: Square) => shift(square, by, 0);
  while (occupied(chart, squares.map(place)).length) by += 1;
  return place;
}

/** Each section that is set down stays apart from those around it. */
function setDown(chart: Chart, source: Chart["cells"], squares: Square[], place: Placing): void {
  const first = chart.sections;
  for (const square of squares) {
    const cell = source.get(square);
    if (!cell) continue;
    chart.cells.set(place(square), { ...cell, section: first + cell.section });
    chart.sections = Math.max(chart.sections, first + cell.section);
  }
}

/** What was where they land is lost. */
function moveSquares(chart: Chart, squares: Square[], place: Placing): void {
  const lifted = new Set(squares);
  const covered = squares.map(place).filter((it) => !lifted.has(it));
  clear(chart, covered);
  const source = new Map(chart.cells);
  for (const square of squares) chart.cells.delete(square);
  setDown(chart, source, squares, place);
  rename(chart, (it) => (lifted.has(it) ? place(it) : it));
}

/** Copies squares of `source`, which may be the chart as it once was. */
function pasteSquares(chart: Chart, source: Chart, squares: Square[], place: Placing): void {
  const copied = new Set(squares);
  const follow = (it: Square) => (copied.has(it) ? place(it) : it);
  clear(chart, squares.map(place));
  const drawn = lettersIn(chart);
  setDown(chart, source.cells, squares, place);
  for (const piece of source.pieces) {
    // A piece that its zone places comes with the letter.
    const named = piece.at?.filter((it) => isSquare(it) || !drawn.includes(it));
    const at = resolve(source, named).filter((it) => copied.has(it));
    const stops = (piece.stops ?? [])
      .map(({ cabin, gate }) => ({ cabin: resolve(source, cabin), gate }))
      .filter(({ cabin }) => cabin.every((it) => copied.has(it)));
    for (const square of stops.flatMap(({ cabin }) => cabin).map(place)) {
      if (isLetter(markAt(chart, square))) setMark(chart, square, MARKS.floor);
    }
    if (!at.length && !stops.length) continue;
    const copy: Piece = piece.stops ? { ...piece, stops } : { ...piece, at };
    if (copy.number) copy.number = freeDockNumber(chart) ?? copy.number;
    chart.pieces.push(reworded(copy, squaresOnly(follow)));
  }
}

export const moving =
  (squares: Square[]): Laying =>
  (chart, place) =>
    moveSquares(chart, squares, place);

export const copying =
  (source: Chart, squares: Square[]): Laying =>
  (chart, place) =>
    pasteSquares(chart, source, squares, place);
