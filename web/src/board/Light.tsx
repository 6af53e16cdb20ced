import type { View } from "../view";
import { centre, type Floor, moveTo, shapeOf } from "./geometry";

/** Dims what no Marine sees, and lets their lamps warm the rest. */
export function Light({ floor, view }: { floor: Floor; view: View }) {
  const lamps = view.pieces.flatMap(({ squad, square }) =>
    squad !== null && square ? square : [],
  );
  const lit = new Set([...view.seen, ...lamps]);
  const shape = shapeOf(lit);
  return (
    <g>
      <path
        class="gloom"
        d={shapeOf([...floor].filter((square) => !lit.has(square)))}
        opacity={view.phase === "setup" ? 0.3 : 0.52}
      />
      <path class="lit" d={shape} />
      <clipPath id="deck-lit">
        <path d={shape} />
      </clipPath>
      <g clip-path="url(#deck-lit)" fill="url(#glow-lamp)">
        {lamps.map((square) => (
          <circle key={square} transform={moveTo(centre(square))} r="420" opacity="0.6" />
        ))}
      </g>
    </g>
  );
}
