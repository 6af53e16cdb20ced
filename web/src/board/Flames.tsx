import { ragged, seeded } from "../art/seeded";
import type { Square } from "../view";
import { centre, moveTo, shapeOf } from "./geometry";

const TONGUE =
  "M0 0C-22 0-24-20-15-32q1 8 6 9C-13-40-2-46 1-60 6-46 20-40 17-24q4-2 5-8C28-14 18 0 0 0z";

/** Where the tongues stand in a square, back to front, and their sizes. */
const TONGUES = [
  [-22, 2, 0.85],
  [22, 6, 0.95],
  [-2, 42, 1.2],
] as const;

function Flame({ square }: { square: Square }) {
  const random = seeded(`flame ${square}`);
  return (
    <g data-flame={square} transform={moveTo(centre(square))}>
      <circle r="105" fill="url(#glow-fire)" />
      <path class="embers" d={ragged(square, 0, 8, 46, 0.4)} />
      {TONGUES.map(([x, y, size]) => (
        <g
          key={x}
          transform={`translate(${x + random() * 14 - 7} ${y}) scale(${random() < 0.5 ? size : -size} ${size})`}
        >
          <g class="tongue" style={{ animationDelay: `${-random().toFixed(2)}s` }}>
            <path d={TONGUE} fill="var(--danger)" />
            <path d={TONGUE} fill="var(--accent)" transform="scale(0.8)" />
            <path d={TONGUE} fill="var(--fire-core)" transform="scale(-0.48 0.48)" />
          </g>
        </g>
      ))}
    </g>
  );
}

export function Flames({ squares }: { squares: Square[] }) {
  return (
    <g>
      <path class="burning" d={shapeOf(squares)} />
      {squares.map((square) => (
        <Flame key={square} square={square} />
      ))}
    </g>
  );
}
