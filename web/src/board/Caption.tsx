import type { Board, Square, View } from "../view";
import { featuresOf } from "./features";

interface Props {
  board: Board;
  view: View;
  square: Square | undefined;
  label: (key: string) => string;
}

/** Names the terrain and the objects on the square that is pointed at. */
export function Caption({ board: { terrain }, view, square, label }: Props) {
  if (!square || !terrain || !view.terrain) return null;
  const keys = [
    ...(view.objects ?? [])
      .filter((it) => it.square === square && it.state !== "destroyed")
      .map(({ id }) => id),
    ...featuresOf(terrain, view.terrain).flatMap(([at, thing]) =>
      at === square ? `terrain-${thing}` : [],
    ),
  ];
  return keys.length ? (
    <p class="board-caption" role="status">
      {keys.map(label).join(" · ")}
    </p>
  ) : null;
}
