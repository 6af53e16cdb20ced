import type { Board, Square, View } from "../view";
import { featuresOf, fixturesOf } from "./features";

interface Props {
  board: Board;
  view: View;
  square: Square | undefined;
  label: (key: string) => string;
}

/** Names the terrain and the objects on the square that is pointed at. */
export function Caption({ board, view, square, label }: Props) {
  if (!square) return null;
  const { terrain } = board;
  const things =
    terrain && view.terrain ? featuresOf(terrain, view.terrain) : fixturesOf(board, view);
  const keys = [
    ...(view.objects ?? [])
      .filter((it) => it.square === square && it.state !== "destroyed")
      .map(({ id }) => id),
    ...things.flatMap(([at, thing]) => (at === square ? `terrain-${thing}` : [])),
  ];
  return keys.length ? (
    <p class="board-caption" role="status">
      {[...new Set(keys)].map(label).join(" · ")}
    </p>
  ) : null;
}
