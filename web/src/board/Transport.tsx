/** The ways in and around that are not corridors: ducts, controlled areas, torpedoes and lifts. */

import { box, repeat } from "../art/part";
import type { Entry, Square, Terrain } from "../view";
import type { Berths } from "./berths";
import { Emblem } from "./Emblem";
import { angleOf, bearing, boxAround, centre, middle, moveTo, polyline, shapeOf } from "./geometry";
import { scorch } from "./Zones";

/** A tube over the walls, with a grille where it opens on each access square. */
export function Duct({ squares }: { squares: Square[] }) {
  const points = squares.map(centre);
  const tiles = points.slice(1, -1);
  const mouths = [points, points.toReversed()].flatMap(([access, tile]) =>
    access && tile
      ? { x: (access.x + tile.x) / 2, y: (access.y + tile.y) / 2, angle: bearing(access, tile) }
      : [],
  );
  const line = polyline([...mouths.slice(0, 1), ...tiles, ...mouths.slice(1)]);
  return (
    <g class="vent">
      <path class="vent-edge" d={line} />
      <path class="vent-wall" d={line} />
      <path class="vent-bore" d={line} />
      <path class="vent-ribs" d={line} />
      {tiles.map((at) => (
        <rect
          key={`${at.x},${at.y}`}
          class="vent-tile"
          x={at.x - 22}
          y={at.y - 22}
          width="44"
          height="44"
          rx="8"
        />
      ))}
      {mouths.map((mouth) => (
        <g key={`${mouth.x},${mouth.y}`} transform={moveTo(mouth, mouth.angle)}>
          <path class="vent-mouth" d={box(-44, -14, 88, 28)} />
          <path fill="var(--ink)" d={repeat(6, (i) => box(-36 + i * 13, -9, 7, 18))} />
        </g>
      ))}
    </g>
  );
}

/** A clean, lit bay where Marines wait, unlike the aliens' torn holes. */
export function Airlock({ airlock, berths }: { airlock: Entry; berths: Berths }) {
  const at = centre(airlock.area);
  const bay = [at, ...(berths.get(airlock.id)?.slice(0, 5) ?? [])]
    .map(({ x, y }) => box(x - 42, y - 42, 84, 84))
    .join("");
  return (
    <g>
      <path class="bay-edge" d={bay} />
      <path class="bay-rim" d={bay} />
      <path class="bay" d={bay} />
      <path
        class="bay-sill"
        d={box(-50, -64, 100, 18)}
        transform={moveTo(at, angleOf(airlock.facing))}
      />
    </g>
  );
}

/** Drawn nose to the north, around the ramp's square. */
const TORPEDO = "M-50 30-76 80v440l22 50H54l22-50V80L50 30z";
const FINS = "M-76 420l-26 50v110l48-20zM76 420l26 50v110l-48-20z";

export function Dock({ dock, empty }: { dock: Terrain["docks"][number]; empty: boolean }) {
  const ramp = centre(dock.squares[0] ?? "0,0");
  return (
    <g class="torpedo">
      <g transform={moveTo(ramp, angleOf(dock.facing))}>
        {empty ? (
          <>
            <path class="dock-outline" d={TORPEDO} />
            <path class="bay-sill" d={box(-50, -52, 100, 16)} />
          </>
        ) : (
          <>
            <path class="torpedo-trim" d={`${FINS}M-50-62l-24 50v92h148v-92L50-62v92H-50z`} />
            <path class="torpedo-hull" d={TORPEDO} />
            <path class="torpedo-trim" d={repeat(3, (i) => box(-80, 138 + i * 150, 160, 24))} />
            <path class="torpedo-floor" d={repeat(6, (i) => box(-48, -50 + i * 100, 96, 100))} />
            {dock.squares.map((square, i) => (
              <use key={square} href={i ? "#plate-grate" : "#plate-tread"} y={i * 100} />
            ))}
          </>
        )}
      </g>
      {empty && (
        <g class="dock-number" transform={moveTo(ramp)}>
          <circle r="32" />
          <text y="17">{dock.number}</text>
        </g>
      )}
    </g>
  );
}

interface CabinProps {
  cabin: Square[];
  gate: Square;
  turbo: boolean;
  away: boolean;
  wrecked: boolean;
}

/** A lift's platform at one of its stops, or the empty shaft while it is at the other. */
export function Cabin({ cabin, gate, turbo, away, wrecked }: CabinProps) {
  const bounds = boxAround(cabin);
  const { x, y, width, height } = bounds;
  const at = middle(bounds);
  const icon = turbo ? "run-turbo-lift" : "ride-lift";
  return (
    <g class={away ? "cabin cabin-away" : "cabin"}>
      <path class="cabin-floor" d={shapeOf(cabin)} />
      {away && (
        <path
          class="cabin-girders"
          d={`M${x} ${y}l${width} ${height}m0 ${-height}l${-width} ${height}`}
        />
      )}
      {wrecked &&
        !away &&
        cabin.map((square) => <path key={square} class="zone-char" d={scorch(square)} />)}
      <path class="cabin-rim" d={shapeOf(cabin)} />
      <g class={wrecked ? "cabin-wrecked" : undefined}>
        <Emblem name={wrecked ? "wreck" : icon} at={at} scale={cabin.length > 1 ? 4 : 2.8} />
      </g>
      {turbo && (
        <g transform={moveTo(centre(gate))}>
          <rect class="cabin-landing" x="-38" y="-38" width="76" height="76" rx="10" />
        </g>
      )}
    </g>
  );
}
