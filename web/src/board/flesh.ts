/** Living shapes, for the hive ship. Each depends only on its place, so none shifts as a map grows. */

import { seeded } from "../art/seeded";
import type { Board } from "../view";
import { distance, type Floor, outline, type Point, SIDE } from "./geometry";
import { blockOf, Mosaic } from "./mosaic";

const SWELL = 26;

const pair = ({ x, y }: Point) => `${Math.round(x)} ${Math.round(y)}`;

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** Half way from one point of a loop to the next. */
const onward = (loop: Point[], i: number) =>
  pair(between(loop.at(i) as Point, loop[(i + 1) % loop.length] as Point));

const bend = (loop: Point[], i: number) => `Q${pair(loop[i] as Point)} ${onward(loop, i)}`;

/** A closed curve that leans towards each point in turn. */
export const smooth = (loop: Point[]) =>
  `M${onward(loop, -1)}${loop.map((_, i) => bend(loop, i)).join("")}z`;

/** The points that the walls lean towards: they swell between grid lines. */
function loopsOf(squares: Floor): Point[][] {
  const wall = (from: Point, to: Point): Point[] => {
    const count = distance(from, to) / SIDE;
    const out = { x: (to.y - from.y) / count / SIDE, y: (from.x - to.x) / count / SIDE };
    const at = (along: number, depth: number) => {
      const { x, y } = between(from, to, along / count);
      return { x: x + out.x * depth, y: y + out.y * depth };
    };
    return Array.from({ length: count }, (_, i) => {
      const depth = SWELL * (0.45 + 0.55 * seeded(pair(at(i + 0.5, 0)))());
      return [at(i, 0), at(i + 0.5, depth)];
    }).flat();
  };
  return outline(squares).map((loop) =>
    loop.flatMap((from, i) => wall(from, loop[i + 1] ?? loop[0] ?? from)),
  );
}

/** A path that covers these squares, with round corners. */
export const fleshOf = (squares: Floor) => loopsOf(squares).map(smooth).join("");

/** The edge of that shape, as open curves. Stroked with round ends, they join without a seam. */
export function rimOf(squares: Floor): Mosaic {
  const rim = new Mosaic();
  for (const loop of loopsOf(squares)) {
    for (const [i, point] of loop.entries()) {
      const goesOn = i > 0 && blockOf(point) === blockOf(loop[i - 1] as Point);
      rim.add(point, (goesOn ? "" : `M${onward(loop, i - 1)}`) + bend(loop, i));
    }
  }
  return rim;
}

/** A lopsided round shape. */
export function blob(seed: string, { x, y }: Point, r: number, lumps = 7): string {
  const random = seeded(seed);
  return smooth(
    Array.from({ length: lumps }, (_, i) => {
      const [angle, reach] = [(i / lumps) * 2 * Math.PI, r * (0.85 + random() * 0.45)];
      return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
    }),
  );
}

/** A vessel that wanders and forks: a path per thickness, the trunk first. `angle` is in radians. */
export function vein(seed: string, from: Point, angle: number, stride: number, forks = 3) {
  const random = seeded(seed);
  const paths: string[] = Array(forks).fill("");
  const grow = (at: Point, heading: number, depth: number) => {
    if (depth === forks) return;
    const length = stride * (0.7 + random() * 0.6) * 0.78 ** depth;
    const ahead = (share: number, aside: number) => ({
      x: at.x + length * share * Math.cos(heading + aside),
      y: at.y + length * share * Math.sin(heading + aside),
    });
    const [lean, end] = [(random() - 0.5) * 1.1, ahead(1, 0)];
    paths[depth] +=
      `M${pair(at)}C${pair(ahead(0.35, lean))} ${pair(ahead(0.7, -lean / 2))} ${pair(end)}`;
    for (const way of [-1, 1]) grow(end, heading + way * (0.15 + random() * 0.7), depth + 1);
  };
  grow(from, angle, 0);
  return paths;
}

/** The board is a hive ship, rather than a steel deck. */
export const isLiving = (board: Board) => board.hive?.kit === "sections";
