import { Shapes } from "../Figure";
import { disc } from "../part";

/** An objective from above, centred on the origin of a box 100 wide: scale it by 2 for 2 by 2 squares. */
export function MarkerArt({ card, wrecked = false }: { card: string; wrecked?: boolean }) {
  return (
    <g class="figure" data-card={card}>
      <Shapes part={[[wrecked ? "iron" : "ichor", disc(0, 0, 44)]]} />
    </g>
  );
}
