import type { View } from "../view";
import { centre, type Floor, moveTo, shapeOf } from "./geometry";

/** Dims what no Marine sees, and lets their lamps warm the rest. */
export function Light({ floor, view }: { floor: Floor; view: View }) {
  const lamps = view.pieces.flatMap(({ squad, square }) =>
    squad !== null && square ? square : [],
  );
  const lit = new Set([...view.seen, ...lamps]);
  return (
    <g>
      <path
        class="gloom"
        d={shapeOf([...floor].filter((square) => !lit.has(square)))}
        opacity={view.phase === "setup" ? 0.28 : 0.52}
      />
      <clipPath id="deck-lit">
        <path d={shapeOf(lit)} />
      </clipPath>
      {/* Faded as a group, so that many lamps together cannot bleach the floor. */}
      <g clip-path="url(#deck-lit)" fill="url(#glow-lamp)" opacity="0.2">
        {lamps.map((square) => (
          <circle key={square} transform={moveTo(centre(square))} r="600" />
        ))}
      </g>
    </g>
  );
}
