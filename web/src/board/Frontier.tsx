/** Where the known board ends, and how it changes as a battle goes on. */

import { useMemo, useRef } from "preact/hooks";
import type { HiveBoard } from "../crusade/view";
import type { Board, Facing, Square } from "../view";
import { fleshOf, isLiving } from "./flesh";
import {
  angleOf,
  beside,
  cell,
  centre,
  type Floor,
  floorOf,
  moveTo,
  SIDE,
  shapeOf,
} from "./geometry";

/** The side of its tile that a square is on, if it is on one. */
function sideOf({ tiles }: HiveBoard, square: Square): Facing | undefined {
  for (const { corner, width, height } of tiles) {
    const [x, y] = [cell(square).x - cell(corner).x, cell(square).y - cell(corner).y];
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    if (y === 0 || y === height - 1) return y ? "south" : "north";
    if (x === 0 || x === width - 1) return x ? "east" : "west";
  }
  return undefined;
}

/** The doors and corridor mouths that lead off the known board, and which way. */
export function frontierOf(board: Board): Map<Square, Facing> {
  const { hive } = board;
  if (!hive) return new Map();
  const floor = floorOf(board);
  const exits = hive.landings.flatMap(({ exits }) => exits);
  return new Map(
    (hive.kit === "sections" ? board.doors : hive.mouths).flatMap((square) => {
      const way = sideOf(hive, square);
      return way &&
        !sideOf(hive, beside(square, way)) &&
        !floor.has(beside(square, way)) &&
        !exits.includes(square)
        ? [[square, way] as const]
        : [];
    }),
  );
}

/** A stretch of passage that fades into the dark, beyond each way out. */
export function Frontier({ board }: { board: Board }) {
  const living = isLiving(board);
  // A mouth is not floor until somebody has looked: the dark begins on it.
  const floor = floorOf(board);
  return (
    <g class={living ? "beyond beyond-living" : "beyond"}>
      {["floor", "wall"].map((part) => (
        <linearGradient key={part} id={`beyond-${part}`} x1="0" y1="1" x2="0" y2="0">
          <stop stop-color={`var(--${part})`} />
          <stop offset="0.55" stop-color={`var(--${part})`} stop-opacity="0.25" />
          <stop offset="1" stop-color={`var(--${part})`} stop-opacity="0" />
        </linearGradient>
      ))}
      {[...frontierOf(board)].map(([square, way]) => (
        <g
          key={square}
          transform={`${moveTo(centre(square), angleOf(way))} translate(0 ${floor.has(square) ? 0 : SIDE})`}
        >
          <ellipse cy="-170" rx="120" ry="130" fill="url(#glow-soot)" />
          <path fill="var(--void)" d={living ? "M-40-40v-70h80v70z" : "M-50-46v-54H50v54z"} />
          <path
            fill="url(#beyond-floor)"
            d={living ? "M-42-30Q-56-120-34-220h68Q56-120 42-30z" : "M-50-46v-170H50v170z"}
          />
          <path
            fill="url(#beyond-wall)"
            d={
              living
                ? "M-42-30Q-56-120-34-220h-9Q-66-120-52-30zM42-30Q56-120 34-220h9Q66-120 52-30z"
                : "M-56-46v-170h6v170zM50-46v-170h6v170z"
            }
          />
          <path class="beyond-steps" d="M-15-92 0-106l15 14M-11-128 0-138l11 10" />
        </g>
      ))}
    </g>
  );
}

/** New floor comes out of the dark, and a dead end closes up. `scene` changes with each battle. */
export function Growth({ floor, living, scene }: { floor: Floor; living: boolean; scene: string }) {
  const last = useRef({ floor, scene, count: 0 });
  return useMemo(() => {
    const before = last.current.scene === scene ? last.current.floor : new Set<Square>();
    last.current = { floor, scene, count: last.current.count + 1 };
    const found = new Set([...floor].filter((square) => !before.has(square)));
    return (
      <g key={last.current.count} class={living ? "growth growth-living" : "growth"}>
        <path class="growth-veil" d={living ? fleshOf(found) : shapeOf(found)} />
        {[...before]
          .filter((square) => !floor.has(square))
          .map((square) => (
            <g key={square} transform={moveTo(centre(square))}>
              <circle class="growth-scar" r="52" />
            </g>
          ))}
      </g>
    );
  }, [floor, scene]);
}
