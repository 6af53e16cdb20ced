/** Living shapes, for the hive ship. Each depends only on its place, so none shifts as a map grows. */

import { seeded } from "../art/seeded";
import type { Board } from "../view";
import { distance, type Floor, outline, type Point, SIDE } from "./geometry";

const pair = ({ x, y }: Point) => `${Math.round(x)} ${Math.round(y)}`;

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** A closed curve that leans towards each point in turn. */
export function smooth(points: Point[]): string {
  const onward = (i: number) =>
    pair(between(points.at(i) as Point, points[(i + 1) % points.length] as Point));
  return `M${onward(-1)}${points.map((point, i) => `Q${pair(point)} ${onward(i)}`).join("")}z`;
}

/** A path that covers these squares, with round corners and walls that swell between grid lines. */
export function fleshOf(squares: Floor, swell = 26): string {
  const wall = (from: Point, to: Point): Point[] => {
    const count = distance(from, to) / SIDE;
    const out = { x: (to.y - from.y) / count / SIDE, y: (from.x - to.x) / count / SIDE };
    const at = (along: number, depth: number) => {
      const { x, y } = between(from, to, along / count);
      return { x: x + out.x * depth, y: y + out.y * depth };
    };
    return Array.from({ length: count }, (_, i) => {
      const depth = swell * (0.45 + 0.55 * seeded(pair(at(i + 0.5, 0)))());
      return [at(i, 0), at(i + 0.5, depth)];
    }).flat();
  };
  return outline(squares)
    .map((loop) => smooth(loop.flatMap((from, i) => wall(from, loop[i + 1] ?? loop[0] ?? from))))
    .join("");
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
    const ahead = (share: number, bend: number) => ({
      x: at.x + length * share * Math.cos(heading + bend),
      y: at.y + length * share * Math.sin(heading + bend),
    });
    const [bend, end] = [(random() - 0.5) * 1.1, ahead(1, 0)];
    paths[depth] +=
      `M${pair(at)}C${pair(ahead(0.35, bend))} ${pair(ahead(0.7, -bend / 2))} ${pair(end)}`;
    for (const way of [-1, 1]) grow(end, heading + way * (0.15 + random() * 0.7), depth + 1);
  };
  grow(from, angle, 0);
  return paths;
}

/** The board is a hive ship, rather than a steel deck. */
export const isLiving = (board: Board) => board.hive?.kit === "sections";
