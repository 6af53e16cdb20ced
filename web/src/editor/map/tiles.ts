/** The box's tiles: which one a section is, and where one may be laid. */

import { beside, cell, depthOf, FACINGS, squareOf, turned } from "../../board/geometry";
import type { Facing, Square } from "../../view";
import type { Tile } from "../api";
import { type Chart, isFloor, sectionsOf, waysToFloor } from "./chart";
import { around, boxBetween, centroid, inReadingOrder, POSES, pivotOf, placing } from "./shapes";

/** How far from the pointer an open end may be, and still draw a tile to it. */
const REACH = 6;

export interface End {
  square: Square;
  /** The side on which the next tile joins it. */
  facing: Facing;
}

export const squaresOfTile = (tile: Tile): Square[] => tile.squares.map(([x, y]) => squareOf(x, y));

/** The same for two shapes that differ only in where they lie. */
function signature(squares: Square[]): string {
  const [first = "0,0", ...rest] = inReadingOrder(squares);
  return rest.map(placing(first, "0,0")).join(" ");
}

/** Its different shapes, as it is turned and flipped. */
function shapesOf(tile: Tile): Map<string, Square[]> {
  const shapes = POSES.map((pose) => squaresOfTile(tile).map(placing("0,0", "0,0", pose)));
  return new Map(shapes.map((shape) => [signature(shape), shape]));
}

/** Tells which tile some squares are, if any. */
export function tileFinder(tiles: Tile[]): (squares: Square[]) => Tile | undefined {
  const known = new Map(tiles.flatMap((it) => [...shapesOf(it).keys()].map((key) => [key, it])));
  const largest = Math.max(...tiles.map(({ squares }) => squares.length));
  return (squares) => (squares.length > largest ? undefined : known.get(signature(squares)));
}

/** How many the map takes from each pile. */
export function tilesUsed(chart: Chart, tiles: Tile[]): Map<string, number> {
  const used = new Map<string, number>();
  for (const tile of sectionsOf(chart).map(tileFinder(tiles))) {
    if (tile) used.set(tile.pile, (used.get(tile.pile) ?? 0) + 1);
  }
  return used;
}

/** A square is an end if it is held on one side only. */
function endOf(square: Square, held: Facing[]): End[] {
  return held.length === 1 && held[0] ? [{ square, facing: turned(held[0], 2) }] : [];
}

const endsOf = (shape: Square[]): End[] =>
  shape.flatMap((square) =>
    endOf(
      square,
      FACINGS.filter((way) => shape.includes(beside(square, way))),
    ),
  );

/** The ends, among these squares, to which nothing is joined yet. */
export function openEnds(chart: Chart, squares: Square[]): End[] {
  const sectionOf = (square: Square) => chart.cells.get(square)?.section;
  return squares
    .filter((square) => isFloor(chart, square))
    .flatMap((square) => {
      const ways = waysToFloor(chart, square);
      const own = ways.filter((way) => sectionOf(beside(square, way)) === sectionOf(square));
      return endOf(square, own.length ? own : ways);
    })
    .filter(({ square, facing }) => !chart.cells.has(beside(square, facing)));
}

/** The ways to join a tile to an open end under or beside the pointer, the likeliest first. */
export function fittings(chart: Chart, tile: Tile, pointer: Square): Square[][] {
  const at = cell(pointer);
  const corner = (by: number) => squareOf(at.x + by, at.y + by, depthOf(pointer));
  const ends = openEnds(chart, boxBetween(corner(-REACH), corner(REACH)));
  const mouths = new Set(ends.map(({ square, facing }) => beside(square, facing) + facing));
  const found = new Map<string, { squares: Square[]; cost: number }>();
  for (const shape of shapesOf(tile).values()) {
    for (const doorway of endsOf(shape)) {
      for (const end of ends.filter(({ facing }) => facing === turned(doorway.facing, 2))) {
        const squares = shape.map(placing(doorway.square, beside(end.square, end.facing)));
        const near = [pointer, ...around(pointer)].some((it) => squares.includes(it));
        if (!near || squares.some((it) => chart.cells.has(it))) continue;
        const joins = endsOf(squares).filter((it) => mouths.has(it.square + turned(it.facing, 2)));
        const rubs = squares.flatMap((it) => waysToFloor(chart, it)).length - joins.length;
        const middle = centroid(squares);
        const cost =
          Math.hypot(middle.x - at.x, middle.y - at.y) +
          (squares.includes(pointer) ? 0 : 4) +
          rubs -
          joins.length;
        found.set(inReadingOrder(squares).join(" "), { squares, cost });
      }
    }
  }
  return [...found.values()].sort((a, b) => a.cost - b.cost).map(({ squares }) => squares);
}

export const heldBy = (tile: Tile): Square => pivotOf(squaresOfTile(tile));
