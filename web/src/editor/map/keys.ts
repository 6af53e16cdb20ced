/** The map's keyboard. Undo and redo belong to the whole editor. */

import type { Camera } from "../../board/camera";
import { ZOOM_STEP } from "../../board/camera";
import { beside, centre, STEP, squareAt } from "../../board/geometry";
import { ARROWS } from "../../board/useControls";
import type { Facing } from "../../view";
import type { Bench } from "./bench";
import { ON_LEVEL, ON_SELECTION } from "./commands";
import { begin, finish } from "./gestures";
import { nudge } from "./held";
import { SELECT, type Tool } from "./tools";

export interface Keyboard {
  bench: Bench;
  camera: Camera;
  tools: Tool[];
  surface: HTMLElement;
  showLevel: () => void;
}

/** An arrow moves what is held, or else the cursor; with Shift it drags. */
function step({ bench, camera, surface }: Keyboard, way: Facing, dragging: boolean): void {
  const { cursor, anchor, selection } = bench.state;
  surface.focus();
  if (bench.tool === SELECT && !dragging && !anchor && (selection || bench.thing?.square)) {
    nudge(bench, STEP[way]);
    return;
  }
  if (dragging && !anchor && bench.tool.drags) begin(bench);
  const to = cursor ? beside(cursor, way) : squareAt(camera.underMiddle());
  bench.set({ touch: false });
  bench.point(to);
  camera.reveal(centre(to));
}

function actionOf(keyboard: Keyboard, event: KeyboardEvent): (() => void) | undefined {
  const { bench, camera, surface, tools } = keyboard;
  const target = event.target as Element;
  const loose = target === document.body;
  // On the forms' buttons, only the letters are the map's.
  const near = loose || target.closest(".map-editor") !== null;
  const control = event.ctrlKey || event.metaKey;
  const plain = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const key = (control ? "Control+" : "") + plain.replace("Backspace", "Delete");
  const command = [...ON_SELECTION, ...ON_LEVEL].find((it) => it.key === key);
  if (command)
    return (near || key.length === 1) && command.offered(bench)
      ? () => command.run(bench)
      : undefined;
  const zoom = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[key];
  if (zoom) return () => camera.zoomBy(zoom);
  // A French keyboard has its digits under Shift.
  const digit = control ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
  const tool = tools.find((it) => it.key === key) ?? tools.find((it) => digit && it.key === digit);
  if (tool) return () => bench.take(tool);
  if (!near) return undefined;
  const way = ARROWS[key];
  if (way) return () => step(keyboard, way, event.shiftKey);
  if ((key === "Enter" || key === " ") && (loose || target === surface))
    return () => finish(bench, event.shiftKey);
  return {
    Escape: () => bench.cancel(),
    Home: keyboard.showLevel,
    PageUp: () => bench.goTo(bench.state.level - 1),
    PageDown: () => bench.goTo(bench.state.level + 1),
  }[key];
}

export function onKey(keyboard: Keyboard, event: KeyboardEvent): void {
  const { surface } = keyboard;
  const typing = (event.target as Element).closest("input, select, textarea, dialog");
  const hidden = !surface.offsetParent || getComputedStyle(surface).visibility === "hidden";
  const action = !typing && !hidden && !event.altKey && actionOf(keyboard, event);
  if (!action) return;
  event.preventDefault();
  action();
}
