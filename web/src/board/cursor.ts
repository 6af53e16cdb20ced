/** The keyboard's way around the board. */

import type { Board, Facing, Piece, Square } from "../view";
import {
  annexesOf,
  areasOf,
  centre,
  distance,
  floorOf,
  onLine,
  type Point,
  STEP,
} from "./geometry";
import { landingsOf, signOf } from "./landings";
import type { Mark, Spot } from "./types";

export interface Stop extends Point {
  key: string;
  spot: Spot;
}

export const edgeKey = (edge: readonly Square[]) => edge.join(" ");

/** Every square, entry area and marked cover line, and each piece that has no square to itself. */
export function stopsOf(
  board: Board,
  pieces: Piece[],
  places: Map<string, Point>,
  marks: Mark[] = [],
): Stop[] {
  const occupants = new Map<Square, string>();
  const apart: Stop[] = [];
  for (const { id, square, entry } of pieces) {
    const place = places.get(id);
    if (!place) continue;
    const { x, y } = place;
    if (square && distance(place, centre(square)) === 0) occupants.set(square, id);
    else if (square) apart.push({ key: id, spot: { square, piece: id }, x, y });
    else if (entry) apart.push({ key: id, spot: { entry, piece: id }, x, y });
  }
  return [
    ...[...floorOf(board), ...annexesOf(board)].map((square) => {
      const piece = occupants.get(square);
      return { key: square, spot: piece ? { square, piece } : { square }, ...centre(square) };
    }),
    ...areasOf(board).map(({ id, area }) => ({ key: id, spot: { entry: id }, ...centre(area) })),
    ...landingsOf(board).map((it) => ({ key: it.id, spot: { entry: it.id }, ...signOf(it) })),
    ...marks.flatMap(({ spot }) =>
      spot.edge ? { key: edgeKey(spot.edge), spot, ...onLine(spot.edge) } : [],
    ),
    ...apart,
  ];
}

/** The nearest stop that lies that way, across walls if need be, preferring a straight line. */
export function nextStop(stops: Stop[], from: Stop, way: Facing): Stop {
  let best = from;
  let least = Number.POSITIVE_INFINITY;
  for (const stop of stops) {
    const [dx, dy] = [stop.x - from.x, stop.y - from.y];
    const ahead = dx * STEP[way].x + dy * STEP[way].y;
    const aside = Math.abs(dx * STEP[way].y - dy * STEP[way].x);
    const cost = ahead + 3 * aside;
    if (ahead > 0 && aside <= ahead && cost < least) [best, least] = [stop, cost];
  }
  return best;
}
