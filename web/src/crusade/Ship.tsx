/** The hive ship in section, behind the display and the network: bands of tissue, from the hull in. */

import { useMemo } from "preact/hooks";
import { seeded } from "../art/seeded";
import { blob, vein } from "../board/flesh";
import "./bands.css";

const WIDTH = 1200;
const HEIGHT = 200;

export type Layer = "core" | "perimeter" | "flesh" | "void";

function draw(seed: string, layer: Layer) {
  const random = seeded(seed);
  const some = <T,>(count: number, make: (x: number, y: number, index: number) => T) =>
    Array.from({ length: count }, (_, i) =>
      make(((i + random()) / count) * WIDTH, random() * HEIGHT, i),
    );
  if (layer === "void") {
    const stars = some(70, (x, y) => `M${Math.round(x)} ${Math.round(y)}h.1`);
    return <path class="band-stars" d={stars.join("")} />;
  }
  const sacs = some(26, (x, y, i) => blob(`${seed}${i}`, { x, y }, 12 + random() * 30));
  const veins = some(9, (x, _, i) =>
    vein(`${seed}${i}`, { x, y: i % 2 ? 0 : HEIGHT }, (i % 2 ? 1.57 : -1.57) + random() - 0.5, 70),
  );
  return (
    <>
      <path class="ship-sacs" d={sacs.join("")} />
      {[5, 3, 1.5].map((width, depth) => (
        <path
          key={width}
          class="ship-veins"
          stroke-width={width}
          d={veins.map((it) => it[depth]).join("")}
        />
      ))}
    </>
  );
}

/** Overlapping plates along a band's lower edge: a rib, or with spines the hull. */
function plates(spined: boolean): string {
  const step = 40;
  return Array.from({ length: WIDTH / step }, (_, i) => {
    const [x, drop] = [i * step, spined ? 30 + (i % 3) * 4 : 17];
    const tip = spined ? `Q${x + 34} 24 ${x + 14} ${drop}Q${x + 18} 20` : `Q${x + 20} ${drop + 4}`;
    return `M${x - 3} 4Q${x + 20} -4 ${x + 43} 4L${x + 40} 11${tip} ${x} 11z`;
  }).join("");
}

interface Props {
  layer: Layer;
  /** The grid rows that it lies behind. */
  rows: string;
  name?: string;
  edge?: "rib" | "hull";
}

export function Band({ layer, rows, name, edge }: Props) {
  const art = useMemo(() => draw(`${layer} ${rows}`, layer), [layer, rows]);
  return (
    <div class="band" data-layer={layer} style={{ gridRow: rows }}>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        {art}
      </svg>
      {edge && (
        <svg
          class="band-edge"
          data-edge={edge}
          viewBox={`0 0 ${WIDTH} 40`}
          preserveAspectRatio="xMidYMin slice"
          aria-hidden="true"
        >
          <path d={plates(edge === "hull")} />
        </svg>
      )}
      {name && <span class="band-name eyebrow">{name}</span>}
    </div>
  );
}
