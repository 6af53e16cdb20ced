/** From a chart's squares back to rows of characters. */

import { cell, depthOf, type Point, squareOf } from "../../board/geometry";
import type { Square } from "../../view";
import { isHulk, type Level, plansOf } from "../document";
import { type Chart, MARKS, plainLabels, plainPlan, rowsOf, sectionsOf } from "./chart";
import { thingsOf } from "./pieces";
import { around } from "./shapes";

const LONGEST_SIDE = 128;
const LABELS = [..."abcdefghijklmnopqrstuvwxyz0123456789"];
/** Squares of wall around a drawing, and beyond an area, where those who wait are drawn. */
const MARGIN = 2;

interface Spot extends Point {
  depth: number;
  /** The least wall that it wants beyond it. */
  room: number;
}

function spotsOf(chart: Chart): Spot[] {
  const spot = (square: Square, room: number) => ({
    ...cell(square),
    depth: depthOf(square),
    room,
  });
  const waits = (mark: string) => mark === MARKS.entry || mark === MARKS.airlock;
  return [
    ...[...chart.cells].map(([square, { mark }]) => spot(square, waits(mark) ? MARGIN : 1)),
    ...thingsOf(chart).map(({ square }) => spot(square, 0)),
  ];
}

/**
 * The places for one edge of the drawing, best first. It stays where it was unless the edit has
 * brought something too near to it, or left it far out. `way` is 1 for the right or the bottom.
 */
function edges(was: number, before: Spot[], after: Spot[], axis: keyof Point, way: 1 | -1) {
  const reach = (spots: Spot[], room: (spot: Spot) => number) =>
    spots.reduce((most, it) => Math.max(most, it[axis] * way + room(it)), -Infinity);
  const measure = (spots: Spot[]) =>
    [reach(spots, (it) => it.room), reach(spots, () => 0)] as const;
  const [[needed, bare], old] = [measure(after), measure(before)];
  const untouched = needed === old[0] && bare === old[1];
  const suits = was * way >= needed && was * way <= bare + MARGIN + 1;
  return [untouched || suits ? was * way : bare + MARGIN, needed, bare].map((it) => it * way || 0);
}

/** The first column or row, and each level's last. Null if they are too far apart. */
function extent(before: Chart, after: Chart, spots: Spot[][], axis: keyof Point) {
  const [old = [], now = []] = spots;
  const first = before.origin[axis];
  const starts = now.length ? edges(first, old, now, axis, -1) : [first];
  const plans = plansOf(after.document).map(rowsOf);
  const ends = Array.from({ length: after.levels }, (_, depth) => {
    const rows = plans[depth] ?? [];
    const size = axis === "y" ? rows.length : Math.max(0, ...rows.map((row) => row.length));
    const [from = [], to = []] = spots.map((all) => all.filter((it) => it.depth === depth));
    return to.length ? edges(first + size - 1, from, to, axis, 1) : [];
  });
  const choices = starts.map((start, i) => ({
    start,
    sizes: ends.map((end) => (end[i] ?? start - 1) - start + 1),
  }));
  return choices.find(({ sizes }) => sizes.every((size) => size <= LONGEST_SIDE)) ?? null;
}

/** A character for each section, unlike its neighbours', and if possible the one that it had. */
function labelsOf(chart: Chart, depth: number): Map<Square, string> {
  const labels = new Map<Square, string>();
  const had = (square: Square) => chart.cells.get(square)?.label ?? "";
  // The large ones choose first, while their many neighbours have yet to.
  const sections = sectionsOf(chart, depth).sort((a, b) => b.length - a.length);
  const used = new Set(sections.flat().map(had));
  for (const section of sections) {
    const own = new Set(section);
    const rim = section.flatMap(around).filter((it) => !own.has(it));
    const taken = new Set(rim.map((it) => labels.get(it)));
    const wanted = new Set(rim.map(had));
    const choices = [
      ...section.map(had).filter(Boolean),
      ...LABELS.filter((it) => !used.has(it)),
      ...LABELS.filter((it) => !wanted.has(it)),
      ...LABELS,
    ];
    const label = choices.find((it) => !taken.has(it)) ?? "a";
    used.add(label);
    for (const square of section) labels.set(square, label);
  }
  return labels;
}

/** Null if it would not fit in a file. */
export function drawLevels(before: Chart, after: Chart): { origin: Point; levels: Level[] } | null {
  const spots = [before, after].map(spotsOf);
  const [across, down] = [extent(before, after, spots, "x"), extent(before, after, spots, "y")];
  if (!across || !down) return null;
  const { document } = after;
  const origin = { x: across.start, y: down.start };
  const levels = across.sizes.map((width, depth) => {
    /** A row that means the same keeps its author's spelling. */
    const draw = (old: string, plain: (row: string) => string, at: (it: Square) => unknown) => {
      const oldRows = rowsOf(old);
      const rows = Array.from({ length: down.sizes[depth] ?? 0 }, (_, y) => {
        const mark = (x: number) => at(squareOf(origin.x + x, origin.y + y, depth)) ?? "#";
        const row = Array.from({ length: width }, (_, x) => mark(x)).join("");
        const kept = oldRows[origin.y + y - before.origin.y];
        const ragged = oldRows.some((it) => it.length === width);
        return kept?.trim() && plain(kept).padEnd(ragged ? width : 0, "#") === row ? kept : row;
      });
      return rows.join("\n") + (rows.length && (!old || old.endsWith("\n")) ? "\n" : "");
    };
    const hulk = isHulk(document);
    const labels = hulk ? labelsOf(after, depth) : null;
    const old = hulk ? document.level[depth] : { plan: document.plan, sections: "" };
    const plain = (row: string) => plainPlan(row, hulk);
    return {
      plan: draw(old?.plan ?? "", plain, (it) => after.cells.get(it)?.mark),
      sections: labels ? draw(old?.sections ?? "", plainLabels, (it) => labels.get(it)) : "",
    };
  });
  return { origin, levels };
}
