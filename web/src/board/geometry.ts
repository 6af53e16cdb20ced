/** From squares to the drawing's own units. */

import type { Board, Entry, Facing, Square } from "../view";

/** Levels count from 0, and a square being edited may lie above or left of the origin. */
export const isSquare = (word: string) => /^-?\d+,-?\d+(,\d+)?$/.test(word);

/** The side of a square. */
export const SIDE = 100;

export interface Point {
  x: number;
  y: number;
}

/** Where a piece is drawn, and how large. */
export interface Place extends Point {
  scale: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export type Floor = ReadonlySet<Square>;

export const FACINGS: readonly Facing[] = ["north", "east", "south", "west"];

export const STEP: Record<Facing, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** Degrees clockwise from north. */
export const angleOf = (facing: Facing) => FACINGS.indexOf(facing) * 90;

/** The angle equal to `to` that is the shortest turn away from `from`. */
export const nearestAngle = (from: number, to: number) =>
  from + 180 - ((((from - to + 180) % 360) + 360) % 360);

export function cell(square: Square): Point {
  const [x = 0, y = 0] = square.split(",").map(Number);
  return { x, y };
}

export function centre(square: Square): Point {
  const { x, y } = cell(square);
  return { x: (x + 0.5) * SIDE, y: (y + 0.5) * SIDE };
}

/** The middle of the line between two squares. */
export function onLine([a, b]: readonly [Square, Square]): Point {
  const [from, to] = [centre(a), centre(b)];
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

export const squareAt = ({ x, y }: Point): Square =>
  `${Math.floor(x / SIDE)},${Math.floor(y / SIDE)}`;

/** How many levels down a square is. */
export const depthOf = (square: Square) => Number(square.split(",")[2] ?? 0);

export const squareOf = (x: number, y: number, depth = 0): Square =>
  depth ? `${x},${y},${depth}` : `${x},${y}`;

export function shift(square: Square, dx: number, dy: number): Square {
  const [x = 0, y = 0, depth] = square.split(",").map(Number);
  return squareOf(x + dx, y + dy, depth);
}

export const beside = (square: Square, way: Facing) => shift(square, STEP[way].x, STEP[way].y);

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The centres of some squares, the nearest to a point first. */
export const nearestFirst = (squares: Square[], to: Point): Point[] =>
  squares.map(centre).sort((a, b) => distance(a, to) - distance(b, to));

/** The SVG transform that puts the origin on a point. */
export const moveTo = ({ x, y }: Point, angle = 0) =>
  `translate(${x} ${y})${angle ? ` rotate(${angle})` : ""}`;

export const floorOf = (board: Board): Floor => new Set([...board.sections.flat(), ...board.doors]);

/** The box around some squares, with a margin in drawing units. */
export function boxAround(squares: Square[], margin = 0): Box {
  const cells = squares.length ? squares.map(cell) : [{ x: 0, y: 0 }];
  const xs = cells.map((c) => c.x);
  const ys = cells.map((c) => c.y);
  const x = Math.min(...xs) * SIDE - margin;
  const y = Math.min(...ys) * SIDE - margin;
  return {
    x,
    y,
    width: (Math.max(...xs) + 1) * SIDE + margin - x,
    height: (Math.max(...ys) + 1) * SIDE + margin - y,
  };
}

/** The least box that holds this one and some points, each with a margin around it. */
export function enclosing(box: Box, points: Point[], margin: number): Box {
  const x = Math.min(box.x, ...points.map((it) => it.x - margin));
  const y = Math.min(box.y, ...points.map((it) => it.y - margin));
  const right = Math.max(box.x + box.width, ...points.map((it) => it.x + margin));
  const bottom = Math.max(box.y + box.height, ...points.map((it) => it.y + margin));
  return { x, y, width: right - x, height: bottom - y };
}

export const middle = (box: Box): Point => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
});

/** Where pieces wait off the map: the aliens' entry areas, then the Marines' controlled areas. */
export const areasOf = (board: Board): Entry[] => [
  ...board.entries,
  ...(board.terrain?.airlocks ?? []),
];

