/** The effects that every rule set has: shots, blows, deaths and flames. */

import { ragged, seeded } from "../art/seeded";
import type { Piece } from "../view";
import { angleOf, bearing, centre, distance, moveTo, type Point } from "./geometry";
import { Pose } from "./Pose";
import { Burst, Shards } from "./Sparks";

export function Shot({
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

export function Assault({
  seed,
  from,
  to,
  claws,
}: {
  seed: string;
  from: Point;
  to: Point;
  claws: boolean;
}) {
  const cuts = claws
    ? ["M-46-26Q-4-12 22 42", "M-32-42Q12-26 38 28", "M-12-50Q28-34 50 8"]
    : ["M-52 24Q0-52 52 4"];
  return (
    <g transform={moveTo(to, bearing(from, to))}>
      {cuts.map((d) => (
        <path key={d} class={claws ? "fx-cut" : "fx-cut fx-powered"} pathLength="100" d={d} />
      ))}
      <g class="fx-late" transform="translate(0 30) scale(0.7)">
        <Shards seed={seed} fill="--fire-core" />
      </g>
    </g>
  );
}

interface DeathProps {
  seed: string;
  alien: boolean;
  piece: Piece | undefined;
  chaos: boolean | undefined;
}

export function Death({ seed, alien, piece, chaos }: DeathProps) {
  const fill = alien ? "--ichor" : "--danger";
  return (
    <>
      <path class="fx-splat" d={ragged(seed, 0, 0, 58, 0.6, 22)} fill={`var(${fill})`} />
      {piece && (
        <g transform={`rotate(${angleOf(piece.facing ?? "north")})`}>
          <g class="fx-fall">
            <Pose piece={piece} chaos={chaos} />
          </g>
        </g>
      )}
      <circle class="fx-ring" r="70" stroke={`var(${fill})`} />
      <Shards seed={seed} fill={alien ? "--bone" : "--steel-lit"} count={12} />
    </>
  );
}

export function Firestorm({ squares, from }: { squares: string[]; from: Point | undefined }) {
  const points = squares.map(centre);
  const nearest = from && points.toSorted((a, b) => distance(a, from) - distance(b, from))[0];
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
      {squares.map((square) => (
        <g key={square} class="fx-late" transform={moveTo(centre(square))}>
          <Burst seed={square} r={70} />
        </g>
      ))}
    </>
  );
}
