/** What strikes whole squares: bursts, flames, smoke and storms. */

import type { ComponentType } from "preact";
import { ragged, seeded } from "../art/seeded";
import type { Square } from "../view";
import { blob } from "./flesh";
import { bearing, centre, distance, moveTo, nearestFirst, type Point, polyline } from "./geometry";
import { Beam } from "./Missiles";
import { Burst, Shards } from "./Sparks";

interface Area {
  squares: Square[];
  from: Point | undefined;
}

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

function Splash({ seed }: { seed: string }) {
  return (
    <>
      <path class="fx-splat" d={ragged(seed, 0, 0, 58, 0.55, 22)} fill="var(--toxin)" />
      <Shards seed={seed} fill="--toxin" />
    </>
  );
}

function Billow({ seed }: { seed: string }) {
  return (
    <g class="fx-burst">
      <circle r="130" fill="url(#glow-smoke)" />
      <path d={blob(seed, { x: 0, y: 0 }, 50, 9)} fill="var(--text)" opacity="0.4" />
    </g>
  );
}

const Blaze = ({ seed }: { seed: string }) => <Burst seed={seed} r={70} />;
const Flash = () => <circle class="fx-burst" r="100" fill="url(#glow-psi)" />;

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

function Struck({
  squares,
  Strike,
}: {
  squares: Square[];
  Strike: ComponentType<{ seed: string }>;
}) {
  return (
    <>
      {squares.map((square) => (
        <g key={square} class="fx-late" transform={moveTo(centre(square))}>
          <Strike seed={square} />
        </g>
      ))}
    </>
  );
}

export function Blast({ cause, squares, from }: Area & { cause: string }) {
  const { Strike, trail } = BLASTS[cause as keyof typeof BLASTS] ?? BLASTS.burst;
  const nearest = from && nearestFirst(squares, from)[0];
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
      <Struck squares={squares} Strike={Strike} />
    </>
  );
}

export function Firestorm({ squares, from }: Area) {
  const nearest = from && nearestFirst(squares, from)[0];
  return (
    <>
      {from && nearest && (
        <g transform={`${moveTo(from, bearing(from, nearest))} translate(20 -50)`}>
          <g class="fx-jet">
            <g transform={`scale(1 ${distance(from, nearest) / 100})`}>
              <path d="M0 0Q-70-90-20-100 40-100 0 0z" fill="var(--fire)" />
              <path d="M0 0Q-40-75-16-88 16-85 0 0z" fill="var(--fire-core)" />
            </g>
          </g>
        </g>
      )}
      <Struck squares={squares} Strike={Blaze} />
    </>
  );
}

export function Strip({ from, squares }: { from: Point; squares: Square[] }) {
  const [to = from] = squares.map(centre).sort((a, b) => distance(b, from) - distance(a, from));
  return (
    <>
      <Struck squares={squares} Strike={Flash} />
      <Beam from={from} to={to} colour="--move" width={40} />
    </>
  );
}
