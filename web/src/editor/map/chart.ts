/**
 * A document's map, in a form that is easy to change. Its squares are counted from a fixed point of
 * the canvas, not from the drawing's corner, so nothing moves when the drawing grows.
 */

import {
  beside,
  depthOf,
  FACINGS,
  isSquare,
  type Point,
  shift,
  squareOf,
} from "../../board/geometry";
import type { Facing, Square } from "../../view";
import { isHulk, type MissionDocument, type Piece, plansOf } from "../document";
import { below, inReadingOrder, type Placing, patches } from "./shapes";

export interface Cell {
  /** The plan's character. */
  readonly mark: string;
  /** Floor that lies side by side with the same number is one section. */
  readonly section: number;
  /** The character that `sections` had for it, to be kept if it can be. */
  readonly label: string;
}

export interface Chart {
  /** The source of all that is not below. */
  document: MissionDocument;
  /** Where the document's square 0,0 is. */
  origin: Point;
  levels: number;
  /** Whatever is not wall. */
  cells: Map<Square, Cell>;
  /** The highest section number given so far. */
  sections: number;
  /** Their `seals` are the areas' squares, which do not change as numbers do. */
  pieces: Piece[];
  /** From the top of each ladder or pit, unless it has no bottom. */
  bottoms: Map<Square, Square>;
  /** Each squad's, likewise as a square. */
  airlocks: (string | undefined)[];
}

export const MARKS = {
  floor: ".",
  door: "+",
  "door-open": "/",
  "door-stuck": "!",
  entry: "@",
  airlock: "^",
  duct: "~",
  rubble: "%",
  crate: "=",
  room: "o",
  objective: "*",
  partition: "%",
};
export const DOORS = ["door", "door-open", "door-stuck"] as const;
const AREAS = ["entry", "airlock"] as const;
const OFF_THE_FLOOR = [MARKS.entry, MARKS.airlock, MARKS.duct];
const LISTS = ["at", "to", "opens", "seals"] as const;

export const isLetter = (word = "") => /^[A-Z]$/.test(word);
export const isShaft = (kind: string) => kind === "ladder" || kind === "pit";
export const isInWall = (kind: string) => kind === "console" || kind === "dock";

export const markAt = (chart: Chart, square: Square) => chart.cells.get(square)?.mark;

export function isFloor(chart: Chart, square: Square): boolean {
  const mark = markAt(chart, square);
  return mark !== undefined && !OFF_THE_FLOOR.includes(mark);
}

export const isDoor = (chart: Chart, square: Square) =>
  DOORS.some((door) => MARKS[door] === markAt(chart, square));

export const waysToFloor = (chart: Chart, square: Square): Facing[] =>
  FACINGS.filter((way) => isFloor(chart, beside(square, way)));

/** Of one level, or of all. */
export const floorIn = (chart: Chart, level?: number): Square[] =>
  [...chart.cells.keys()].filter(
    (it) => isFloor(chart, it) && (level === undefined || depthOf(it) === level),
  );

export const marked = (chart: Chart, mark: string): Square[] =>
  inReadingOrder([...chart.cells.keys()].filter((it) => markAt(chart, it) === mark));

export const lettersIn = (chart: Chart): string[] =>
  [...new Set([...chart.cells.values()].map(({ mark }) => mark))].filter(isLetter).sort();

export const sectionsOf = (chart: Chart, level?: number): Square[][] =>
  patches(floorIn(chart, level), (it) => chart.cells.get(it)?.section);

export const sectionAt = (chart: Chart, square: Square): Square[] => {
  const number = chart.cells.get(square)?.section;
  const alike = floorIn(chart).filter((it) => chart.cells.get(it)?.section === number);
  return patches(alike).find((patch) => patch.includes(square)) ?? [];
};

/** The squares that a piece's list of squares and zone letters stands for. */
export const resolve = (chart: Chart, places: string[] = []): Square[] => [
  ...new Set(places.flatMap((it) => (isLetter(it) ? marked(chart, it) : isSquare(it) ? it : []))),
];

/** The id of every entry area and Marine controlled area, by its square. */
export const areaIds = (chart: Chart): Map<Square, string> =>
  new Map(
    AREAS.flatMap((kind) =>
      marked(chart, MARKS[kind]).map((square, i) => [square, `${kind}-${i + 1}`] as const),
    ),
  );

