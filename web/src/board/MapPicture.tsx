import { box } from "../art/part";
import type { Board } from "../view";
import "./picture.css";
import { angleOf, boundsOf, centre, floorOf, inRoom, moveTo, passage, shapeOf } from "./geometry";
import { Emblem, exitAngle, heartOf } from "./Zones";

/** A mission's map as a plain scanner plot, cheap enough to show many at once. */
export function MapPicture({ board }: { board: Board }) {
  const floor = floorOf(board);
  const { x, y, width, height } = boundsOf(board, 70);
  const shape = shapeOf(floor);
  const grid = [...floor].map(centre).map((c) => box(c.x - 50, c.y - 50, 100, 100));
  return (
    <svg class="plot" viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      <path class="plot-halo" d={shape} />
      <path class="plot-floor" d={shape} />
      <path class="plot-room" d={shapeOf([...floor].filter((square) => inRoom(floor, square)))} />
      {board.zones.flatMap((zone) =>
        zone.roles.map((role) => (
          <path key={zone.id + role} class={`plot-zone plot-${role}`} d={shapeOf(zone.squares)} />
        )),
      )}
      <path class="plot-grid" d={grid.join("")} />
      {board.zones.map((zone) => (
        <g key={zone.id} class="plot-emblem">
          {zone.roles.includes("target") && <Emblem name="goal" at={heartOf(zone)} scale={9} />}
          {zone.roles.includes("protect") && <Emblem name="shield" at={heartOf(zone)} scale={9} />}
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
      {board.doors.map((square) => (
        <path
          key={square}
          class="plot-door"
          d={box(-66, -18, 132, 36)}
          transform={moveTo(centre(square), passage(floor, square) === "east-west" ? 90 : 0)}
        />
      ))}
      {board.ducts.map(({ square, facing }) => (
        <path
          key={square + facing}
          class="plot-duct"
          d={box(-50, -90, 100, 40)}
          transform={moveTo(centre(square), angleOf(facing))}
        />
      ))}
      {board.entries.map(({ id, area, facing }) => (
        <path
          key={id}
          class="plot-entry"
          d="M0-36 62 56 0 28-62 56z"
          transform={moveTo(centre(area), angleOf(facing))}
        />
      ))}
    </svg>
  );
}
