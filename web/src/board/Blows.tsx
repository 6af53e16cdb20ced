/** What happens to one piece: a blow, its death, a teleport. */

import { ragged } from "../art/seeded";
import type { Piece } from "../view";
import { angleOf, bearing, moveTo, type Point } from "./geometry";
import { Pose } from "./Pose";
import { Shards } from "./Sparks";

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
}

export function Death({ seed, alien, piece }: DeathProps) {
  const fill = alien ? "--ichor" : "--danger";
  return (
    <>
      <path class="fx-splat" d={ragged(seed, 0, 0, 58, 0.6, 22)} fill={`var(${fill})`} />
      {piece && (
        <g transform={`rotate(${angleOf(piece.facing ?? "north")})`}>
          <g class="fx-fall">
            <Pose piece={piece} />
          </g>
        </g>
      )}
      <circle class="fx-ring" r="70" stroke={`var(${fill})`} />
      <Shards seed={seed} fill={alien ? "--bone" : "--steel-lit"} count={12} />
    </>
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
