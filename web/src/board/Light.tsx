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
        opacity={view.phase === "setup" ? 0.36 : 0.57}
      />
      <clipPath id="deck-lit">
        <path d={shapeOf(lit)} />
      </clipPath>
      <g clip-path="url(#deck-lit)" fill="url(#glow-lamp)">
        {lamps.map((square) => (
          <circle key={square} transform={moveTo(centre(square))} r="520" opacity="0.45" />
        ))}
      </g>
    </g>
  );
}
