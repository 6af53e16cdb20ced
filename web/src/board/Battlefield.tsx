/** What lies on the floor of a crusade battle, and what hangs over it. */

import { MarkerArt } from "../art/cards/MarkerArt";
import { seeded } from "../art/seeded";
import type { Battle } from "../crusade/view";
import type { Square } from "../view";
import { blob } from "./flesh";
import { boxAround, centre, middle, moveTo, SIDE } from "./geometry";

const SWIRL = [0, 72, 144, 216, 288];

function TeleportCell({ square }: { square: Square }) {
  return (
    <g class="teleport" data-cell={square} transform={moveTo(centre(square))}>
      <circle r="100" fill="url(#glow-psi)" opacity="0.7" />
      <path class="teleport-lip" d={blob(square, { x: 0, y: 0 }, 46, 11)} />
      <circle class="teleport-pit" r="34" />
      {SWIRL.map((turn) => (
        <path key={turn} class="teleport-swirl" transform={`rotate(${turn})`} d="M0-31Q20-14 4-3" />
      ))}
      <circle class="teleport-pulse" r="20" />
    </g>
  );
}

export function Battlefield({ battle: { marker, cells } }: { battle: Battle }) {
  const box = boxAround(marker?.squares ?? []);
  return (
    <g>
      {cells.map((square) => (
        <TeleportCell key={square} square={square} />
      ))}
      {marker && marker.squares.length > 0 && (
        <g
          class="objective"
          data-objective={marker.card}
          data-wrecked={marker.wrecked || undefined}
          transform={`${moveTo(middle(box))} scale(${box.width / SIDE})`}
        >
          <circle
            r="95"
            fill={marker.wrecked ? "url(#glow-soot)" : "url(#glow-fire)"}
            opacity="0.5"
          />
          <rect x="-48" y="-48" width="96" height="96" rx="14" />
          <MarkerArt card={marker.card} wrecked={marker.wrecked} />
        </g>
      )}
    </g>
  );
}

/** Thin enough to show who stands in it. */
export function Smoke({ squares }: { squares: Square[] }) {
  const layer = (name: string, r: number, stray: number) =>
    squares
      .map((square) => {
        const [{ x, y }, random] = [centre(square), seeded(name + square)];
        const at = { x: x + (random() - 0.5) * stray, y: y + (random() - 0.5) * stray };
        return blob(name + square, at, r, 9);
      })
      .join("");
  return (
    <g class="smoke" data-smoke={squares.length || undefined}>
      {squares.map((square) => (
        <circle key={square} class="smoke-bank" transform={moveTo(centre(square))} r="115" />
      ))}
      <path class="smoke-puff" d={layer("puff", 44, 40)} />
      <path class="smoke-puff" d={layer("curl", 28, 80)} />
      <path
        class="smoke-wisp"
        d={squares
          .map(centre)
          .map(({ x, y }) => `M${x - 32} ${y + 18}h40a15 15 0 1 0-14-20`)
          .join("")}
      />
    </g>
  );
}
