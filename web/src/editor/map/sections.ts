/** Dividing floor into sections, as the box's tiles would. */

import { angleOf, inRoom } from "../../board/geometry";
import type { Square } from "../../view";
import type { Tile } from "../api";
import { type Chart, floorIn, isFloor, sectionAt, setSection, waysToFloor } from "./chart";
import { around, inReadingOrder, patches } from "./shapes";
import { tileFinder } from "./tiles";

const LONGEST_STRAIGHT = 5;

/** Rooms with their doorways, then junctions and corners with their arms, then straights. */
export function cutIntoTiles(chart: Chart, squares: Square[]): void {
  const floor = new Set(floorIn(chart));
  const left = new Set(inReadingOrder(squares.filter((it) => floor.has(it))));
  const ways = (square: Square) => waysToFloor(chart, square);
  const forks = (square: Square) => ways(square).length > 2;
  const bends = (square: Square) => new Set(ways(square).map((it) => angleOf(it) % 180)).size > 1;
  const take = (section: Square[], number?: number) => {
    setSection(chart, section, number);
    for (const square of section) left.delete(square);
  };
  const withArms = (core: Square[]) => [
    ...core,
    ...core.flatMap(around).filter((it) => left.has(it) && !forks(it) && !inRoom(floor, it)),
  ];
  for (const room of patches([...left].filter((it) => inRoom(floor, it)))) take(withArms(room));
  for (const test of [forks, bends]) {
    for (const square of left) if (test(square)) take(withArms([square]));
  }
  for (const run of patches(left).map(inReadingOrder)) {
    const neighbour = run.length === 1 && run.flatMap(around).find((it) => floor.has(it));
    if (neighbour) take(run, chart.cells.get(neighbour)?.section);
    else {
      const count = Math.ceil(run.length / LONGEST_STRAIGHT);
      const cut = (i: number) => Math.round((i * run.length) / count);
      for (let i = 0; i < count; i++) take(run.slice(cut(i), cut(i + 1)));
    }
  }
}

/** Gives sections to new floor. Those that were there may gain a square, and lose none. */
export function addFloor(chart: Chart, squares: Square[], tiles: Tile[]): void {
  const fresh = new Set(squares.filter((it) => !isFloor(chart, it)));
  setSection(chart, [...fresh]);
  const floor = new Set(floorIn(chart));
  const tileOf = tileFinder(tiles);
  const makesDoorway = (square: Square, old: Square) => {
    if (inRoom(floor, old)) return true;
    const section = sectionAt(chart, old);
    const tile = tileOf([...section, square]);
    return tile !== undefined && !tile.id.startsWith("straight");
  };
  const rest = [...fresh].filter((square) => {
    if (inRoom(floor, square)) return true;
    const olds = around(square).filter((it) => floor.has(it) && !fresh.has(it));
    const host = olds.find((old) => makesDoorway(square, old));
    if (host) setSection(chart, [square], chart.cells.get(host)?.section);
    return !host;
  });
  cutIntoTiles(chart, rest);
}

/** Every section that these squares touch becomes one with the largest. */
export function joinSections(chart: Chart, squares: Square[]): void {
  const sectionOf = (square: Square) => chart.cells.get(square)?.section;
  const numbers = new Set(squares.filter((it) => isFloor(chart, it)).map(sectionOf));
  const all = floorIn(chart).filter((it) => numbers.has(sectionOf(it)));
  const [largest = [], ...others] = patches(all, sectionOf).sort((a, b) => b.length - a.length);
  if (largest[0]) setSection(chart, others.flat(), sectionOf(largest[0]));
}

export function partSection(chart: Chart, squares: Square[]): void {
  const floor = squares.filter((it) => isFloor(chart, it));
  setSection(chart, floor);
}