/** The squares outside the floor that can be pointed at: duct tiles, consoles and docks. */
export const annexesOf = ({ terrain }: Board): Square[] =>
  terrain
    ? [
        ...terrain.ducts.flatMap((duct) => duct.slice(1, -1)),
        ...terrain.consoles.map(({ square }) => square),
        ...terrain.docks.flatMap(({ squares }) => squares),
      ]
    : [];

/** Every square that has something of the map on it. */
export const spread = (board: Board): Square[] => [
  ...board.sections.flat(),
  ...annexesOf(board),
  ...areasOf(board).map(({ area }) => area),
];

export const boundsOf = (board: Board, margin: number): Box => boxAround(spread(board), margin);

/** A square is in a room when it is part of any two-by-two block of floor. */
export function inRoom(floor: Floor, square: Square): boolean {
  const has = (dx: number, dy: number) => floor.has(shift(square, dx, dy));
  return [-1, 1].some((dx) => [-1, 1].some((dy) => has(dx, 0) && has(0, dy) && has(dx, dy)));
}

/** The steps from a square to itself and to each of its neighbours. */
export const NINE = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy] as const));

/** Where passages may be two wide, a chamber takes a three-by-three block. */
export function inChamber(floor: Floor, square: Square): boolean {
  return NINE.some(([x, y]) => NINE.every(([dx, dy]) => floor.has(shift(square, x + dx, y + dy))));
}

/** The way that traffic runs through a square; a door stands across it. */
export function passage(floor: Floor, square: Square): "north-south" | "east-west" {
  const open = (way: Facing) => Number(floor.has(beside(square, way)));
  return open("east") + open("west") > open("north") + open("south") ? "east-west" : "north-south";
}

/** The sides of these squares that face none of the others. */
export function edges(squares: Floor): { square: Square; side: Facing }[] {
  return [...squares].flatMap((square) =>
    FACINGS.filter((side) => !squares.has(beside(square, side))).map((side) => ({ square, side })),
  );
}

/** The sides where one section meets another, each listed once. */
export function seams(sections: Square[][]): { square: Square; side: Facing }[] {
  const owner = new Map(sections.flatMap((squares, i) => squares.map((s) => [s, i] as const)));
  return [...owner].flatMap(([square, i]) =>
    (["east", "south"] as const)
      .filter((side) => (owner.get(beside(square, side)) ?? i) !== i)
      .map((side) => ({ square, side })),
  );
}

export const turned = (way: Facing, quarters: number) =>
  FACINGS[(FACINGS.indexOf(way) + quarters) % 4] as Facing;

/**
 * The corners of each loop of wall around some squares, with the floor on the right hand.
 * Squares that touch only at a corner are kept apart, as they are in play.
 */
export function outline(squares: Floor): Point[][] {
  const walked = new Set<string>();
  const loops: Point[][] = [];
  for (let { square, side } of edges(squares)) {
    const loop: Point[] = [];
    while (!walked.has(square + side)) {
      walked.add(square + side);
      const along = turned(side, 1);
      const ahead = beside(square, along);
      if (squares.has(ahead) && !squares.has(beside(ahead, side))) {
        square = ahead;
        continue;
      }
      const { x, y } = centre(square);
      loop.push({
        x: x + ((STEP[side].x + STEP[along].x) * SIDE) / 2,
        y: y + ((STEP[side].y + STEP[along].y) * SIDE) / 2,
      });
      if (squares.has(ahead)) [square, side] = [beside(ahead, side), turned(side, 3)];
      else side = along;
    }
    if (loop.length) loops.push(loop);
  }
  return loops;
}

export const polyline = (points: Point[]) => `M${points.map((p) => `${p.x} ${p.y}`).join("L")}`;

/** A bowed line, for what goes from one point to another without crossing the floor between. */
export const arc = (a: Point, b: Point) =>
  `M${a.x} ${a.y}Q${(a.x + b.x) / 2 + (b.y - a.y) / 5} ${(a.y + b.y) / 2 - Math.abs(b.x - a.x) / 5} ${b.x} ${b.y}`;

/** Degrees clockwise from north. */
export const bearing = (from: Point, to: Point) =>
  (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

/** One SVG path that covers these squares. */
export const shapeOf = (squares: Iterable<Square>) =>
  outline(new Set(squares))
    .map((loop) => `${polyline(loop)}z`)
    .join("");
