/** The effects of the later editions' weapons and powers. */

import { FOEHAMMER } from "../art/blades";
import { Shapes } from "../art/Figure";
import { ragged, seeded } from "../art/seeded";
import type { Square } from "../view";
import { bearing, centre, distance, moveTo, type Point, polyline } from "./geometry";
import { Billow, Splash } from "./Missiles";
import { Burst, Shards } from "./Sparks";

/** A forked bolt from above, onto the origin. */
export function Bolt({ seed }: { seed: string }) {
  const random = seeded(seed);
  const line = polyline(
    [-150, -115, -80, -40, 0].map((y) => ({ x: y && Math.round(random() * 70 - 35), y })),
  );
  return (
    <>
      <circle class="fx-burst" r="110" fill="url(#glow-psi)" />
      <path class="fx-cut fx-psychic" pathLength="100" d={line} />
      <path class="fx-cut" pathLength="100" d={line} />
    </>
  );
}

function Plasma({ seed }: { seed: string }) {
  return (
    <g class="fx-burst">
      <circle r="130" fill="url(#glow-psi)" />
      <path d={ragged(seed, 0, 0, 62, 0.2, 20)} fill="var(--move)" opacity="0.85" />
      <circle r="32" fill="var(--focus)" />
    </g>
  );
}

function Gust({ seed }: { seed: string }) {
  return (
    <g transform={`rotate(${Math.round(seeded(seed)() * 360)})`}>
      <path
        class="fx-cut fx-frost"
        pathLength="100"
        d="M-58 10A54 54 0 1 1 8 44 34 34 0 1 1 22-12 17 17 0 1 1-4 8"
      />
      <Shards seed={seed} fill="--ice" count={6} />
    </g>
  );
}

const shrapnel =
  (r: number) =>
  ({ seed }: { seed: string }) => (
    <>
      <Burst seed={seed} r={r} />
      <Shards seed={seed} fill="--steel-lit" />
    </>
  );

/** By the event's cause: what each square shows, and the colour of what flies there, if anything. */
const BLASTS = {
  "plasma-cannon": { Strike: Plasma, trail: "--move" },
  "cyclone-frag": { Strike: shrapnel(52), trail: "--steel-lit" },
  "grenade-launcher": { Strike: shrapnel(30), trail: "--hazard" },
  burst: { Strike: shrapnel(70), trail: null },
  "storm-section": { Strike: Bolt, trail: null },
  splash: { Strike: Splash, trail: null },
  smoke: { Strike: Billow, trail: null },
  hurricane: { Strike: Gust, trail: null },
};

export function Blast({
  cause,
  squares,
  from,
}: {
  cause: string;
  squares: Square[];
  from: Point | undefined;
}) {
  const { Strike, trail } = BLASTS[cause as keyof typeof BLASTS] ?? BLASTS.burst;
  const nearest =
    from && squares.map(centre).sort((a, b) => distance(a, from) - distance(b, from))[0];
  return (
    <>
      {trail && from && nearest && (
        <path
          class="fx-tracer"
          style={{ stroke: `var(${trail})`, strokeWidth: 20 }}
          pathLength="100"
          d={polyline([from, nearest])}
        />
      )}
      {squares.map((square) => (
        <g key={square} class="fx-late" transform={moveTo(centre(square))}>
          <Strike seed={square} />
        </g>
      ))}
    </>
  );
}

/** The Foehammer spins to its target, and back. */
export function Throw({
  seed,
  from,
  to,
  hit,
}: {
  seed: string;
  from: Point;
  to: Point;
  hit: boolean;
}) {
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
export function Spit({ seed, from, to }: { seed: string; from: Point; to: Point }) {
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
