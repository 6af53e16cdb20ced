/** A draft's map as a still diagram, for paper. */

import { Emblem } from "../../board/Emblem";
import {
  angleOf,
  areasOf,
  boxAround,
  centre,
  middle,
  moveTo,
  passage,
  SIDE,
  seams,
  shapeOf,
  spread,
} from "../../board/geometry";
import { Links } from "../../board/Levels";
import { EMBLEMS, exitAngle, heartOf } from "../../board/Zones";
import { useWords } from "../../locale";
import { numberOf } from "../../play/pieces";
import type { Square, Zone } from "../../view";
import type { MissionDocument } from "../document";
import { readChart } from "./chart";
import { isBare, liftSign, sign, tube } from "./signs";
import "./plan.css";
import { type Plot, plotOf } from "./plot";
import { Sprites, ZoneLetters } from "./Sprite";
import { cellsOf } from "./shapes";

const RULER = 70;

function ZoneSigns({ zone, plot }: { zone: Zone; plot: Plot }) {
  const emblem = isBare(zone, plot) && zone.roles.map((role) => EMBLEMS[role]).find(Boolean);
  return (
    <g class={`zone zone-${zone.roles[0] ?? "plain"}`}>
      {emblem && <Emblem name={emblem} at={heartOf(zone)} scale={3} />}
      {zone.roles.includes("exit") &&
        zone.squares.map((it) => sign("exit", it, exitAngle(plot.floor, it)))}
      {zone.roles.includes("no-flames") && sign("no-flames", zone.squares.at(-1) as Square)}
    </g>
  );
}

interface Props {
  document: MissionDocument;
  /** From 0, the top one. */
  level: number;
}

export function PlanPicture({ document, level }: Props) {
  const words = useWords();
  const plot = plotOf(readChart(document), level);
  const { board, floor } = plot;
  const { ducts, docks, lifts } = board.terrain;
  const { x, y, width, height } = boxAround(spread(board), SIDE / 2);
  const ticks = (from: number, length: number) =>
    Array.from({ length: length / SIDE - 1 }, (_, i) => from / SIDE + 0.5 + i);
  return (
    <svg
      class="plan"
      viewBox={`${x - RULER} ${y - RULER} ${width + RULER} ${height + RULER}`}
      style={{ "--columns": (width + RULER) / SIDE, "--rows": (height + RULER) / SIDE }}
      role="img"
      aria-label={words.say("map-picture", { number: level + 1 })}
    >
      <g class="plan-ruler">
        {ticks(x, width).map((i) => (
          <text key={`x${i}`} x={(i + 0.5) * SIDE} y={y - 20}>
            {i}
          </text>
        ))}
        {ticks(y, height).map((i) => (
          <text key={`y${i}`} x={x - RULER / 2} y={(i + 0.65) * SIDE}>
            {i}
          </text>
        ))}
      </g>
      <path class="plan-hull" d={shapeOf(floor)} />
      {ducts.map((squares) => tube(squares, "duct"))}
      {docks.map(({ squares }) => tube(squares, "dock"))}
      <path class="plan-wall" d={shapeOf(floor)} />
      <path class="plan-floor" d={shapeOf(floor)} />
      {board.zones.map(({ id, squares, roles }) => (
        <path key={id} class={`plan-zone zone zone-${roles[0] ?? "plain"}`} d={shapeOf(squares)} />
      ))}
      <path class="plan-grid" d={cellsOf(floor)} />
      {seams(board.sections).map(({ square, side }) => sign("seam", square, angleOf(side)))}
      {plot.vacuum.map((square) => sign("vacuum", square))}
      {board.ducts?.map(({ square }) => sign("guarded-duct", square))}
      {board.skirmish?.partitions.map((square) => sign("partition", square))}
      {plot.doors.map(({ kind, square }) =>
        sign(kind, square, passage(floor, square) === "east-west" ? 90 : 0),
      )}
      {lifts.flatMap(({ turbo, stops }) =>
        stops.map(({ cabin }) => (
          <g key={cabin[0]}>
            <path class="plan-cabin" d={shapeOf(cabin)} />
            <Emblem name={liftSign(turbo)} at={middle(boxAround(cabin))} scale={3} />
          </g>
        )),
      )}
      {board.zones.map((zone) => (
        <ZoneSigns key={zone.id} zone={zone} plot={plot} />
      ))}
      {areasOf(board).map(({ id, area, facing }) => {
        const kind = id.replace(/-\d+/, "");
        return (
          <g key={id} data-area={id}>
            {sign(kind, area, angleOf(facing))}
            <text class={`plan-number plan-number-${kind}`} transform={moveTo(centre(area))} y="21">
              {numberOf(id)}
            </text>
          </g>
        );
      })}
      {docks.map(({ number, squares: [, seat = ""] }) => (
        <text key={seat} class="plan-number" transform={moveTo(centre(seat))} y="21">
          {number}
        </text>
      ))}
      <Sprites plot={plot} />
      <ZoneLetters plot={plot} />
      <Links links={plot.links} watched={[]} />
    </svg>
  );
}
