/** What can be done to the selection, or to the chosen piece. */

import { depthOf, type Point, shift } from "../../board/geometry";
import type { Square } from "../../view";
import { type Bench, fingerprint } from "./bench";
import { type Chart, floorIn, isFloor, isInWall } from "./chart";
import { clear } from "./painting";
import { bulkOf, moveThing, removeThing, type Thing, thingsOf } from "./pieces";
import { cutIntoTiles } from "./sections";
import { type Laying, moving, type Selection, selectionOf } from "./selection";
import { type Placing, placing } from "./shapes";
import { SELECT } from "./tools";

export function carry(bench: Bench, thing: Thing, place: Placing): void {
  const walled = isInWall(thing.kind);
  const landing =
    thing.kind === "pump" ? bulkOf(bench.chart, thing) : [walled ? thing.home : thing.square];
  if (landing.some((it) => isFloor(bench.chart, place(it)) === walled)) {
    bench.set({ note: walled ? "needs-wall" : "needs-floor" });
    return;
  }
  bench.edit((chart) => {
    moveThing(chart, thing, place);
    return { chosen: { kind: thing.kind, square: place(landing[0] as Square) } };
  });
}

/** Makes an edit that sets squares down, and selects them. */
export function setDown(
  bench: Bench,
  held: Selection,
  place: Placing,
  base: Chart,
  lay: Laying,
): boolean {
  if (!bench.edit((chart) => lay(chart, place), base)) return false;
  const afloat: Selection["afloat"] = {
    base,
    result: fingerprint(bench.chart.document),
    lay: (chart, onward) => lay(chart, (it) => onward(place(it))),
  };
  bench.set({ selection: { squares: held.squares.map(place), pivot: place(held.pivot), afloat } });
  return true;
}

export function move(bench: Bench, place: Placing): void {
  const { selection } = bench.state;
  if (!selection) return;
  const { afloat, squares } = selection;
  if (afloat?.result === fingerprint(bench.chart.document)) {
    setDown(bench, selection, place, afloat.base, afloat.lay);
  } else setDown(bench, selection, place, bench.chart, moving(squares));
}

export function nudge(bench: Bench, { x, y }: Point): void {
  const { thing } = bench;
  const place = (square: Square) => shift(square, x, y);
  if (thing?.square && thing.stop === undefined) carry(bench, thing, place);
  else move(bench, place);
}

/** Turns or mirrors the selection, or else what is about to be laid. */
export function turn(bench: Bench, mirror = false): void {
  const { selection, pose, fitting } = bench.state;
  if (selection && !bench.tool.turns) {
    const by = { turns: mirror ? 0 : 1, mirrored: mirror };
    move(bench, placing(selection.pivot, selection.pivot, by));
    return;
  }
  // Seen in a mirror, a turn goes the other way.
  const turns = (pose.turns + (mirror ? 0 : pose.mirrored ? 3 : 1)) % 4;
  bench.set({ pose: { turns, mirrored: pose.mirrored !== mirror }, fitting: fitting + 1 });
}

export function selectAll(bench: Bench): void {
  const all = [...bench.chart.cells.keys(), ...thingsOf(bench.chart).map(({ home }) => home)];
  const here = [...new Set(all)].filter((it) => depthOf(it) === bench.state.level);
  bench.take(SELECT);
  bench.set({ selection: selectionOf(here) });
}

export function remove(bench: Bench): void {
  const { thing } = bench;
  const { selection } = bench.state;
  if (selection) bench.edit((chart) => clear(chart, selection.squares));
  else if (thing?.square) bench.edit((chart) => removeThing(chart, thing));
  else if (thing) bench.edit((chart) => void chart.pieces.splice(thing.index, 1));
  bench.set({ selection: null, chosen: null, errand: null });
}

/** The selection, or else the whole level. */
export function recut(bench: Bench): void {
  const { selection, level } = bench.state;
  const cabins = thingsOf(bench.chart).flatMap((it) => (it.stop === undefined ? [] : it.square));
  const squares = selection?.squares ?? floorIn(bench.chart, level);
  bench.edit((chart) =>
    cutIntoTiles(
      chart,
      squares.filter((it) => !cabins.includes(it)),
    ),
  );
}
