import { useMemo } from "preact/hooks";
import { isTrooper } from "../play/pieces";
import type { View } from "../view";
import { fleshOf } from "./flesh";
import { type Box, boxAround, cell, centre, type Floor, moveTo, shapeOf } from "./geometry";

const LAMP = 600;

/**
 * An all but invisible sheet under scattered shapes. Without it Chromium gives each cluster a layer
 * of its own, and a large map pans at a few frames a second.
 */
export const Backing = ({ box }: { box: Box }) => (
  <rect {...box} fill="#000" fill-opacity="0.004" />
);

interface Props {
  floor: Floor;
  view: View;
  living: boolean;
  gloom: number;
}

/** Dims what no Marine sees, and lets their lamps warm the rest. */
export function Light({ floor, view, living, gloom }: Props) {
  const whole = useMemo(() => (living ? fleshOf(floor) : ""), [floor, living]);
  const troopers = view.pieces.filter(isTrooper);
  const lamps = troopers.flatMap(({ square }) => square ?? []);
  const lit = new Set([...view.seen, ...lamps, ...troopers.flatMap(({ cover }) => cover ?? [])]);
  const shape = living ? fleshOf(lit) : shapeOf(lit);
  // In a crowd, one lamp does for all who stand close together.
  const block = (square: string) => `${cell(square).x >> 2},${cell(square).y >> 2}`;
  const shown =
    lamps.length > 12 ? [...new Map(lamps.map((it) => [block(it), it])).values()] : lamps;
  return (
    <g>
      <path
        class={living ? "gloom gloom-living" : "gloom"}
        d={living ? whole + shape : shapeOf([...floor].filter((it) => !lit.has(it)))}
        opacity={view.phase === "setup" ? 0.28 : gloom}
      />
      <clipPath id="deck-lit">
        <path d={shape} />
      </clipPath>
      {/* Faded as a group, so that many lamps together cannot bleach the floor. */}
      <g clip-path="url(#deck-lit)" fill="url(#glow-lamp)" opacity="0.2">
        <Backing box={boxAround([...floor], LAMP)} />
        {[...new Set(shown)].map((square) => (
          <circle key={square} transform={moveTo(centre(square))} r={LAMP} />
        ))}
      </g>
    </g>
  );
}
