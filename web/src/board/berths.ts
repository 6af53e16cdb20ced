/** Where pieces stand: on the floor, or waiting in an entry area. */

import type { Board, Entry, Piece } from "../view";
import {
  annexesOf,
  areasOf,
  centre,
  distance,
  type Floor,
  floorOf,
  onLine,
  type Place,
  type Point,
  STEP,
  squareAt,
} from "./geometry";
import { type Landing, muster } from "./landings";

/** Three blips and three Genestealers. */
const PER_AREA = 6;
/** The later editions set no limit. Beyond this many, figures overlap like a hand of cards. */
const PER_OPEN_AREA = 12;
const FAN = 24;
export const BERTH_SCALE = 0.8;
const PITCH = 78;
/** Nearer than this, two figures of full size would overlap. */
const CROWDED = 90;

export type Berths = ReadonlyMap<string, Point[]>;

/** Places around the area, best first. The area's own square stays free, to be clicked. */
function candidates({ area, facing }: Entry): Point[] {
  const { x, y } = centre(area);
  const way = STEP[facing];
  const places = [];
  for (let back = 0; back <= 5; back++) {
    for (let side = -4; side <= 4; side++) {
      // Depth costs more than width, since the map is fitted to its areas.
      const cost = Math.abs(side) + ([0.9, 0.5][back] ?? back * 1.3);
      if (back || side) {
        places.push({
          cost,
          x: x - (way.x * back + way.y * side) * PITCH,
          y: y - (way.y * back + way.x * side) * PITCH,
        });
      }
    }
  }
  return places.sort((a, b) => a.cost - b.cost).map(({ x, y }) => ({ x, y }));
}

function offTheMap(floor: Floor, { x, y }: Point): boolean {
  const reach = [-PITCH / 2 - 8, PITCH / 2 + 8];
  return reach.every((dx) => reach.every((dy) => !floor.has(squareAt({ x: x + dx, y: y + dy }))));
}

/** Areas choose in turn, so that neighbours share the room between them. */
export function layBerths(board: Board): Berths {
  const floor = new Set([...floorOf(board), ...annexesOf(board)]);
  const taken = areasOf(board).map((entry) => centre(entry.area));
  const areas = areasOf(board).map((entry) => ({
    entry,
    options: candidates(entry).filter((place) => offTheMap(floor, place)),
    chosen: [] as Point[],
  }));
  for (let round = 0; round < (board.terrain ? PER_OPEN_AREA : PER_AREA); round++) {
    for (const { entry, options, chosen } of areas) {
      const place = options.find((p) => taken.every((other) => distance(p, other) > PITCH - 4));
      if (place || round < PER_AREA) chosen.push(place ?? centre(entry.area));
      if (place) taken.push(place);
    }
  }
  return new Map(areas.map(({ entry, chosen }) => [entry.id, chosen]));
}

type Standing = Pick<Piece, "id" | "square" | "entry"> & Partial<Pick<Piece, "cover" | "squad">>;

/** Those who crowd each other shrink and stand apart, so that each can be seen and clicked. */
function onFloor(pieces: Standing[]): [string, Place][] {
  const spots = pieces.flatMap(({ id, square, cover }) =>
    square ? { id, fixed: Boolean(cover), ...onLine([square, cover ?? square]) } : [],
  );
  return spots.map((spot) => {
    const near = spots.filter((other) => distance(spot, other) < CROWDED);
    const heap = near.filter((other) => distance(spot, other) === 0);
    const [other] = near.filter((it) => !heap.includes(it));
    let { x, y } = spot;
    if (heap.length > 1) {
      const angle = (heap.indexOf(spot) / heap.length + 0.625) * 2 * Math.PI;
      [x, y] = [x + Math.cos(angle) * 32, y + Math.sin(angle) * 32];
    } else if (other && !spot.fixed) [x, y] = [x + (x - other.x) * 0.3, y + (y - other.y) * 0.3];
    const scale = heap.length > 1 ? 0.62 : other ? 0.76 : spot.fixed ? 0.9 : 1;
    return [spot.id, { x, y, scale }];
  });
}

/** Where each piece is drawn. One that waits to be placed is drawn nowhere. */
export function positions(
  pieces: Standing[],
  berths: Berths,
  landings: Landing[] = [],
): Map<string, Place> {
  const places = new Map([
    ...landings.flatMap((landing) => [...muster(landing, pieces).places]),
    ...onFloor(pieces),
  ]);
  const filled = new Map<string, number>();
  for (const { id, square, entry } of pieces) {
    if (square || !entry) continue;
    const count = filled.get(entry) ?? 0;
    const row = berths.get(entry) ?? [];
    const place = row[count % row.length];
    const fan = Math.floor(count / row.length) * FAN;
    filled.set(entry, count + 1);
    if (place) places.set(id, { x: place.x + fan, y: place.y + fan, scale: BERTH_SCALE });
  }
  return places;
}
