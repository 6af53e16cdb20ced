/** What a skirmish adds to the deck: entry zones, partitions, consoles and relics. */

import { box } from "../art/part";
import { ragged, seeded } from "../art/seeded";
import { type SkirmishView, TEAMS } from "../skirmish/view";
import type { Board, Piece, Seat, Square, View } from "../view";
import { between } from "./flesh";
import { bearing, cell, centre, type Floor, moveTo, type Point, shapeOf } from "./geometry";
import { heartOf } from "./Zones";

/** Red is round and blue is square, wherever a team is named. */
export function TeamShape({ team, r }: { team: Seat; r: number }) {
  return <rect x={-r} y={-r} width={2 * r} height={2 * r} rx={team === "red" ? r : r / 8} />;
}

export function Relic() {
  return (
    <g class="relic">
      <circle r="80" fill="url(#glow-fire)" opacity="0.6" />
      <path class="relic-rays" d="M0-44v88M-44 0h88M-28-28l56 56M28-28l-56 56" />
      <path class="relic-case" d="M-13-30h26l11 15v30L13 30h-26l-11-15v-30z" />
      <path class="relic-gem" d="M0-19 13 0 0 19-13 0z" />
    </g>
  );
}

const CRACKS = "M-12-46-2-24-16-8 4 6-6 24 8 46M-16-8-34-2-44 10M4 6l20-8 8 12 14-4M-2-24l18-6";

export function Partition({ square, standing }: { square: Square; standing: boolean }) {
  const random = seeded(square);
  const near = () => Math.round((random() - 0.5) * 76);
  return (
    <g
      data-partition={square}
      data-state={standing ? "standing" : "broken"}
      transform={moveTo(centre(square), Math.floor(random() * 4) * 90)}
    >
      {standing ? (
        <>
          <path class="partition" d={box(-50, -50, 100, 100)} />
          <path class="partition-panel" d={box(-37, -37, 74, 74)} />
          <path class="partition-gleam" d={CRACKS} transform="translate(2.5 2.5)" />
          <path class="partition-crack" d={CRACKS} />
        </>
      ) : (
        <>
          <circle r="64" fill="url(#glow-soot)" opacity="0.75" />
          {[17, 14, 12, 10, 8, 7, 5].map((r) => (
            <path
              key={r}
              class="partition-rubble"
              d={ragged(square + r, near(), near(), r, 0.3, 6)}
            />
          ))}
        </>
      )}
    </g>
  );
}

/** Its lamps are at the foot of the square, where a figure standing on it hides least. */
function Console({ square, teams }: { square: Square; teams: Seat[] }) {
  return (
    <g data-console={square} data-teams={teams.join(" ")} transform={moveTo(centre(square))}>
      <circle r="110" fill="url(#glow-blip)" opacity="0.7" />
      <path class="door-post" d="M-38-44h76l8 8v72l-8 8h-76l-8-8v-72z" />
      <path class="wall-screen" d={box(-36, -35, 72, 40)} />
      <path class="console-trace" d="M-31-13h14l7-15 10 26 8-17 5 6h18" />
      {TEAMS.map((team, i) => (
        <g
          key={team}
          class={`team-${team} console-lamp`}
          data-lit={teams.includes(team) || undefined}
          transform={`translate(${i ? 27 : -27} 31)`}
        >
          <TeamShape team={team} r={18} />
          {teams.includes(team) && <path d="M-9 0l7 7L10-7" />}
        </g>
      ))}
    </g>
  );
}

export function Outposts({ board, now }: { board: Board; now: SkirmishView }) {
  return (
    <g>
      {board.zones.map((zone) => {
        const team = TEAMS.find((it) => (now.zones[it] ?? it) === zone.id);
        return (
          <g key={zone.id} class={`outpost team-${team ?? "none"}`} data-zone={zone.id}>
            <path class="zone-ground" d={shapeOf(zone.squares)} />
            <g class="outpost-sign" transform={moveTo(heartOf(zone))}>
              {team && <TeamShape team={team} r={38} />}
              {zone.id.length === 1 && <text y="21">{zone.id}</text>}
            </g>
          </g>
        );
      })}
      {board.skirmish?.partitions.map((square) => (
        <Partition key={square} square={square} standing={now.partitions.includes(square)} />
      ))}
      {now.objective === "breakthrough" &&
        now.unplaced > 0 &&
        board.skirmish?.objectives.map((square) => (
          // They matter only to the first blips, which must go in their rooms.
          <path
            key={square}
            class="objective-square"
            data-objective={square}
            d="M0-40 32 0 0 40-32 0z"
            transform={moveTo(centre(square))}
          />
        ))}
      {now.area.length > 0 && <path class="template" data-template d={shapeOf(now.area)} />}
      {Object.entries(now.consoles).map(([square, teams]) => (
        <Console key={square} square={square} teams={teams} />
      ))}
    </g>
  );
}

/** Drawn over the figures: one under somebody's feet moves to a corner of the square. */
export function Relics({ squares, pieces }: { squares: Square[]; pieces: Piece[] }) {
  return (
    <g>
      {squares.map((square, i) => {
        const { x, y } = centre(square);
        const heaped = squares.slice(0, i).filter((it) => it === square).length * 24;
        const trodden = pieces.some((piece) => piece.square === square);
        const at = trodden ? { x: x + 32 - heaped, y: y - 32 } : { x: x + heaped, y };
        return (
          <g key={i} data-relic={square} transform={`${moveTo(at)} scale(${trodden ? 0.55 : 1})`}>
            <Relic />
          </g>
        );
      })}
    </g>
  );
}

/** The pairs of engaged pieces, one of them an enemy, that touch with no corner between them. */
export function contacts(view: View, floor: Floor): [Square, Square][] {
  const engaged = view.pieces.filter(({ markers }) => markers.includes("engaged"));
  const squares = (enemy: boolean) =>
    engaged.flatMap(({ seat, square }) => (square && (seat === "enemy") === enemy ? square : []));
  const open = (square: Square) =>
    floor.has(square) &&
    view.doors[square] !== "closed" &&
    !view.skirmish?.partitions.includes(square);
  const touch = (a: Point, b: Point) =>
    Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1 &&
    open(`${a.x},${b.y}`) &&
    open(`${b.x},${a.y}`);
  return squares(false).flatMap((from) =>
    squares(true).flatMap((to): [Square, Square][] =>
      touch(cell(from), cell(to)) ? [[from, to]] : [],
    ),
  );
}

/** Crossed blades between each pair. */
export function Engagements({ view, floor }: { view: View; floor: Floor }) {
  return (
    <g>
      {contacts(view, floor).map(([from, to]) => {
        const [a, b] = [centre(from), centre(to)];
        return (
          <g key={from + to} class="engagement" data-engaged transform={moveTo(between(a, b))}>
            <path class="engagement-bar" d="M0-30v60" transform={`rotate(${bearing(a, b)})`} />
            <circle r="16" />
            <path d="M-8-8 8 8M8-8-8 8M2 8l6-6M-8 2l6 6" />
          </g>
        );
      })}
    </g>
  );
}
