/** From a changed chart back to a document, with all that names its squares and zones in step. */

import { isSquare, type Point, shift } from "../../board/geometry";
import { isHulk, type MissionDocument, type Piece, withValue } from "../document";
import {
  areaIds,
  type Chart,
  copyOf,
  floorIn,
  isDoor,
  isFloor,
  isInWall,
  isLetter,
  isShaft,
  lettersIn,
  MARKS,
  markAt,
  resolve,
  reworded,
  squaresOnly,
} from "./chart";
import { drawLevels } from "./drawing";
import { below } from "./shapes";
import { withoutZone } from "./zones";

const MOST_SQUARES = 5000;

export type Written =
  { document: MissionDocument; origin: Point } | { refusal: "too-wide" | "too-much-floor" };

/** Drops what stood on, or pointed at, something that the edit took away. */
function prune(before: Chart, after: Chart, vanished: string[]): void {
  const kept = (words: string[], test: (chart: Chart, square: string) => boolean) =>
    words.filter((it) =>
      isLetter(it) ? !vanished.includes(it) : test(after, it) || !test(before, it),
    );
  after.pieces = after.pieces.flatMap((piece) => {
    const next = { ...piece };
    if (piece.at) next.at = kept(piece.at, isInWall(piece.kind) ? () => true : isFloor);
    if (piece.opens) next.opens = kept(piece.opens, isDoor);
    if (piece.seals) {
      next.seals = piece.seals.filter((it) => !isSquare(it) || markAt(after, it) === MARKS.entry);
    }
    if (piece.stops) {
      const stops = piece.stops.map((it) => ({ ...it, cabin: kept(it.cabin, isFloor) }));
      next.stops = stops.filter(({ cabin }) => cabin.length);
    }
    if (!next.opens?.length) delete next.opens;
    if (!next.seals?.length) delete next.seals;
    return (next.at ?? next.stops)?.length === 0 ? [] : next;
  });
  for (const [top, bottom] of after.bottoms) {
    if (!kept([bottom], isFloor).length) after.bottoms.delete(top);
  }
}

/** A ladder's or a pit's table, with `to` only where it is needed. */
function shaftTables(chart: Chart, piece: Piece): Piece[] {
  const { to, ...plain } = piece;
  const tops = resolve(chart, piece.at);
  const bottomOf = (top: string) => chart.bottoms.get(top) ?? below(top);
  if (to && resolve(chart, to).join(" ") === tops.map(bottomOf).join(" ")) return [piece];
  if (tops.every((top) => bottomOf(top) === below(top))) return [plain];
  // A table with `to` can hold no bottomless pit.
  const [linked, loose] = [true, false].map((has) =>
    tops.filter((top) => isFloor(chart, bottomOf(top)) === has),
  ) as [string[], string[]];
  if (!loose.length || !linked.length) return [{ ...plain, to: tops.map(bottomOf) }];
  return [
    { ...plain, at: linked, to: linked.map(bottomOf) },
    { ...plain, at: loose },
  ];
}

export function writeChart(before: Chart, changed: Chart): Written {
  const after = copyOf(changed);
  const count = floorIn(after).length;
  if (count > MOST_SQUARES && count > floorIn(before).length) return { refusal: "too-much-floor" };
  const left = lettersIn(after);
  const vanished = lettersIn(before).filter((it) => !left.includes(it));
  prune(before, after, vanished);
  const drawn = drawLevels(before, after);
  if (!drawn) return { refusal: "too-wide" };
  const { origin, levels } = drawn;
  if (!isHulk(after.document)) {
    return { origin, document: { ...after.document, plan: levels[0]?.plan ?? "" } };
  }

  const ids = areaIds(after);
  const local = squaresOnly((square) => shift(square, -origin.x, -origin.y));
  const tables = after.pieces
    .flatMap((piece) => (isShaft(piece.kind) ? shaftTables(after, piece) : piece))
    .map((it) => (it.seals ? { ...it, seals: it.seals.map((at) => ids.get(at) ?? at) } : it))
    .map((piece) => reworded(piece, local));
  let document = { ...after.document, level: levels };
  document = withValue(document, ["piece"], tables.length ? tables : undefined);
  after.airlocks.forEach((word, i) => {
    const stands = word && markAt(after, word) === MARKS.airlock;
    const id = word && isSquare(word) ? (stands ? ids.get(word) : undefined) : word;
    document = withValue(document, ["squad", i, "airlock"], id);
  });
  return { origin, document: vanished.reduce(withoutZone, document) };
}
