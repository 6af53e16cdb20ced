/** What a click or a drag does with the tool in hand. */

import type { Square } from "../../view";
import type { Bench } from "./bench";
import { paste } from "./clipboard";
import { carry, move } from "./held";
import { bulkOf, type Thing, thingsAt } from "./pieces";
import { picked, selectionOf } from "./selection";
import { placing } from "./shapes";
import { SELECT, type Stroke } from "./tools";

interface Ghost {
  squares: Square[];
  objection: string | false;
  /** They are being dragged, not picked out. */
  carried: boolean;
}

function strokeOf(bench: Bench): Stroke | null {
  const { cursor, anchor, pose, fitting, loose, owner, letter } = bench.state;
  if (!cursor) return null;
  const from = (bench.tool.drags && anchor) || cursor;
  return { from, to: cursor, pose, fitting: loose ? null : fitting, owner, letter };
}

/** What a drag from this square would carry: the selection, a piece, or nothing. */
function loadAt(bench: Bench, from: Square): { squares: Square[]; thing?: Thing } | null {
  const { selection } = bench.state;
  if (selection?.squares.includes(from)) return selection;
  const here = thingsAt(bench.chart, from).filter(({ stop }) => stop === undefined);
  const thing = here.find(({ kind }) => kind === bench.thing?.kind) ?? here.at(-1);
  if (!thing) return null;
  return { thing, squares: thing.kind === "pump" ? bulkOf(bench.chart, thing) : [from] };
}

/** What would be covered if the gesture ended now. */
export function ghostOf(bench: Bench): Ghost | null {
  const { tool, chart } = bench;
  const stroke = strokeOf(bench);
  if (!stroke) return null;
  const { from, to } = stroke;
  const load = tool === SELECT && from !== to && loadAt(bench, from);
  const squares = load ? load.squares.map(placing(from, to)) : tool.covers(chart, stroke);
  return { squares, objection: tool.objection?.(chart, squares) ?? false, carried: Boolean(load) };
}

/** Lays what a finger has been trying out. */
export function confirmPreview(bench: Bench): void {
  finish(bench);
  if (!bench.state.note) bench.point(null);
}

export function begin(bench: Bench): void {
  bench.set({ anchor: bench.state.cursor });
}

/** Ends a click or a drag. With `adding`, what is picked out joins the selection. */
export function finish(bench: Bench, adding = false): void {
  const { tool } = bench;
  const [stroke, ghost] = [strokeOf(bench), ghostOf(bench)];
  bench.set({ anchor: null });
  if (!stroke || !ghost) return;
  if (tool === SELECT) select(bench, stroke, adding);
  else if (ghost.objection) bench.set({ note: ghost.objection });
  else if (tool.id === "paste") paste(bench, stroke);
  else if (ghost.squares.length) {
    if (!bench.state.errand) bench.set({ chosen: null });
    const done = bench.edit((chart) => tool.apply(chart, ghost.squares, stroke));
    if (done && !tool.lasts) bench.set({ errand: null, fitting: 0 });
  }
}

function select(bench: Bench, { from, to }: Stroke, adding: boolean): void {
  const { chart } = bench;
  const load = from !== to && !adding && loadAt(bench, from);
  if (load) {
    if (load.thing) carry(bench, load.thing, placing(from, to));
    else move(bench, placing(from, to));
    return;
  }
  // Each click goes one deeper: the pieces from the top down, then the tile.
  const here = from === to && !adding ? thingsAt(chart, to).reverse() : [];
  const held = bench.thing?.square === to ? bench.thing.kind : undefined;
  const next = here[here.findIndex(({ kind }) => kind === held) + 1];
  const kept = adding ? bench.state.selection?.squares : [];
  bench.set({
    chosen: next ? { kind: next.kind, square: to } : null,
    selection: next ? null : selectionOf(picked(chart, from, to, kept)),
    note: undefined,
  });
}
