/** The effects of grenades, beams and teleports. */

import { ragged } from "../art/seeded";
import type { Square } from "../view";
import { blob } from "./flesh";
import { centre, distance, moveTo, type Point, polyline } from "./geometry";
import { Shards } from "./Sparks";

export function Grenade() {
  return (
    <g class="grenade">
      <circle r="62" fill="url(#glow-alarm)" />
      <ellipse rx="16" ry="20" />
      <path d="M-14-7h28M-14 7h28M0-19v38M-6-24H9" />
    </g>
  );
}

/** It rises and falls on its way, and leaves a ring where it lands. */
export function Lob({ from, to }: { from: Point; to: Point }) {
  const way = { "--dx": `${from.x - to.x}px`, "--dy": `${from.y - to.y}px` };
  return (
    <g transform={moveTo(to)}>
      <g class="fx-lob" style={way}>
        <Grenade />
      </g>
    </g>
  );
}

/** A lance of light, whole at once. */
export function Beam({
  from,
  to,
  colour,
  width,
}: {
  from: Point;
  to: Point;
  colour: string;
  width: number;
}) {
  const d = polyline([from, to]);
  const stroke = (stroke: string, share: number, strokeOpacity = 1) => (
    <path
      class="fx-cut"
      pathLength="100"
      d={d}
      style={{ stroke, strokeOpacity, strokeWidth: width * share }}
    />
  );
  return (
    <>
      {stroke(`var(${colour})`, 2, 0.3)}
      {stroke(`var(${colour})`, 1)}
      {stroke("var(--focus)", 0.35)}
    </>
  );
}

export function Strip({ from, squares }: { from: Point; squares: Square[] }) {
  const [to = from] = squares.map(centre).sort((a, b) => distance(b, from) - distance(a, from));
  return (
    <>
      {squares.map((square) => (
        <g key={square} class="fx-late" transform={moveTo(centre(square))}>
          <circle class="fx-burst" r="100" fill="url(#glow-psi)" />
        </g>
      ))}
      <Beam from={from} to={to} colour="--move" width={40} />
    </>
  );
}

export function Splash({ seed }: { seed: string }) {
  return (
    <>
      <path class="fx-splat" d={ragged(seed, 0, 0, 58, 0.55, 22)} fill="var(--toxin)" />
      <Shards seed={seed} fill="--toxin" />
    </>
  );
}

export function Billow({ seed }: { seed: string }) {
  return (
    <g class="fx-burst">
      <circle r="130" fill="url(#glow-smoke)" />
      <path d={blob(seed, { x: 0, y: 0 }, 50, 9)} fill="var(--text)" opacity="0.4" />
    </g>
  );
}

export function Warp({ at }: { at: Point }) {
  return (
    <g transform={moveTo(at)}>
      <circle class="fx-burst" r="150" fill="url(#glow-psi)" />
      <circle class="fx-ring" r="90" stroke="var(--psi)" />
      <circle class="fx-ring fx-second" r="56" stroke="var(--ice)" />
      <Shards seed={`${at.x},${at.y}`} fill="--ice" count={12} />
    </g>
  );
}
