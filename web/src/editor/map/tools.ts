/** A tool covers some squares under the pointer, and does something there. */

import type { Square } from "../../view";
import type { Tile } from "../api";
import { type Chart, MARKS } from "./chart";
import { clear, peel, toggleMark, wallBy } from "./painting";
import { boxBetween, lineBetween, type Pose } from "./shapes";
import { canBeZone, type Purpose } from "./zones";

/** A click, or a drag, with the choices that go with it. */
export interface Stroke {
  from: Square;
  to: Square;
  pose: Pose;
  /** Which of the ways to join a tile to the map; null to lay it as it is held. */
  fitting: number | null;
  /** The squad or the objective that gets a zone. */
  owner: number | undefined;
  letter: string;
}

/** A piece on the map, or with no square one that a squad carries. */
export type Chosen = { kind: string; square: Square } | { index: number };

export interface Outcome {
  /** Something to tell the designer: the message `map-note-NOTE`. */
  note?: string | undefined;
  chosen?: Chosen;
}

export interface Tool {
  id: string;
  /** The message that says how to use it: `map-how-HOW`. */
  how: string;
  key?: string | undefined;
  /** A drag draws, where otherwise it would pan. */
  drags?: boolean;
  /** What it lays can be turned first. */
  turns?: boolean;
  tile?: Tile;
  purpose?: Purpose;
  covers: (chart: Chart, stroke: Stroke) => Square[];
  /** Why it cannot be used there, as a note. */
  objection?: (chart: Chart, squares: Square[]) => string | false;
  // biome-ignore lint/suspicious/noConfusingVoidType: most tools have nothing to report
  apply: (chart: Chart, squares: Square[], stroke: Stroke) => Outcome | void;
}

export interface Shelf {
  id: string;
  tools: Tool[];
}

export const spot = (_: Chart, { to }: Stroke) => [to];
export const line = (_: Chart, { from, to }: Stroke) => lineBetween(from, to);
export const box = (_: Chart, { from, to }: Stroke) => boxBetween(from, to);
export const inWall = (chart: Chart, { to }: Stroke) => [wallBy(chart, to) ?? to];
export const needsFloor = (chart: Chart, squares: Square[]) =>
  !squares.some((it) => canBeZone(chart, it)) && "needs-floor";

export const SELECT: Tool = {
  id: "select",
  how: "select",
  key: "V",
  drags: true,
  covers: box,
  apply() {},
};
export const PAN: Tool = { id: "pan", how: "pan", key: "H", covers: () => [], apply() {} };
const ERASE: Tool = {
  id: "erase",
  how: "erase",
  key: "E",
  drags: true,
  covers: box,
  apply: (chart, squares, { from, to }) => (from === to ? peel(chart, to) : clear(chart, squares)),
};
export const HAND_TOOLS = [SELECT, PAN, ERASE];

export const markTool = (id: keyof typeof MARKS, tiles: Tile[], key?: string): Tool => ({
  id,
  how: "toggle",
  key,
  covers: spot,
  apply: (chart, _, { to }) => toggleMark(chart, to, MARKS[id], tiles),
});
