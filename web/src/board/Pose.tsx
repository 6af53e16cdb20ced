import { Figure, Shapes, useLivery } from "../art/Figure";
import { pair } from "../art/part";
import type { Piece } from "../view";

const LEGS = pair([
  ["under", "M1 0h17l5 24-14 4z"],
  ["coat", "M6 21l18-4 7 24-17 5z"],
  ["iron", "M13 43l18-5 6 10-21 6z"],
]);

interface Props {
  piece: Piece;
  prone?: boolean | undefined;
}

/** A piece's figure, on its feet or flat on the floor. */
export function Pose({ piece, prone }: Props) {
  const liveryOf = useLivery();
  const { unit, squad, seat, weapons, gear, value } = piece;
  const model = { unit, squad, seat, weapons, gear };
  const figure = <Figure {...model} value={value} />;
  if (!prone || unit === "blip") return figure;
  return (
    <g transform="rotate(-28)">
      <g class={`figure ${liveryOf(model)}`}>
        <Shapes part={LEGS} />
      </g>
      <g transform="translate(0 -15) scale(0.7 0.8)">{figure}</g>
    </g>
  );
}
