import { box } from "../../art/part";
import { Emblem } from "../../board/Emblem";
import { SIDE, seams } from "../../board/geometry";
import { EMBLEMS } from "../../board/Zones";
import { useWords } from "../../locale";
import type { ZoneRole } from "../../view";
import { type MissionDocument, plansOf } from "../document";
import { readChart } from "./chart";
import { nameOf } from "./names";
import { type Plot, plotOf } from "./plot";
import { Sprite } from "./Sprite";
import { isBare, liftSign, SIGNS, tube } from "./signs";
import "./plan.css";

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
export function PlanLegend({ document }: { document: MissionDocument }) {
  const words = useWords();
  const chart = readChart(document);
  const kinds = new Set(plansOf(document).flatMap((_, level) => kindsIn(plotOf(chart, level))));
  return (
    <ul class="plan-legend" aria-label={words.say("map-legend")}>
      {[...kinds].map((kind) => (
        <li key={kind}>
          <svg class="plan" viewBox="-64 -64 128 128" aria-hidden="true">
            <Sample kind={kind} />
          </svg>
          {kind === "ladder" ? words.say("board-ladder") : nameOf(words, kind)}
        </li>
      ))}
    </ul>
  );
}
