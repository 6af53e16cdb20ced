import { useContext } from "preact/hooks";
import { seeded } from "../art/seeded";
import type { Square } from "../view";
import { centre, moveTo, shapeOf } from "./geometry";
import { LayoutContext } from "./layout";

const TONGUES = [
  "M0 6C-24 6-22-16-13-28q1 8 5 10C-12-36 2-44-2-64 12-48 8-38 14-28 24-12 20 6 0 6z",
  "M0 6C-20 6-20-12-10-26S-8-48 4-62C0-46 12-40 9-24q6-4 6-14C26-16 20 6 0 6z",
];

/** Where the tongues stand in a square, from the back to the front. */
const ROWS = [
  [-12, [-26, 4, 30]],
  [16, [-30, -6, 22]],
  [44, [-22, 4, 30]],
] as const;

function Flame({ square, charged }: { square: Square; charged: boolean }) {
  const { named } = useContext(LayoutContext);
  const random = seeded(`flame ${square}`);
  const jitter = () => Math.round(random() * 16 - 8);
  return (
    <g
      data-flame={named(square)}
      data-charged={charged || undefined}
      transform={moveTo(centre(square))}
    >
      <circle r="115" fill={charged ? "url(#glow-psi)" : "url(#glow-fire)"} opacity="0.75" />
      {ROWS.map(([y, xs]) => (
        <g key={y} transform={`translate(0 ${y})`}>
          <g class="tongue" style={{ animationDelay: `${-Math.floor(random() * 9) / 9}s` }}>
            {xs.map((x) => {
              const size = 0.55 + random() * 0.55;
              const width = random() < 0.5 ? size : -size;
              return (
                <path
                  key={x}
                  d={TONGUES[Math.floor(random() * TONGUES.length)]}
                  fill={charged ? "url(#tongue-psi)" : "url(#tongue)"}
                  transform={`translate(${x + jitter()} ${jitter()}) scale(${width} ${size})`}
                />
              );
            })}
          </g>
        </g>
      ))}
    </g>
  );
}

export function Flames({ squares, charged = [] }: { squares: Square[]; charged?: Square[] }) {
  return (
    <g>
      <path class="burning" d={shapeOf(squares.filter((it) => !charged.includes(it)))} />
      {charged.length > 0 && <path class="burning burning-charged" d={shapeOf(charged)} />}
      {squares
        .toSorted((a, b) => centre(a).y - centre(b).y)
        .map((square) => (
          <Flame key={square} square={square} charged={charged.includes(square)} />
        ))}
    </g>
  );
}
