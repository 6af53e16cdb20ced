/** What can be done to the selection or the level, by a button or a key. */

import { isHulk } from "../document";
import type { Bench } from "./bench";

export interface Command {
  id: string;
  icon: string;
  /** As `aria-keyshortcuts` spells it. */
  key?: string;
  offered: (bench: Bench) => unknown;
  run: (bench: Bench) => void;
}

const selected = (bench: Bench) => bench.state.selection;
const turnable = (bench: Bench) => selected(bench) ?? bench.tool.turns;
const command = (
  id: string,
  key: string | undefined,
  offered: Command["offered"],
  run: Command["run"],
): Command => ({ id, icon: `map-${id}`, key, offered, run });

export const ON_SELECTION = [
  command("turn", "R", turnable, (bench) => bench.turn()),
  command("mirror", "F", turnable, (bench) => bench.turn(true)),
  command("copy", "Control+C", selected, (bench) => bench.copy()),
  command("cut", "Control+X", selected, (bench) => bench.copy(true)),
  command("duplicate", "Control+D", selected, (bench) => bench.duplicate()),
  {
    ...command(
      "delete",
      "Delete",
      (bench) => selected(bench) ?? bench.thing,
      (bench) => bench.remove(),
    ),
    icon: "trash",
  },
];

export const ON_LEVEL = [
  command(
    "all",
    "Control+A",
    () => true,
    (bench) => bench.selectAll(),
  ),
  command(
    "paste",
    "Control+V",
    (bench) => bench.state.clip,
    (bench) => bench.holdClip(),
  ),
  command(
    "recut",
    undefined,
    (bench) => isHulk(bench.chart.document),
    (bench) => bench.recut(),
  ),
];