/** The piece with each of its words changed. */
export function reworded(piece: Piece, change: (word: string) => string): Piece {
  const next = { ...piece };
  for (const key of LISTS) if (piece[key]) next[key] = piece[key].map(change);
  if (piece.stops) {
    next.stops = piece.stops.map((it) => ({ cabin: it.cabin.map(change), gate: change(it.gate) }));
  }
  return next;
}

export const squaresOnly = (place: Placing) => (word: string) =>
  isSquare(word) ? place(word) : word;

/** Makes everything that names a square follow it. */
export function rename(chart: Chart, place: Placing): void {
  const change = squaresOnly(place);
  chart.pieces = chart.pieces.map((piece) => reworded(piece, change));
  chart.bottoms = new Map([...chart.bottoms].map(([top, bottom]) => [place(top), place(bottom)]));
  chart.airlocks = chart.airlocks.map((it) => it && change(it));
}

export function setMark(chart: Chart, square: Square, mark: string): void {
  chart.cells.set(square, { section: 0, label: "", ...chart.cells.get(square), mark });
}

/** Makes floor squares one section: a new one, unless it is given. */
export function setSection(chart: Chart, squares: Square[], section = ++chart.sections): void {
  for (const square of squares) {
    const mark = isFloor(chart, square) ? markAt(chart, square) : undefined;
    chart.cells.set(square, { mark: mark ?? MARKS.floor, section, label: "" });
  }
}

/** A row of a plan with one character for each meaning. */
export function plainPlan(row: string, hulk: boolean): string {
  const plain = row.replace(/\s/g, "#").toUpperCase();
  return hulk ? plain : plain.replaceAll("O", MARKS.room);
}

export const plainLabels = (row: string) => row.toLowerCase().replace(/[^a-z0-9]/g, "#");

export const rowsOf = (text: string) => (text.trim() ? text.trimEnd().split("\n") : []);

function readCells(document: MissionDocument, origin: Point): Map<Square, Cell> {
  const cells = new Map<Square, Cell>();
  plansOf(document).forEach((plan, depth) => {
    const drawing = isHulk(document) ? (document.level[depth]?.sections ?? "") : "";
    const labels = rowsOf(drawing).map(plainLabels);
    rowsOf(plan).forEach((row, y) => {
      [...plainPlan(row, isHulk(document))].forEach((mark, x) => {
        const label = labels[y]?.[x]?.replace("#", "") ?? "";
        const square = squareOf(origin.x + x, origin.y + y, depth);
        if (mark !== "#") cells.set(square, { mark, label, section: 0 });
      });
    });
  });
  return cells;
}

export function readChart(document: MissionDocument, origin: Point = { x: 0, y: 0 }): Chart {
  const cells = readCells(document, origin);
  const chart: Chart = {
    document,
    origin,
    levels: Math.max(1, plansOf(document).length),
    cells,
    sections: 0,
    pieces: [],
    bottoms: new Map(),
    airlocks: [],
  };
  if (!isHulk(document)) return chart;
  for (const patch of patches(floorIn(chart), (it) => cells.get(it)?.label)) {
    const section = ++chart.sections;
    for (const square of patch) cells.set(square, { ...(cells.get(square) as Cell), section });
  }
  const areas = new Map([...areaIds(chart)].map(([square, id]) => [id, square]));
  const read = (word: string) => {
    const plain = word.replace(/\s/g, "").toUpperCase();
    if (isSquare(plain)) return shift(plain, origin.x, origin.y);
    return isLetter(plain) ? plain : (areas.get(word) ?? word);
  };
  chart.pieces = (document.piece ?? []).map((piece) => reworded(piece, read));
  chart.airlocks = document.squad.map(({ airlock }) => airlock && (areas.get(airlock) ?? airlock));
  for (const { at, to } of chart.pieces.filter(({ kind }) => isShaft(kind))) {
    const given = resolve(chart, to);
    resolve(chart, at).forEach((top, i) => {
      const bottom = given[i] ?? (isFloor(chart, below(top)) && below(top));
      if (bottom) chart.bottoms.set(top, bottom);
    });
  }
  return chart;
}

/** One to change, leaving this one as it is. */
export const copyOf = (chart: Chart): Chart => ({
  ...chart,
  cells: new Map(chart.cells),
  pieces: structuredClone(chart.pieces),
  bottoms: new Map(chart.bottoms),
  airlocks: [...chart.airlocks],
});
