/** Where a battle's entry zones are drawn, and where each piece stands in them. */

import type { HiveBoard } from "../crusade/view";
import type { Board, Piece } from "../view";
import { angleOf, type Box, cell, centre, type Place, type Point, SIDE, STEP } from "./geometry";

/** From the board's edge to a landing's front wall, and from there to its first row. */
export const NECK = 70;
const APRON = 46;
const PADDING = 26;
/** Room for nine squads of five. */
const AREA = 42 * SIDE * SIDE;
const DEEPEST = 3.9 * SIDE;
/** Between two squads of a row, in places. */
const AISLE = 0.5;

type Source = HiveBoard["landings"][number];

/** Its own frame has the origin on the board's edge, with the board to the north. */
export interface Landing extends Source {
  origin: Point;
  angle: number;
  /** Its floor, in its own frame. */
  deck: Box;
  /** How far along each exit is, in its own frame. */
  ramps: number[];
}

export function fromLanding({ origin, facing }: Landing, { x, y }: Point): Point {
  const way = STEP[facing];
  return { x: origin.x - way.y * x - way.x * y, y: origin.y + way.x * x - way.y * y };
}

/** The sign that stands for the whole landing, clear of its pieces. */
export const signOf = (landing: Landing) => fromLanding(landing, { x: 0, y: NECK - 8 });

function lay(source: Source, { tiles }: HiveBoard): Landing {
  const way = STEP[source.facing];
  const along = ({ x, y }: Point) => way.x * y - way.y * x;
  const exits = source.exits.map(centre);
  // It keeps within the tiles that it adjoins, since others may be revealed on either side.
  const ends = tiles.flatMap(({ corner, width, height }) => {
    const { x, y } = cell(corner);
    const holds = source.exits
      .map(cell)
      .some((it) => it.x >= x && it.x < x + width && it.y >= y && it.y < y + height);
    return holds ? [centre(corner), centre(`${x + width - 1},${y + height - 1}`)] : [];
  });
  const span = [...ends, ...exits].map(along);
  const middle = (Math.min(...span) + Math.max(...span)) / 2;
  const width = Math.max(6 * SIDE, Math.max(...span) - Math.min(...span) - 1.4 * SIDE);
  const first = exits[0] ?? { x: 0, y: 0 };
  const aside = middle - along(first);
  return {
    ...source,
    origin: {
      x: first.x - (way.x * SIDE) / 2 - way.y * aside,
      y: first.y - (way.y * SIDE) / 2 + way.x * aside,
    },
    angle: angleOf(source.facing),
    deck: {
      x: -width / 2,
      y: NECK,
      width,
      height: Math.round(APRON + Math.min(AREA / width, DEEPEST) + PADDING),
    },
    ramps: exits.map((exit) => along(exit) - middle),
  };
}

export const landingsOf = ({ hive }: Board): Landing[] =>
  hive?.landings.filter(({ exits }) => exits.length).map((it) => lay(it, hive)) ?? [];

/** The four corners of its floor, on the sheet. */
export function cornersOf(landing: Landing): Point[] {
  const { x, y, width, height } = landing.deck;
  return [x, x + width].flatMap((x) => [y, y + height].map((y) => fromLanding(landing, { x, y })));
}

type Waiting = Pick<Piece, "id" | "entry"> & Partial<Pick<Piece, "squad">>;

/** Squads stay in one row if they can. A longer one, or a horde, runs over several. */
function rowsOf(squads: Waiting[][], columns: number): Waiting[][][] {
  const rows: Waiting[][][] = [];
  for (const squad of squads) {
    for (let i = 0; i < squad.length; i += Math.floor(columns)) {
      const part = squad.slice(i, i + Math.floor(columns));
      const row = rows.at(-1);
      if (row && row.flat().length + row.length * AISLE + part.length <= columns) row.push(part);
      else rows.push([part]);
    }
  }
  return rows;
}

/** A squad keeps its places until the last has left, so that nobody shifts under the pointer. */
export function muster(landing: Landing, pieces: Waiting[]) {
  const here = pieces.filter(({ entry }) => entry === landing.id);
  const squads = [...new Set(here.map(({ squad }) => squad ?? 0))]
    .sort((a, b) => a - b)
    .map((number) => (number ? pieces : here).filter(({ squad }) => (squad ?? 0) === number));
  const room = { x: landing.deck.width - 2 * PADDING, y: landing.deck.height - APRON - PADDING };
  let pitch = SIDE;
  while (rowsOf(squads, room.x / pitch).length * pitch > room.y) pitch -= 2;
  // Squads read from the left, or from the top, whichever way the landing faces.
  const way = landing.facing === "south" || landing.facing === "west" ? -1 : 1;
  const places = new Map<string, Place>();
  /** A box around each squad, in the landing's own frame. */
  const bays: Box[] = [];
  for (const [i, row] of rowsOf(squads, room.x / pitch).entries()) {
    const y = NECK + APRON + i * pitch;
    let x = (-(row.flat().length + (row.length - 1) * AISLE) * pitch) / 2;
    for (const squad of row) {
      const width = squad.length * pitch;
      bays.push({ x: way > 0 ? x : -x - width, y: y + 3, width, height: pitch - 6 });
      for (const { id, entry } of squad) {
        const at = fromLanding(landing, { x: way * (x + pitch / 2), y: y + pitch / 2 });
        if (entry === landing.id) places.set(id, { ...at, scale: (0.9 * pitch) / SIDE });
        x += pitch;
      }
      x += AISLE * pitch;
    }
  }
  return { places, bays };
}
