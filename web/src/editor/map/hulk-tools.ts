/** The tools that draw a classic or a modern map: floor, ways in and zones. */

import { inRoom, shift } from "../../board/geometry";
import type { Square } from "../../view";
import type { Tile } from "../api";
import { type Chart, DOORS, isFloor, MARKS, markAt, sectionAt, setMark, setSection } from "./chart";
import { clear } from "./painting";
import { PIECE_SHELVES } from "./piece-tools";
import { addFloor, joinSections, partSection } from "./sections";
import { boxBetween, placing } from "./shapes";
import { fittings, heldBy, squaresOfTile } from "./tiles";
import {
  box,
  inWall,
  line,
  markTool,
  needsFloor,
  type Shelf,
  type Stroke,
  type Tool,
} from "./tools";
import { canBeZone, type Purpose, paintLetter, paintZone } from "./zones";

const TILE_KEYS = [..."2345LTX67890"];

const needsWall = (chart: Chart, [square = ""]: Square[]) => isFloor(chart, square) && "needs-wall";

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
  objection: (chart, squares) => squares.some((it) => chart.cells.has(it)) && "overlap",
  apply: (chart, squares) => setSection(chart, squares),
});

const areaTool = (id: "entry" | "airlock", key: string): Tool => ({
  id,
  how: "area",
  key,
  covers: inWall,
  objection: needsWall,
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
  objection: needsFloor,
  apply: (chart, squares, { owner }) => ({ note: paintZone(chart, squares, purpose, owner) }),
});

const LETTER: Tool = {
  id: "letter",
  how: "squares",
  key: "Z",
  drags: true,
  covers: box,
  objection: needsFloor,
  apply: (chart, squares, { letter }) => paintLetter(chart, squares, letter),
};

export function hulkShelves(modern: boolean, tiles: Tile[]): Shelf[] {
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
  return modern ? [...shelves, ...PIECE_SHELVES] : shelves;
}
