/**
 * Lays a map's levels out on one sheet. Everything else in this folder draws that sheet, where a
 * square is always "x,y"; squares are translated on their way in and out.
 */

import { createContext } from "preact";
import type { Board, Square } from "../view";
import { type Box, boxAround, cell, depthOf, isSquare, type Point, SIDE, spread } from "./geometry";

/** Squares between two levels: room for their frames, their titles and pieces that wait. */
const GAP = 4;
/** How far a level's frame stands from its squares. */
export const FRAME = 1.4 * SIDE;

export interface Layout {
  /** A box on the sheet per level, counted from 1. Empty for a map of one level. */
  levels: { number: number; box: Box }[];
  /** The same data with every square in it, as a key or a value, moved to the sheet. */
  laid: <T>(data: T) => T;
  /** The reverse: with the names that the game gives its squares. */
  named: <T>(data: T) => T;
  /** Whether two points of the sheet are on different levels. */
  apart: (a: Point, b: Point) => boolean;
}

const FLAT: Layout = { levels: [], laid: (it) => it, named: (it) => it, apart: () => false };

export const LayoutContext = createContext(FLAT);

function renaming(rename: (square: Square) => Square) {
  const walk = (data: unknown): unknown => {
    if (typeof data === "string") return isSquare(data) ? rename(data) : data;
    if (Array.isArray(data)) return data.map(walk);
    if (typeof data !== "object" || data === null) return data;
    return Object.fromEntries(Object.entries(data).map((pair) => pair.map(walk)));
  };
  return walk as <T>(data: T) => T;
}

/** The boxes in reading order, so many to a row. The first stays where it is. */
function shelve(boxes: Box[], columns: number) {
  const start = boxes[0] ?? { x: 0, y: 0 };
  let [x, y, width, height] = [0, 0, 0, 0];
  const placed = boxes.map((box, i) => {
    if (i && i % columns === 0) [x, y] = [0, height + GAP * SIDE];
    const place = { ...box, x: start.x + x, y: start.y + y };
    [width, height] = [Math.max(width, x + box.width), Math.max(height, y + box.height)];
    x += box.width + GAP * SIDE;
    return place;
  });
  return { placed, width, height };
}

/** Side by side, stacked or in rows: whichever is largest on a screen of this width to height. */
export function layOut(board: Board, aspect: number): Layout {
  const squares = spread(board);
  const depths = [...new Set(squares.map(depthOf))].sort((a, b) => a - b);
  if (depths.every((depth) => depth === 0)) return FLAT;
  const boxes = depths.map((depth) => boxAround(squares.filter((it) => depthOf(it) === depth)));
  const size = (it: { width: number; height: number }) => Math.max(it.width / aspect, it.height);
  const { placed } = boxes
    .map((_, i) => shelve(boxes, i + 1))
    .reduce((best, it) => (size(it) < size(best) ? it : best));
  const levels = depths.map((depth, i) => {
    const [from, box] = [boxes[i] as Box, placed[i] as Box];
    return { number: depth + 1, box, dx: (box.x - from.x) / SIDE, dy: (box.y - from.y) / SIDE };
  });
  const outside = (box: Box, { x, y }: Point) =>
    Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
  const levelAt = (point: Point) =>
    levels.reduce((best, it) => (outside(it.box, point) < outside(best.box, point) ? it : best));
  return {
    levels,
    laid: renaming((square) => {
      const { dx = 0, dy = 0 } = levels.find((it) => it.number === depthOf(square) + 1) ?? {};
      const { x, y } = cell(square);
      return `${x + dx},${y + dy}`;
    }),
    named: renaming((square) => {
      const { x, y } = cell(square);
      const { dx, dy, number } = levelAt({ x: x * SIDE, y: y * SIDE });
      return `${x - dx},${y - dy}${number > 1 ? `,${number - 1}` : ""}`;
    }),
    apart: (a, b) => levelAt(a) !== levelAt(b),
  };
}
