import { useContext } from "preact/hooks";
import { Shapes } from "../art/Figure";
import * as art from "../art/fixtures";
import type { Part } from "../art/part";
import type { Board, Terrain as Laid, Square, TerrainState } from "../view";
import { Emblem } from "./Emblem";
import { featuresOf } from "./features";
import { angleOf, centre, moveTo, type Point, shapeOf, shift } from "./geometry";
import { LayoutContext } from "./layout";
import { Cabin, Dock } from "./Transport";

/** The things that fill one square and have no facing. */
export const PARTS: Record<string, Part> = {
  ladder: art.LADDER_TOP,
  "ladder-below": art.LADDER_FOOT,
  pit: art.PIT,
  "pit-below": art.UNDER_PIT,
  "pit-bottomless": art.BOTTOMLESS_PIT,
  breach: art.BREACH,
  crate: art.CRATE,
  tank: art.TANK,
  "tank-wrecked": art.WRECKED_TANK,
  control: art.CONTROL,
  "control-wrecked": art.WRECKED_CONTROL,
  field: art.FIELD,
};

function Fixture({ part, at, angle }: { part: Part; at: Point; angle?: number }) {
  return (
    <g class="figure fixture" transform={moveTo(at, angle)}>
      <Shapes part={part} />
    </g>
  );
}

/** The middle of each pump, which is a block of two squares by two. */
export function pumpsOf(squares: Square[]): Point[] {
  const left = new Set(squares);
  const inOrder = [...left].sort((a, b) => centre(a).y - centre(b).y || centre(a).x - centre(b).x);
  return inOrder.flatMap((square) => {
    if (!left.has(square)) return [];
    for (const other of [shift(square, 1, 0), shift(square, 0, 1), shift(square, 1, 1)])
      left.delete(other);
    return { x: centre(square).x + 50, y: centre(square).y + 50 };
  });
}

function Barrier({ square }: { square: Square }) {
  return (
    <g class="barrier" transform={moveTo(centre(square))}>
      <circle r="85" fill="url(#glow-psi)" />
      <path d="M0-52l46 26v52L0 52l-46-26v-52z" />
      <path d="M0-26l23 13v26L0 26l-23-13v-26zM0-52v26M0 52V26M46-26 23-13M46 26 23 13M-46-26l23 13M-46 26l23-13" />
    </g>
  );
}

/** The later editions' pieces, as they stand now. */
export function Terrain({
  board,
  terrain,
  now,
}: {
  board: Board;
  terrain: Laid;
  now: TerrainState;
}) {
  const { named } = useContext(LayoutContext);
  const pumps = Object.keys(terrain.scenery).filter((it) => terrain.scenery[it] === "pump");
  const absent = (squares: Square[]) => squares.some((square) => now.absent.includes(square));
  return (
    <g>
      <path class="vacuum" d={shapeOf(now.vacuum)} />
      {terrain.docks.map((dock) => (
        <Dock key={dock.squares[0]} dock={dock} empty={absent(dock.squares)} />
      ))}
      {terrain.lifts.flatMap(({ turbo, stops }, i) =>
        stops.map((stop) => (
          <Cabin
            key={stop.gate}
            {...stop}
            turbo={turbo}
            away={absent(stop.cabin)}
            wrecked={now.lifts[i]?.wrecked ?? false}
          />
        )),
      )}
      {featuresOf(terrain, now).map(([square, thing]) => {
        const part = thing === "rubble" ? art.rubble(square) : PARTS[thing];
        return (
          <g key={square + thing} data-terrain={thing} data-at={named(square)}>
            {part && <Fixture part={part} at={centre(square)} />}
            {thing === "barrier" && <Barrier square={square} />}
          </g>
        );
      })}
      {pumpsOf(pumps).map((at) => (
        <Fixture key={`${at.x},${at.y}`} part={art.PUMP} at={at} />
      ))}
      {terrain.consoles.map(({ square, facing }) => {
        const used = now.consoles_used.includes(square);
        return (
          <g key={square} style={{ color: "var(--ink)" }}>
            {!used && (
              <circle
                transform={moveTo(centre(square))}
                r="110"
                fill="url(#glow-fire)"
                opacity="0.5"
              />
            )}
            <Fixture part={art.consolePart(used)} at={centre(square)} angle={angleOf(facing)} />
            <Emblem name={used ? "check" : "auto"} at={centre(square)} scale={1.35} />
          </g>
        );
      })}
      {board.entries
        .filter(({ id }) => now.sealed.includes(id))
        .map(({ id, area, facing }) => (
          <Fixture key={id} part={art.SEAL} at={centre(area)} angle={angleOf(facing)} />
        ))}
    </g>
  );
}
