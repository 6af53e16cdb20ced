/** What can be done to the selection or the level, by a button or a key. */

import { isHulk } from "../document";
import type { Bench } from "./bench";
import { copy, duplicate, holdClip } from "./clipboard";
import { recut, remove, selectAll, turn } from "./held";

export interface Command {
  id: string;
  /** By default, `map-ID`. */
  icon?: string;
  /** As `aria-keyshortcuts` spells it. */
  key?: string;
  offered: (bench: Bench) => unknown;
  run: (bench: Bench) => void;
}

const selected = (bench: Bench) => bench.state.selection;
const turnable = (bench: Bench) => selected(bench) ?? bench.tool.turns;

export const ON_SELECTION: Command[] = [
  { id: "turn", key: "R", offered: turnable, run: turn },
  { id: "mirror", key: "F", offered: turnable, run: (bench) => turn(bench, true) },
  { id: "copy", key: "Control+C", offered: selected, run: copy },
  { id: "cut", key: "Control+X", offered: selected, run: (bench) => copy(bench, true) },
  { id: "duplicate", key: "Control+D", offered: selected, run: duplicate },
  {
    id: "delete",
    icon: "trash",
    key: "Delete",
    offered: (bench) => selected(bench) ?? bench.thing,
    run: remove,
  },
];

export const ON_LEVEL: Command[] = [
  { id: "all", key: "Control+A", offered: () => true, run: selectAll },
  { id: "paste", key: "Control+V", offered: (bench) => bench.state.clip, run: holdClip },
  { id: "recut", offered: (bench) => isHulk(bench.chart.document), run: recut },
];
