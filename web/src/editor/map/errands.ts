/** Tools that the inspector lends for a moment, to point at what a piece needs. */

import { depthOf } from "../../board/geometry";
import type { Square } from "../../view";
import type { Piece } from "../document";
import { type Chart, isDoor, isFloor, MARKS, markAt, resolve } from "./chart";
import { setCabin, setGate, type Thing, tableOf, thingsAt, wire } from "./pieces";
import { boxBetween, inReadingOrder, placing } from "./shapes";
import { type Chosen, needsFloor, spot, type Tool } from "./tools";

export interface Errand extends Tool {
  /** It goes on until it is put down. */
  lasts?: boolean;
}

/** The chosen piece, if it is still there. One that is carried has no squares. */
export function locate(chart: Chart, chosen: Chosen | null): Thing | undefined {
  if (!chosen) return undefined;
  if ("kind" in chosen) return thingsAt(chart, chosen.square).find((it) => it.kind === chosen.kind);
  const piece = chart.pieces[chosen.index];
  return piece?.squad ? { index: chosen.index, kind: piece.kind, square: "", home: "" } : undefined;
}

const errand = (id: string, rest: Partial<Errand> & Pick<Errand, "apply">): Errand => ({
  id,
  how: id,
  covers: spot,
  ...rest,
});

export const pickBottom = ({ kind, home }: Thing) =>
  errand("pick-bottom", {
    objection: (chart, [square = ""]) =>
      !(isFloor(chart, square) && depthOf(square) > depthOf(home)) && "needs-lower",
    apply(chart, _, { to }) {
      chart.bottoms.set(home, to);
      return { chosen: { kind, square: to } };
    },
  });

export const pickWires = (chosen: Chosen) =>
  errand("pick-wires", {
    lasts: true,
    objection: (chart, [square = ""]) =>
      !isDoor(chart, square) && markAt(chart, square) !== MARKS.entry && "needs-wire",
    apply(chart, _, { to }) {
      const wired = locate(chart, chosen);
      if (wired) wire(chart, tableOf(chart, wired), to);
    },
  });

export const pickGate = ({ index }: Thing, stop: number) =>
  errand("pick-gate", {
    apply: (chart, _, { to }) => setGate(chart, chart.pieces[index] as Piece, stop, to),
  });

/** A click sets down a cabin of the first one's shape. */
export const pickCabin = ({ index, kind }: Thing, stop: number) =>
  errand("pick-cabin", {
    drags: true,
    covers(chart, { from, to }) {
      const model = inReadingOrder(resolve(chart, chart.pieces[index]?.stops?.[0]?.cabin));
      return from === to && model[0] ? model.map(placing(model[0], to)) : boxBetween(from, to);
    },
    apply(chart, squares) {
      setCabin(chart, chart.pieces[index] as Piece, stop, squares);
      return { chosen: { kind, square: squares[0] as Square } };
    },
  });

/** For an object that a squad has been carrying. */
export const pickPlace = ({ index, kind }: Thing) =>
  errand("pick-place", {
    objection: needsFloor,
    apply(chart, _, { to }) {
      const { squad: _squad, ...piece } = chart.pieces[index] as Piece;
      chart.pieces[index] = { ...piece, at: [to] };
      return { chosen: { kind, square: to } };
    },
  });
