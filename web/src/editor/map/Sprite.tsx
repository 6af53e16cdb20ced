import { memo } from "preact/compat";
import { Figure, Shapes } from "../../art/Figure";
import { consolePart, PUMP, rubble } from "../../art/fixtures";
import { OBJECTS } from "../../art/objects";
import { moved, type Part } from "../../art/part";
import { angleOf, centre, moveTo } from "../../board/geometry";
import { PARTS, pumpsOf } from "../../board/Terrain";
import { ALIENS } from "./pieces";
import type { Plot } from "./plot";
import { patches } from "./shapes";

const OTHERS: Record<string, Part | undefined> = {
  ...PARTS,
  ...Object.fromEntries(Object.entries(OBJECTS).map(([kind, it]) => [kind, moved(it, 0, 0, 1.2)])),
  console: consolePart(false),
  pump: moved(PUMP, 0, 0, 0.5),
};

/** A piece in the game's own art, one square large, about the origin. `seed` varies rubble. */
export function Sprite({ kind, seed = "" }: { kind: string; seed?: string }) {
  if (ALIENS.includes(kind)) return <Figure unit={kind} squad={null} rules="modern" />;
  if (kind === "objective") return <path class="plan-objective" d="M0-42 34 0 0 42-34 0z" />;
  const part = kind === "rubble" ? rubble(seed) : OTHERS[kind];
  return part ? (
    <g class="figure fixture">
      <Shapes part={part} />
    </g>
  ) : null;
}

export function Sprites({ plot }: { plot: Plot }) {
  return (
    <g>
      {pumpsOf(plot.pumps).map((at) => (
        <g key={`${at.x},${at.y}`} data-feature="pump" transform={`${moveTo(at)} scale(2)`}>
          <Sprite kind="pump" />
        </g>
      ))}
      {plot.features.map(({ kind, square, facing = "north" }) => (
        <g
          key={kind + square}
          data-feature={kind}
          transform={moveTo(centre(square), angleOf(facing))}
        >
          <Sprite kind={kind} seed={square} />
        </g>
      ))}
    </g>
  );
}

/** The letter of each part of each zone, in the corner of its first square. */
export const ZoneLetters = memo(({ plot }: { plot: Plot }) => (
  <g>
    {plot.board.zones.flatMap(({ id, squares, roles }) =>
      patches(squares).map(([first = ""]) => (
        <g
          key={first}
          class={`plan-letter zone zone-${roles[0] ?? "plain"}`}
          transform={`${moveTo(centre(first))} translate(-10 -8) scale(1.2)`}
        >
          <rect x="-50" y="-50" width="56" height="60" rx="6" />
          <text x="-22" y="-1">
            {id}
          </text>
        </g>
      )),
    )}
  </g>
));
