import { box, disc, repeat } from "../art/part";

const corners = (at: number, r: number) =>
  repeat(4, (i) => disc(i % 2 ? at : -at, i < 2 ? at : -at, r));

const octagon = (r: number, cut: number) =>
  `M${cut - r} ${-r}H${r - cut}l${cut} ${cut}V${r - cut}l${-cut} ${cut}H${cut - r}l${-cut} ${-cut}V${cut - r}z`;

/** Floor plates are shadows and highlights only: the section beneath gives the colour. */
const PLATES: Record<string, { cut: string; sunk?: string; raised?: string }> = {
  grate: {
    sunk: box(-29, -42, 58, 84),
    cut: repeat(14, (i) => box(i % 2 ? 2 : -25, -38 + (i >> 1) * 11.5, 23, 6.5)),
    raised: repeat(7, (i) => box(-25, -31.5 + i * 11.5, 50, 1.4)),
  },
  tread: {
    sunk: box(-33, -42, 66, 84),
    cut: box(-34, -42, 2, 84) + box(32, -42, 2, 84),
    raised: repeat(20, (i) => {
      const [x, y] = [-23 + (i % 4) * 15.3, -32 + (i >> 2) * 16];
      return (i + (i >> 2)) % 2
        ? `M${x - 5} ${y - 3}l2-2 8 8-2 2z`
        : `M${x + 5} ${y - 3}l-2-2-8 8 2 2z`;
    }),
  },
  mesh: {
    sunk: octagon(35, 8),
    cut: repeat(25, (i) => box(-28 + (i % 5) * 12, -28 + Math.floor(i / 5) * 12, 8, 8)),
  },
  channel: {
    sunk: box(-19, -48, 38, 96),
    cut: repeat(3, (i) => box(-19 + i * 17, -48, 4, 96)),
    raised: box(-12, -48, 4, 96) + box(5, -48, 4, 96) + box(-23, -5, 46, 10),
  },
  junction: {
    sunk: octagon(38, 20),
    cut: repeat(5, (i) => box(i % 4 ? -25 : -15, -25 + i * 11, i % 4 ? 50 : 30, 6)),
  },
  slab: { cut: "", sunk: "M-30-48h60L48-30v60L30 48h-60L-48 30v-60z", raised: octagon(31, 12) },
  quarters: {
    cut: box(-0.8, -48, 1.6, 96) + box(-48, -0.8, 96, 1.6),
    sunk: box(-48, -48, 48, 48) + box(0, 0, 48, 48),
  },
  hatch: {
    sunk: disc(0, 0, 40),
    cut: repeat(8, (i) => {
      const at = (r: number, turn: number) => {
        const angle = ((i + turn) * Math.PI) / 4;
        return `${(r * Math.cos(angle)).toFixed(1)} ${(r * Math.sin(angle)).toFixed(1)}`;
      };
      return `M${at(13, 0.2)}L${at(34, 0.15)}L${at(34, 0.85)}L${at(13, 0.8)}z`;
    }),
    raised: disc(0, 0, 8),
  },
};

function Glow({ id, colour, strength }: { id: string; colour: string; strength: number }) {
  return (
    <radialGradient id={id}>
      <stop stop-color={`var(${colour})`} stop-opacity={strength} />
      <stop offset="0.45" stop-color={`var(${colour})`} stop-opacity={strength * 0.42} />
      <stop offset="1" stop-color={`var(${colour})`} stop-opacity="0" />
    </radialGradient>
  );
}

/** What every layer of the board refers to by id. Gradients stand in for filters, which are slow. */
export function Defs() {
  return (
    <defs>
      {Object.entries(PLATES).map(([name, { cut, sunk, raised }]) => (
        <g key={name} id={`plate-${name}`}>
          <path d={sunk} fill="#000" opacity="0.24" />
          <path d={cut} fill="#000" opacity="0.62" />
          <path d={raised} fill="#fff" opacity="0.18" />
          <path d={corners(41, 2.4)} fill="#000" opacity="0.45" />
        </g>
      ))}
      <pattern
        id="hazard"
        width="22"
        height="22"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <path d={box(0, 0, 22, 22)} fill="var(--hazard)" />
        <path d={box(0, 0, 10, 22)} fill="var(--ink)" />
      </pattern>
      <clipPath id="doorway">
        <path d={box(-50, -50, 100, 100)} />
      </clipPath>
      <linearGradient id="tongue" x1="0" y1="1" x2="0" y2="0">
        <stop stop-color="var(--fire-core)" stop-opacity="0" />
        <stop offset="0.22" stop-color="var(--fire-core)" />
        <stop offset="0.5" stop-color="var(--accent)" />
        <stop offset="0.75" stop-color="var(--fire)" stop-opacity="0.9" />
        <stop offset="1" stop-color="var(--ember)" stop-opacity="0.7" />
      </linearGradient>
      <linearGradient id="tongue-psi" x1="0" y1="1" x2="0" y2="0">
        <stop stop-color="var(--focus)" stop-opacity="0" />
        <stop offset="0.22" stop-color="var(--focus)" />
        <stop offset="0.55" stop-color="var(--move)" />
        <stop offset="1" stop-color="var(--psi)" stop-opacity="0.8" />
      </linearGradient>
      <radialGradient id="lip" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="54">
        <stop offset="0.05" stop-color="var(--tissue)" />
        <stop offset="0.35" stop-color="var(--muscle)" />
        <stop offset="0.68" stop-color="color-mix(in srgb, var(--membrane), var(--blood))" />
        <stop offset="1" stop-color="var(--muscle)" />
      </radialGradient>
      <pattern id="vacuum" width="100" height="100" patternUnits="userSpaceOnUse">
        <path d={box(0, 0, 100, 100)} fill="var(--psi)" opacity="0.2" />
        <path
          class="vacuum-frost"
          d="M22 14v20M13 19l18 10M13 29l18-10M58 80l26-12M66 88l16-7M70 26h.1M28 72h.1"
        />
      </pattern>
      <Glow id="glow-psi" colour="--psi" strength={0.9} />
      <Glow id="glow-lamp" colour="--lamp" strength={1} />
      <Glow id="glow-fire" colour="--fire" strength={0.85} />
      <Glow id="glow-blip" colour="--blip" strength={0.55} />
      <Glow id="glow-cold" colour="--move" strength={0.3} />
      <Glow id="glow-brood" colour="--ichor" strength={0.6} />
      <Glow id="glow-alarm" colour="--danger" strength={0.6} />
      <Glow id="glow-rust" colour="--rust" strength={0.7} />
      <Glow id="glow-smoke" colour="--steel-lit" strength={1} />
      <Glow id="glow-gland" colour="--glow" strength={0.32} />
      <Glow id="glow-muscle" colour="--muscle" strength={0.85} />
      <Glow id="glow-soot" colour="--ink" strength={1} />
    </defs>
  );
}
