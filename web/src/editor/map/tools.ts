/** The palette: what each tool covers under the pointer, and what it does there. */

import { inRoom, shift } from "../../board/geometry";
import type { Square } from "../../view";
import type { Tile } from "../api";
import type { MissionDocument, Piece } from "../document";
import {
  type Chart,
  DOORS,
  isFloor,
  isShaft,
  MARKS,
  markAt,
  sectionAt,
  setMark,
  setSection,
} from "./chart";
import { clear, peel, toggleMark, wallBy } from "./painting";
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
import { addFloor, joinSections, partSection } from "./sections";
import { boxBetween, lineBetween, type Pose, placing } from "./shapes";
import { fittings, heldBy, squaresOfTile } from "./tiles";
import { canBeZone, type Purpose, paintLetter, paintZone } from "./zones";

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
  objects?: (chart: Chart, squares: Square[]) => string | false;
  // biome-ignore lint/suspicious/noConfusingVoidType: most tools have nothing to report
  apply: (chart: Chart, squares: Square[], stroke: Stroke) => Outcome | void;
}

export interface Shelf {
  id: string;
  tools: Tool[];
}

const TILE_KEYS = [..."2345LTX67890"];

export const spot = (_: Chart, { to }: Stroke) => [to];
const line = (_: Chart, { from, to }: Stroke) => lineBetween(from, to);
const box = (_: Chart, { from, to }: Stroke) => boxBetween(from, to);
const inWall = (chart: Chart, { to }: Stroke) => [wallBy(chart, to) ?? to];
const needsWall = (chart: Chart, [square = ""]: Square[]) => isFloor(chart, square) && "needs-wall";
export const needsFloor = (chart: Chart, squares: Square[]) =>
  !squares.some((it) => canBeZone(chart, it)) && "needs-floor";

/** A drag gives a box; a click, a block of this size. */
export const block =
  (width: number, height: number) =>
  (_: Chart, { from, to, pose }: Stroke) => {
    const [across, down] = pose.turns % 2 ? [height, width] : [width, height];
    return boxBetween(from, from === to ? shift(to, across - 1, down - 1) : to);
  };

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

const tileTool = (tile: Tile, i: number): Tool => ({
  id: tile.id,
  how: "tile",
  key: TILE_KEYS[i],
  turns: true,
  tile,
  covers(chart, { to, pose, fitting }) {
    const ways = fitting === null ? [] : fittings(chart, tile, to);
    const held = () => squaresOfTile(tile).map(placing(heldBy(tile), to, pose));
    return ways[(fitting ?? 0) % ways.length] ?? held();
  },
  objects: (chart, squares) => squares.some((it) => chart.cells.has(it)) && "overlap",
  apply: (chart, squares) => setSection(chart, squares),
});

const markTool = (id: keyof typeof MARKS, tiles: Tile[], key?: string): Tool => ({
  id,
  how: "toggle",
  key,
  covers: spot,
  apply: (chart, _, { to }) => toggleMark(chart, to, MARKS[id], tiles),
});

const areaTool = (id: "entry" | "airlock", key: string): Tool => ({
  id,
  how: "area",
  key,
  covers: inWall,
  objects: needsWall,
  apply(chart, [square = ""]) {
    if (markAt(chart, square) === MARKS[id]) clear(chart, [square]);
    else setMark(chart, square, MARKS[id]);
  },
});

/** A click takes in the whole tile, less a room's doorways. */
function tileOrBox(chart: Chart, stroke: Stroke): Square[] {
  const section = stroke.from === stroke.to ? sectionAt(chart, stroke.to) : [];
  const floor = new Set(section);
  const room = section.filter((it) => inRoom(floor, it));
  const squares = room.length ? room : section.filter((it) => canBeZone(chart, it));
  return squares.length ? squares : box(chart, stroke);
}

const zoneTool = (purpose: Purpose, key: string): Tool => ({
  id: purpose,
  how: purpose === "exit" ? "squares" : "zone",
  key,
  drags: true,
  purpose,
  covers: purpose === "exit" ? box : tileOrBox,
  objects: needsFloor,
  apply: (chart, squares, { owner }) => ({ note: paintZone(chart, squares, purpose, owner) }),
});

const LETTER: Tool = {
  id: "letter",
  how: "squares",
  key: "Z",
  drags: true,
  covers: box,
  objects: needsFloor,
  apply: (chart, squares, { letter }) => paintLetter(chart, squares, letter),
};

