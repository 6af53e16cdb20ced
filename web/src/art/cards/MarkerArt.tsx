import { Shapes } from "../Figure";
import { ORGANS, wrecked as wreck } from "./organs";

/** An objective from above, centred on the origin of a box 100 wide: scale it by 2 for 2 by 2 squares. */
export function MarkerArt({ card, wrecked = false }: { card: string; wrecked?: boolean }) {
  // A card of the players' own making gets the plainest organ.
  const organ = (Object.hasOwn(ORGANS, card) ? ORGANS[card] : ORGANS["dermal-sphincter"]) ?? [];
  return (
    <g class="figure" style={{ strokeWidth: 1.1 }} data-card={card}>
      <Shapes part={wrecked ? wreck(card, organ) : organ} />
    </g>
  );
}
