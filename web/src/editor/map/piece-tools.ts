/** The tools that set down the modern rules' pieces. */

import { shift } from "../../board/geometry";
import type { Square } from "../../view";
import type { Piece } from "../document";
import { type Chart, isShaft } from "./chart";
import {
  ALIENS,
  dockSquares,
  freeDockNumber,
  OBJECTS,
  placePieces,
  setCabin,
  thingsAt,
  topOfLadder,
} from "./pieces";
import { boxBetween } from "./shapes";
import { box, inWall, needsFloor, type Shelf, type Stroke, type Tool } from "./tools";
import { canBeZone } from "./zones";

/** A drag gives a box; a click, a block of this size. */
const block =
  (width: number, height: number) =>
  (_: Chart, { from, to, pose }: Stroke) => {
    const [across, down] = pose.turns % 2 ? [height, width] : [width, height];
    return boxBetween(from, from === to ? shift(to, across - 1, down - 1) : to);
  };

function pieceTool(kind: string): Tool {
  const hasKeys = isShaft(kind) || OBJECTS.includes(kind);
  return {
    id: kind,
    how: hasKeys ? "piece" : "squares",
    drags: !hasKeys,
    covers: box,
    objection: needsFloor,
    apply(chart, squares, { to }) {
      placePieces(chart, kind, kind === "ladder" ? [topOfLadder(chart, to)] : squares);
      return hasKeys ? { chosen: { kind, square: to } } : {};
    },
  };
}

const PUMP: Tool = {
  id: "pump",
  how: "piece",
  covers: block(2, 2),
  objection: (chart, squares) => !squares.every((it) => canBeZone(chart, it)) && "needs-block",
  apply: (chart, squares) => placePieces(chart, "pump", squares),
};

const wallTool = (kind: "console" | "dock"): Tool => ({
  id: kind,
  how: "wall",
  covers(chart, stroke) {
    const [square = stroke.to] = inWall(chart, stroke);
    return kind === "dock" ? dockSquares(chart, square) : [square];
  },
  objection: (chart, [square = ""]) => chart.cells.has(square) && "needs-wall",
  apply(chart, [square = ""]) {
    const chosen = { kind, square };
    if (thingsAt(chart, square).some((it) => it.kind === kind)) return { chosen };
    const number = kind === "dock" ? freeDockNumber(chart) : undefined;
    if (kind === "dock" && !number) return { note: "no-dock" };
    chart.pieces.push({ kind, ...(number && { number }), at: [square] });
    return { chosen };
  },
});

const liftTool = (kind: string, width: number): Tool => ({
  id: kind,
  how: "cabin",
  drags: true,
  turns: kind === "turbo-lift",
  covers: block(width, 2),
  apply(chart, squares) {
    const lift: Piece = { kind };
    chart.pieces.push(lift);
    setCabin(chart, lift, 0, squares);
    return { chosen: { kind, square: squares[0] as Square } };
  },
});

export const PIECE_SHELVES: Shelf[] = [
  {
    id: "pieces",
    tools: [
      ...["ladder", "pit"].map(pieceTool),
      ...[liftTool("lift", 2), liftTool("turbo-lift", 3), wallTool("console"), wallTool("dock")],
      ...["rubble", "crate", "tank", "control", "field"].map(pieceTool),
      PUMP,
      ...["breach", "vacuum"].map(pieceTool),
    ],
  },
  { id: "objects", tools: OBJECTS.map(pieceTool) },
  { id: "aliens", tools: ALIENS.map(pieceTool) },
];