function pieceTool(kind: string): Tool {
  const hasKeys = isShaft(kind) || OBJECTS.includes(kind);
  return {
    id: kind,
    how: hasKeys ? "piece" : "squares",
    drags: !hasKeys,
    covers: box,
    objects: needsFloor,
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
  objects: (chart, squares) => !squares.every((it) => canBeZone(chart, it)) && "needs-block",
  apply: (chart, squares) => placePieces(chart, "pump", squares),
};

const wallTool = (kind: "console" | "dock"): Tool => ({
  id: kind,
  how: "wall",
  covers(chart, stroke) {
    const [square = stroke.to] = inWall(chart, stroke);
    return kind === "dock" ? dockSquares(chart, square) : [square];
  },
  objects: (chart, [square = ""]) => chart.cells.has(square) && "needs-wall",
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

function hulkShelves(modern: boolean, tiles: Tile[]): Shelf[] {
  const paint: Tool["apply"] = (chart, squares) => addFloor(chart, squares, tiles);
  const room = (chart: Chart, stroke: Stroke) => {
    const { from, to } = stroke;
    return from === to ? boxBetween(shift(to, -1, -1), shift(to, 1, 1)) : box(chart, stroke);
  };
  const duct: Tool = {
    id: "duct",
    how: "duct",
    drags: true,
    covers: line,
    apply(chart, squares) {
      for (const it of squares) if (!chart.cells.has(it)) setMark(chart, it, MARKS.duct);
    },
  };
  const doors = DOORS.slice(0, modern ? 3 : 2).map((id, i) => markTool(id, tiles, "DUI"[i]));
  const shelves: Shelf[] = [
    { id: "tiles", tools: tiles.map(tileTool) },
    {
      id: "floor",
      tools: [
        { id: "corridor", how: "line", key: "C", drags: true, covers: line, apply: paint },
        { id: "room", how: "room", key: "O", drags: true, covers: room, apply: paint },
        { id: "join", how: "join", key: "J", drags: true, covers: line, apply: joinSections },
        { id: "part", how: "part", key: "K", drags: true, covers: box, apply: partSection },
      ],
    },
    {
      id: "ways",
      tools: [
        ...doors,
        areaTool("entry", "N"),
        ...(modern ? [areaTool("airlock", "M"), duct] : []),
      ],
    },
    {
      id: "zones",
      tools: [zoneTool("deploy", "A"), zoneTool("goal", "G"), zoneTool("exit", "S"), LETTER],
    },
  ];
  if (!modern) return shelves;
  const pieces = [
    ...["ladder", "pit"].map(pieceTool),
    ...[liftTool("lift", 2), liftTool("turbo-lift", 3), wallTool("console"), wallTool("dock")],
    ...["rubble", "crate", "tank", "control", "field"].map(pieceTool),
    PUMP,
    ...["breach", "vacuum"].map(pieceTool),
  ];
  return [
    ...shelves,
    { id: "pieces", tools: pieces },
    { id: "objects", tools: OBJECTS.map(pieceTool) },
    { id: "aliens", tools: ALIENS.map(pieceTool) },
  ];
}

function skirmishShelves(): Shelf[] {
  const brush = (id: string, key: string, mark: string, covers: Tool["covers"]): Tool => ({
    id,
    how: covers === line ? "line" : "squares",
    key,
    drags: true,
    covers,
    apply(chart, squares) {
      // A corridor is drawn from room to room, and a room around its objective.
      const spared = (it: Square) =>
        id === "corridor"
          ? chart.cells.has(it)
          : id === "room" && markAt(chart, it) === MARKS.objective;
      for (const it of squares) if (squares.length === 1 || !spared(it)) setMark(chart, it, mark);
    },
  });
  const tools = [
    brush("corridor", "C", MARKS.floor, line),
    brush("room", "O", MARKS.room, box),
    markTool("door", [], "D"),
    brush("partition", "P", MARKS.partition, line),
  ];
  const goals = [brush("zone-a", "A", "A", box), brush("zone-b", "B", "B", box)];
  return [
    { id: "floor", tools },
    { id: "zones", tools: [...goals, markTool("objective", [], "G")] },
  ];
}

export const shelvesOf = (rules: MissionDocument["rules"], tiles: Tile[]): Shelf[] =>
  rules === "skirmish" ? skirmishShelves() : hulkShelves(rules === "modern", tiles);
