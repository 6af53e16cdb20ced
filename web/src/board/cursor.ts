/** The keyboard's way around the board. */

import type { Board, Facing, Piece } from "../view";
import { annexesOf, areasOf, centre, type Point, STEP } from "./geometry";
import type { Spot } from "./types";

export interface Stop extends Point {
  key: string;
  spot: Spot;
}

/** Every square, entry area and waiting piece. */
export function stopsOf(board: Board, pieces: Piece[], places: Map<string, Point>): Stop[] {
  const occupants = new Map(pieces.map((piece) => [piece.square, piece.id]));
  return [
    ...[...board.sections.flat(), ...annexesOf(board)].map((square) => {
      const piece = occupants.get(square);
      return { key: square, spot: piece ? { square, piece } : { square }, ...centre(square) };
    }),
    ...areasOf(board).map(({ id, area }) => ({ key: id, spot: { entry: id }, ...centre(area) })),
    ...pieces.flatMap(({ id, entry }) => {
      const place = places.get(id);
      return entry && place ? [{ key: id, spot: { entry, piece: id }, ...place }] : [];
    }),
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
