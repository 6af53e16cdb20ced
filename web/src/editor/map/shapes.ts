/** Sets of squares: lines, boxes, patches, and the same turned about. */

import { box } from "../../art/part";
import {
  beside,
  cell,
  centre,
  depthOf,
  FACINGS,
  type Point,
  SIDE,
  squareOf,
} from "../../board/geometry";
import type { Square } from "../../view";

export interface Pose {
  /** Quarters, clockwise. */
  turns: number;
  /** East for west, after turning. */
  mirrored: boolean;
}

export type Placing = (square: Square) => Square;

export const UPRIGHT: Pose = { turns: 0, mirrored: false };
export const POSES: Pose[] = [false, true].flatMap((mirrored) =>
  [0, 1, 2, 3].map((turns) => ({ turns, mirrored })),
);

export function onLevel(square: Square, depth: number): Square {
  const { x, y } = cell(square);
  return squareOf(x, y, depth);
}

export const below = (square: Square) => onLevel(square, depthOf(square) + 1);
export const around = (square: Square) => FACINGS.map((way) => beside(square, way));

export function inReadingOrder(squares: Iterable<Square>): Square[] {
  return [...squares]
    .map((square) => ({ square, depth: depthOf(square), ...cell(square) }))
    .sort((a, b) => a.depth - b.depth || a.y - b.y || a.x - b.x)
    .map(({ square }) => square);
}

export function boxBetween(from: Square, to: Square): Square[] {
  const [a, b, depth] = [cell(from), cell(to), depthOf(to)];
  const span = (p: number, q: number) =>
    Array.from({ length: Math.abs(p - q) + 1 }, (_, i) => Math.min(p, q) + i);
  return span(a.y, b.y).flatMap((y) => span(a.x, b.x).map((x) => squareOf(x, y, depth)));
}

/** Along the row or the column, whichever comes nearer to `to`. */
export function lineBetween(from: Square, to: Square): Square[] {
  const [a, b] = [cell(from), cell(to)];
  const across = Math.abs(a.x - b.x) >= Math.abs(a.y - b.y);
  return boxBetween(from, squareOf(across ? b.x : a.x, across ? a.y : b.y, depthOf(to)));
}

/** The groups that lie side by side and are of one kind. */
export function patches(
  squares: Iterable<Square>,
  kindOf: (square: Square) => unknown = () => 0,
): Square[][] {
  const left = new Set(squares);
  const found: Square[][] = [];
  for (const start of left) {
    const [patch, kind] = [[start], kindOf(start)];
    left.delete(start);
    for (const square of patch) {
      patch.push(...around(square).filter((it) => kindOf(it) === kind && left.delete(it)));
    }
    found.push(patch);
  }
  return found;
}

export function centroid(squares: Square[]): Point {
  const cells = squares.map(cell);
  const mean = (key: keyof Point) => cells.reduce((sum, it) => sum + it[key], 0) / cells.length;
  return { x: mean("x"), y: mean("y") };
}

/** The square to hold a shape by. */
export function pivotOf(squares: Square[]): Square {
  const { x, y } = centroid(squares);
  const far = (square: Square) => Math.hypot(cell(square).x - x, cell(square).y - y);
  return squares.reduce((best, it) => (far(it) < far(best) ? it : best));
}

/** Turns squares about `pivot`, which then goes to `to`. */
export function placing(pivot: Square, to: Square, { turns, mirrored }: Pose = UPRIGHT): Placing {
  const [from, goal, depth] = [cell(pivot), cell(to), depthOf(to)];
  return (square) => {
    let [x, y] = [cell(square).x - from.x, cell(square).y - from.y];
    for (let i = 0; i < turns % 4; i++) [x, y] = [-y, x];
    return squareOf(goal.x + (mirrored ? -x : x), goal.y + y, depth);
  };
}

/** A path of separate squares, each less a margin. */
export const cellsOf = (squares: Iterable<Square>, margin = 0) =>
  [...squares]
    .map(centre)
    .map(({ x, y }) => box(x - 50 + margin, y - 50 + margin, SIDE - 2 * margin, SIDE - 2 * margin))
    .join("");

/** A walk of as many steps, without the swerves that diagonals make free. */
export function tautened(route: Square[], isClear: (square: Square) => boolean): Square[] {
  const taut = [...route];
  taut.forEach((from, i) => {
    const [a, depth] = [cell(from), depthOf(from)];
    const end = taut.findLastIndex((to, j) => {
      const [dx, dy] = [cell(to).x - a.x, cell(to).y - a.y];
      const straight = j > i + 1 && !(dx && dy) && Math.abs(dx + dy) === j - i;
      return straight && depthOf(to) === depth && boxBetween(from, to).every(isClear);
    });
    if (end < 0) return;
    const line = boxBetween(from, taut[end] as Square);
    taut.splice(i, line.length, ...(line[0] === from ? line : line.reverse()));
  });
  return taut;
}
