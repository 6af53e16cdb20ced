import { ragged, seeded } from "../art/seeded";

/** Fragments that fly apart from the origin. */
export function Shards({ seed, fill, count = 9 }: { seed: string; fill: string; count?: number }) {
  const random = seeded(seed);
  return (
    <g fill={`var(${fill})`}>
      {Array.from({ length: count }, (_, i) => (i + random()) * (360 / count)).map((angle) => (
        <g key={angle} transform={`rotate(${angle}) scale(${0.6 + random() * 0.7})`}>
          <path class="fx-shard" d="M0-22l5 14-5 8-5-8z" />
        </g>
      ))}
    </g>
  );
}

export function Burst({ seed, r }: { seed: string; r: number }) {
  return (
    <g class="fx-burst">
      <circle r={r * 2.2} fill="url(#glow-fire)" />
      <path d={ragged(seed, 0, 0, r, 0.65, 18)} fill="var(--accent)" />
      <path d={ragged(`${seed} core`, 0, 0, r * 0.6, 0.5)} fill="var(--fire-core)" />
    </g>
  );
}
