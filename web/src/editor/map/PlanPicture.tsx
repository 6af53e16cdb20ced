/** A draft's map as a still diagram, for paper. */

import type { ComponentChildren } from "preact";
import { box } from "../../art/part";
import { Emblem } from "../../board/Emblem";
import {
  angleOf,
  areasOf,
  boxAround,
  centre,
  middle,
  moveTo,
  passage,
  polyline,
  SIDE,
  seams,
  shapeOf,
  spread,
} from "../../board/geometry";
import { Links } from "../../board/Levels";
import { numberOf } from "../../board/Squares";
import { EMBLEMS, exitAngle, heartOf } from "../../board/Zones";
import { useWords } from "../../locale";
import type { Square, Zone, ZoneRole } from "../../view";
import { type MissionDocument, plansOf } from "../document";
import { readChart } from "./chart";
import { nameOf } from "./names";
import "./plan.css";
import { type Plot, plotOf } from "./plot";
import { Sprite, Sprites, ZoneLetters } from "./Sprite";
import { cellsOf } from "./shapes";

const RULER = 70;
const BAR = box(-58, -15, 116, 30);

/** What the diagram draws in its own way, each about the origin and facing north. */
const SIGNS: Record<string, ComponentChildren> = {
  door: <path class="plan-solid" d={BAR} />,
  "door-open": <path class="plan-hollow" d={BAR} />,
  "door-stuck": <path class="plan-solid" d={`${BAR}M-36-38 36 38M36-38-36 38`} />,
  entry: <path class="plan-solid plan-entry" d="M0-50 44-12v56h-88v-56z" />,
  airlock: <path class="plan-hollow plan-airlock" d="M0-50 44-12v56h-88v-56z" />,
  partition: <path class="plan-hollow" d={`${box(-46, -46, 92, 92)}M-46-46 46 46M46-46-46 46`} />,
  seam: <path class="plan-seam" d="M-50-50H50" />,
  exit: <path class="plan-line" d="M-24 30 0 8l24 22M-24 0 0-22 24 0" />,
  vacuum: <path class="plan-thin" d="M26 14v28M14 21l24 14M14 35l24-14" />,
  "guarded-duct": <path class="plan-hollow" d={`${box(-50, -84, 100, 28)}M-17-84v28M17-84v28`} />,
  "no-flames": (
    <>
      <Emblem name="flame" at={{ x: 0, y: 0 }} scale={2.4} />
      <path class="plan-line" d="M-28 28 28-28" />
    </>
  ),
};

const sign = (kind: string, square: Square, angle = 0) => (
  <g key={kind + square + angle} transform={moveTo(centre(square), angle)}>
    {SIGNS[kind]}
  </g>
);

const tube = (squares: Square[], kind: string) => (
  <g key={squares.join()} class={`plan-${kind}`}>
    <path d={polyline(squares.map(centre))} />
    <path d={polyline(squares.map(centre))} />
  </g>
);

const liftSign = (turbo: boolean) => (turbo ? "run-turbo-lift" : "ride-lift");

/** A zone's emblem would hide its pieces. */
const isBare = ({ squares }: Zone, { features }: Plot) =>
  !features.some(({ square }) => squares.includes(square));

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
  /** Black on white. */
  ink?: boolean;
}

export function PlanPicture({ document, level, ink = false }: Props) {
  const words = useWords();
  const plot = plotOf(readChart(document), level);
  const { board, floor } = plot;
  const { ducts, docks, lifts } = board.terrain;
  const { x, y, width, height } = boxAround(spread(board), SIDE / 2);
  const ticks = (from: number, length: number) =>
    Array.from({ length: length / SIDE - 1 }, (_, i) => from / SIDE + 0.5 + i);
  return (
    <svg
      class={ink ? "plan plan-ink" : "plan"}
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

function kindsIn(plot: Plot): string[] {
  const { board, doors, features, pumps, vacuum } = plot;
  const roles = board.zones.flatMap((zone) =>
    zone.roles.filter((it) => !EMBLEMS[it] || isBare(zone, plot)),
  );
  const { airlocks, ducts, docks, lifts } = board.terrain;
  const lists = {
    seam: seams(board.sections),
    entry: board.entries,
    airlock: airlocks,
    duct: ducts,
    dock: docks,
    pump: pumps,
    landing: board.skirmish ? board.zones : [],
    vacuum,
    "guarded-duct": board.ducts ?? [],
  };
  return [
    ...doors.map(({ kind }) => kind),
    ...Object.entries(lists).flatMap(([kind, list]) => (list.length ? kind : [])),
    ...roles.map((it) => (it === "beacon" ? "beacon-zone" : it)),
    ...lifts.map(({ turbo }) => (turbo ? "turbo-lift" : "lift")),
    ...features.map(({ kind }) => kind),
  ];
}

function Sample({ kind }: { kind: string }) {
  const lift = kind.endsWith("lift") && liftSign(kind === "turbo-lift");
  const emblem = lift || (kind !== "beacon" && EMBLEMS[kind.replace("-zone", "") as ZoneRole]);
  const cell = box(-50, -50, SIDE, SIDE);
  if (kind === "duct" || kind === "dock") {
    return <g transform="scale(0.6) translate(-100 -50)">{tube(["0,0", "1,0"], kind)}</g>;
  }
  if (emblem) return <Emblem name={emblem} at={{ x: 0, y: 0 }} scale={4} />;
  if (kind === "deploy" || kind === "landing")
    return <path class="plan-zone zone-deploy" d={cell} />;
  const shift = {
    seam: "translate(0 50)",
    "guarded-duct": "translate(0 70)",
    vacuum: "scale(2) translate(-26 -28)",
  }[kind];
  return <g transform={shift}>{SIGNS[kind] ?? <Sprite kind={kind} />}</g>;
}

/** The signs that this mission's levels use, and no others. */
export function PlanLegend({ document, ink = true }: Omit<Props, "level">) {
  const words = useWords();
  const chart = readChart(document);
  const kinds = new Set(plansOf(document).flatMap((_, level) => kindsIn(plotOf(chart, level))));
  return (
    <ul class="plan-legend" aria-label={words.say("map-legend")}>
      {[...kinds].map((kind) => (
        <li key={kind}>
          <svg class={ink ? "plan plan-ink" : "plan"} viewBox="-64 -64 128 128" aria-hidden="true">
            <Sample kind={kind} />
          </svg>
          {kind === "ladder" ? words.say("board-ladder") : nameOf(words, kind)}
        </li>
      ))}
    </ul>
  );
}
