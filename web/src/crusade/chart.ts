/** Where the hidden map's tiles lie on the page. Lengths are in squares. */

import { type Box, STEP } from "../board/geometry";
import type { Facing } from "../view";

interface Place {
  column: number;
  row: number;
}

/** How far an entry zone stands out from its tile. */
const GATE_DEPTH = 2.4;

/** Neighbours share their outer ring, so a tile's own room is one square less than its drawing. */
export function roomOf(rows: string[], { column, row }: Place): Box {
  const [width, height] = [(rows[0]?.length ?? 1) - 1, rows.length - 1];
  return { x: column * width, y: row * height, width, height };
}

/** The strip just outside the middle of one side. */
export function gateOf({ x, y, width, height }: Box, side: Facing): Box {
  const { x: across, y: down } = STEP[side];
  const size = {
    width: across ? GATE_DEPTH : width * 0.64,
    height: down ? GATE_DEPTH : height * 0.64,
  };
  return {
    x: x + (width - size.width) / 2 + (across * (width + GATE_DEPTH)) / 2,
    y: y + (height - size.height) / 2 + (down * (height + GATE_DEPTH)) / 2,
    ...size,
  };
}

export function boundsOf(rects: Box[], margin: number): Box {
  const x = Math.min(...rects.map((it) => it.x)) - margin;
  const y = Math.min(...rects.map((it) => it.y)) - margin;
  return {
    x,
    y,
    width: Math.max(...rects.map((it) => it.x + it.width)) + margin - x,
    height: Math.max(...rects.map((it) => it.y + it.height)) + margin - y,
  };
}

/** The style that puts a rectangle in its place within the bounds. */
export function within(bounds: Box, rect: Box): Record<string, string> {
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  return {
    left: percent(rect.x - bounds.x, bounds.width),
    top: percent(rect.y - bounds.y, bounds.height),
    width: percent(rect.width, bounds.width),
    height: percent(rect.height, bounds.height),
  };
}
