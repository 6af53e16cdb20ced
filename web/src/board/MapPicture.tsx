import type { ComponentChildren } from "preact";
import { box, disc } from "../art/part";
import { TEAMS } from "../skirmish/view";
import type { Board, Terrain } from "../view";
import { Emblem } from "./Emblem";
import { isLiving } from "./flesh";
import "./picture.css";
import { fleshOf } from "./flesh";
import {
  angleOf,
  arc,
  areasOf,
  boundsOf,
  centre,
  enclosing,
  floorOf,
  inRoom,
  moveTo,
  passage,
  polyline,
  shapeOf,
} from "./geometry";
import { HivePlot } from "./HivePlot";
import { frameOf, linksOf } from "./Levels";
import { fromLanding, landingsOf } from "./landings";
import { FRAME, layOut } from "./layout";
import { EMBLEMS, exitAngle, heartOf } from "./Zones";

/** Width to height, of the cards and briefings that show a map. */
const ASPECT = 1.15;

function TerrainPlot({
  terrain: { ducts, docks, scenery, consoles, shafts },
}: {
  terrain: Terrain;
}) {
  const lines = (runs: string[][]) => runs.map((run) => polyline(run.map(centre))).join("");
  const things = [...Object.keys(scenery), ...consoles.map(({ square }) => square)].map(centre);
  const pits = shafts.filter(({ bottom }) => !bottom).map(({ top }) => centre(top));
  return (
    <>
      <path class="plot-vent" d={lines(ducts)} />
      <path class="plot-dock" d={lines(docks.map(({ squares }) => squares))} />
      <path class="plot-thing" d={things.map(({ x, y }) => box(x - 36, y - 36, 72, 72)).join("")} />
      <path class="plot-pit" d={pits.map(({ x, y }) => disc(x, y, 40)).join("")} />
    </>
  );
}

/** A mission's map as a plain scanner plot, cheap enough to show many at once. */
export function MapPicture(props: { board: Board; aspect?: number; children?: ComponentChildren }) {
  if (!props.board.sections.length) return <HivePlot />;
  const { levels, laid } = layOut(props.board, props.aspect ?? ASPECT);
  const { board, links } = laid({ board: props.board, links: linksOf(props.board.terrain) });
  const floor = floorOf(board);
  const ways = landingsOf(board).flatMap((landing) =>
    landing.ramps.map((x) => ({ ...landing, at: fromLanding(landing, { x, y: 110 }) })),
  );
  const { x, y, width, height } = enclosing(
    boundsOf(board, levels.length ? FRAME + 110 : 70),
    ways.map(({ at }) => at),
    150,
  );
  const living = isLiving(board);
  const shape = living ? fleshOf(floor) : shapeOf(floor);
  const spots = (squares: string[] | undefined, draw: (x: number, y: number) => string) =>
    squares
      ?.map(centre)
      .map((it) => draw(it.x, it.y))
      .join("");
  const rooms = board.skirmish?.rooms.flat() ?? [...floor].filter((it) => inRoom(floor, it));
  const grid = [...floor].map(centre).map((c) => box(c.x - 50, c.y - 50, 100, 100));
  return (
    <svg
      class={living ? "plot plot-living" : "plot"}
      viewBox={`${x} ${y} ${width} ${height}`}
      aria-hidden="true"
    >
      {levels.map(({ number, box }) => (
        <g key={number} class="plot-level">
          <rect {...frameOf(box)} rx="40" />
          <text x={box.x - FRAME} y={box.y - FRAME + 92}>
            {number}
          </text>
        </g>
      ))}
      <path class="plot-halo" d={shape} />
      <path class="plot-floor" d={shape} />
      {!living && <path class="plot-room" d={shapeOf(rooms)} />}
      {board.terrain && <TerrainPlot terrain={board.terrain} />}
      {board.zones.flatMap((zone, i) =>
        zone.roles.map((role) => (
          <path
            key={zone.id + role}
            class={`plot-zone plot-${board.skirmish ? TEAMS[i] : role}`}
            d={shapeOf(zone.squares)}
          />
        )),
      )}
      <path class="plot-grid" d={grid.join("")} />
      {board.zones.map((zone) => (
        <g key={zone.id} class="plot-emblem">
          {zone.roles.map(
            (role) =>
              role !== "wreck" &&
              EMBLEMS[role] && (
                <Emblem key={role} name={EMBLEMS[role]} at={heartOf(zone)} scale={9} />
              ),
          )}
          {zone.roles.includes("exit") &&
            zone.squares.map((square) => (
              <path
                key={square}
                class="plot-way-out"
                d="M-70-30 0-120l70 90z"
                transform={moveTo(centre(square), exitAngle(floor, square))}
              />
            ))}
        </g>
      ))}
      {links.map(({ colour, ends }) => {
        const [from, to] = ends.map(({ at }) => centre(at));
        return (
          from &&
          to && (
            <g key={ends[0]?.at} style={{ color: colour }}>
              <path class="plot-link" d={arc(from, to)} />
              <path fill="currentColor" d={disc(from.x, from.y, 62) + disc(to.x, to.y, 62)} />
            </g>
          )
        );
      })}
      {board.doors.map((square) => (
        <path
          key={square}
          class="plot-door"
          d={box(-66, -18, 132, 36)}
          transform={moveTo(centre(square), passage(floor, square) === "east-west" ? 90 : 0)}
        />
      ))}
      <path class="plot-portal" d={spots(board.hive?.portals, (x, y) => disc(x, y, 34))} />
      <path
        class="plot-partition"
        d={spots(board.skirmish?.partitions, (x, y) => box(x - 50, y - 50, 100, 100))}
      />
      <path
        class="plot-prize"
        d={spots(board.skirmish?.objectives, (x, y) => `M${x} ${y - 110}l85 110-85 110-85-110z`)}
      />
      {ways.map(({ seat, at, angle }) => (
        <path
          key={`${at.x},${at.y}`}
          class={seat === "aliens" ? "plot-entry" : "plot-airlock"}
          d="M0-60 105 95 0 48-105 95z"
          transform={moveTo(at, angle)}
        />
      ))}
      {board.ducts?.map(({ square, facing }) => (
        <path
          key={square + facing}
          class="plot-duct"
          d={box(-50, -90, 100, 40)}
          transform={moveTo(centre(square), angleOf(facing))}
        />
      ))}
      {areasOf(board).map(({ id, area, facing }, i) => (
        <path
          key={id}
          class={i < board.entries.length ? "plot-entry" : "plot-airlock"}
          d="M0-36 62 56 0 28-62 56z"
          transform={moveTo(centre(area), angleOf(facing))}
        />
      ))}
      {props.children}
    </svg>
  );
}
