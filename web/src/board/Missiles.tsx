/** What flies from one point to another: shots, grenades and beams. */

import { FOEHAMMER } from "../art/blades";
import { Shapes } from "../art/Figure";
import { seeded } from "../art/seeded";
import { bearing, distance, moveTo, type Point, polyline } from "./geometry";
import { Burst, Shards } from "./Sparks";

interface Flight {
  seed: string;
  from: Point;
  to: Point;
  hit: boolean;
}

export function Shot({ seed, from, to, hit }: Flight) {
  const range = distance(from, to);
  const wide = hit ? 0 : seeded(seed)() < 0.5 ? 44 : -44;
  return (
    <g transform={moveTo(from, bearing(from, to))}>
      <g transform="translate(29 -52)">
        <g class="fx-muzzle">
          <circle r="150" fill="url(#glow-fire)" />
          <path d="M0 4-24-12l14-3-6-24 11 9L0-64l6 34 11-9-6 24 14 3z" fill="var(--fire-core)" />
        </g>
      </g>
      <path class="fx-tracer" pathLength="100" d={`M25-54L${wide - 8} ${-range}`} />
      <path class="fx-tracer fx-second" pathLength="100" d={`M34-54L${wide + 8} ${-range}`} />
      <g class="fx-late" transform={`translate(${wide} ${-range})`}>
        {hit && <Burst seed={seed} r={52} />}
        <g transform={hit ? undefined : "scale(0.55)"}>
          <Shards seed={seed} fill={hit ? "--fire-core" : "--steel-lit"} />
        </g>
      </g>
    </g>
  );
}

/** The Foehammer spins to its target, and back. */
export function Throw({ seed, from, to, hit }: Flight) {
  return (
    <>
      <g transform={moveTo(from, bearing(from, to))}>
        <g class="fx-hammer" style={{ "--range": `${-distance(from, to)}px` }}>
          <g class="figure" transform="translate(-32 44)">
            <Shapes part={FOEHAMMER.slice(1, -1)} />
          </g>
        </g>
      </g>
      <g class="fx-late" transform={moveTo(to)}>
        {hit && <circle class="fx-ring" r="80" stroke="var(--move)" />}
        <Shards seed={seed} fill="--ice" />
      </g>
    </>
  );
}

/** A fleshborer's living rounds. */
export function Spit({ seed, from, to }: Flight) {
  return (
    <>
      <path
        class="fx-tracer"
        style={{ stroke: "var(--toxin)" }}
        pathLength="100"
        d={polyline([from, to])}
      />
      <g class="fx-late" transform={`${moveTo(to)} scale(0.7)`}>
        <Shards seed={seed} fill="--toxin" />
      </g>
    </>
  );
}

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
