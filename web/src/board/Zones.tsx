import { ragged } from "../art/seeded";
import type { Board, View, Zone, ZoneRole } from "../view";
import { Emblem } from "./Emblem";
import {
  angleOf,
  annexesOf,
  areasOf,
  beside,
  boxAround,
  centre,
  distance,
  FACINGS,
  type Floor,
  middle,
  moveTo,
  nearestFirst,
  type Point,
  SIDE,
  shapeOf,
  squareAt,
  turned,
} from "./geometry";

export const EMBLEMS: Partial<Record<ZoneRole, string>> = {
  target: "goal",
  protect: "shield",
  wreck: "wreck",
  beacon: "beacon",
};

/** The zone's square nearest to its middle, which may itself be wall. */
export function heartOf(zone: Zone): Point {
  const mid = middle(boxAround(zone.squares));
  return nearestFirst(zone.squares, mid)[0] ?? mid;
}

/** An exit leads on from the passage that reaches it. */
export function exitAngle(floor: Floor, square: string): number {
  const from = FACINGS.find((way) => {
    const onward = turned(way, 2);
    return floor.has(beside(square, way)) && !floor.has(beside(square, onward));
  });
  return from ? angleOf(from) + 180 : 0;
}

export function scorch(square: string): string {
  const { x, y } = centre(square);
  return ragged(`char ${square}`, x, y, 52, 0.55, 20);
}

function Role({
  zone,
  role,
  floor,
  burnt,
}: {
  zone: Zone;
  role: ZoneRole;
  floor: Floor;
  burnt: boolean;
}) {
  const emblem = burnt ? "check" : EMBLEMS[role];
  return (
    <g class={`zone zone-${role}`} data-zone={zone.id} data-burnt={burnt || undefined}>
      <path class="zone-ground" d={shapeOf(zone.squares)} />
      {burnt && <path class="zone-char" d={zone.squares.map(scorch).join("")} />}
      {emblem && <Emblem name={emblem} at={heartOf(zone)} scale={3.6} />}
      {role === "exit" &&
        zone.squares.map((square) => (
          <g key={square} transform={moveTo(centre(square), exitAngle(floor, square))}>
            <path d="M-46-48v-48h92v48z" fill="var(--void)" />
            <circle cy="-70" r="110" fill="url(#glow-blip)" />
            <path class="exit-arrows" d="M-24 26 0 4l24 22M-24-8 0-30l24 22M-24-62 0-84l24 22" />
          </g>
        ))}
      {role === "no-flames" &&
        zone.squares
          .filter((_, i) => i % 2 === 1)
          .map((square) => (
            <g key={square} transform={moveTo(centre(square))} opacity="0.55">
              <Emblem name="flame" at={{ x: 0, y: 0 }} scale={1.6} />
              <path class="emblem" d="M-20 20 20-20" stroke-width="4" />
            </g>
          ))}
    </g>
  );
}

/** A place for a zone's name that hides no floor, as near to it as there is one. */
function signPlace(zone: Zone, board: Board, floor: Floor, width: number): Point {
  const { x, y, width: w, height: h } = boxAround(zone.squares);
  const reach = width / 2;
  const rows = [y - 68, y + h + 68];
  const places = [
    ...rows.map((row) => ({ x: x + w / 2, y: row })),
    ...[y + h / 2, y + 40, y + h - 40].flatMap((row) => [
      { x: x + w + 40 + reach, y: row },
      { x: x - 40 - reach, y: row },
    ]),
    ...rows.flatMap((row) => [-1, 1].map((way) => ({ x: x + w / 2 + way * (reach + 85), y: row }))),
    // A zone in the middle of a room has its sign beyond the room's wall.
    ...[1, 2, 3].flatMap((far) =>
      [0, -1, 1].flatMap((way) =>
        [y - 68 - far * SIDE, y + h + 68 + far * SIDE].map((row) => ({
          x: x + w / 2 + way * reach,
          y: row,
        })),
      ),
    ),
  ];
  const bounds = boxAround([...floor], 1.5 * SIDE);
  const annexes = new Set(annexesOf(board));
  const clear = (place: Point) => {
    if (place.x - reach < bounds.x || place.x + reach > bounds.x + bounds.width) return false;
    for (let dx = -reach; dx <= reach; dx += 20) {
      const point = { x: place.x + dx, y: place.y };
      if (floor.has(squareAt(point)) || annexes.has(squareAt(point))) return false;
      if (areasOf(board).some(({ area }) => distance(centre(area), point) < 130)) return false;
    }
    return true;
  };
  return places.find(clear) ?? { x: x + w / 2, y: y - 30 };
}

function Sign({
  text,
  zone,
  board,
  floor,
}: {
  text: string;
  zone: Zone;
  board: Board;
  floor: Floor;
}) {
  const width = text.length * 23 + 44;
  const role = zone.roles.find((role) => role !== "deploy") ?? "deploy";
  return (
    <g class={`zone zone-${role} sign`} transform={moveTo(signPlace(zone, board, floor, width))}>
      <rect x={-width / 2} y="-30" width={width} height="60" rx="6" />
      <text y="16" textLength={width - 36} lengthAdjust="spacingAndGlyphs">
        {text}
      </text>
    </g>
  );
}

interface Props {
  board: Board;
  floor: Floor;
  view: Pick<View, "phase" | "burnt">;
  label: (key: string) => string;
}

/** What the mission paints on the deck. */
export function Zones({ board, floor, view, label }: Props) {
  const shown = (role: ZoneRole) => role !== "deploy" || view.phase === "setup";
  return (
    <g>
      {board.zones.flatMap((zone) =>
        zone.roles
          .filter(shown)
          .map((role) => (
            <Role
              key={zone.id + role}
              zone={zone}
              role={role}
              floor={floor}
              burnt={role === "target" && (view.burnt ?? []).includes(zone.id)}
            />
          )),
      )}
      {board.ducts?.map(({ square, facing }) => (
        <g key={square + facing} class="duct" transform={moveTo(centre(square), angleOf(facing))}>
          <circle cy="-60" r="90" fill="url(#glow-cold)" />
          <path class="duct-pipe" d="M-50-88H50v44H-50z" />
          <path class="duct-flow" d="M-50-66H50" />
          <path class="duct-collar" d="M-50-93h10v54h-10zM40-93h10v54H40z" />
        </g>
      ))}
      {board.zones
        .filter((zone) => zone.name && zone.roles.some(shown))
        .map((zone) => (
          <Sign key={zone.id} text={label(zone.id)} zone={zone} board={board} floor={floor} />
        ))}
    </g>
  );
}
