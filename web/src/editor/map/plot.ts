/** One level of a chart, as the board's art wants it. It may be as unfinished as the draft. */

import { beside, depthOf, type Floor } from "../../board/geometry";
import { type Link, linksOf } from "../../board/Levels";
import type { Board, Entry, Facing, Square, Terrain, Zone } from "../../view";
import { isHulk } from "../document";
import {
  areaIds,
  type Chart,
  DOORS,
  floorIn,
  isFloor,
  isShaft,
  lettersIn,
  MARKS,
  marked,
  resolve,
  sectionsOf,
  waysToFloor,
} from "./chart";
import { dockSquares, thingsOf } from "./pieces";
import { around, onLevel, patches } from "./shapes";
import { usesOfLetter } from "./zones";

/** Something drawn on one square. */
export interface Feature {
  kind: string;
  square: Square;
  facing?: Facing;
}

/** Its squares have lost their level. */
export interface Plot {
  board: Board & { terrain: Terrain };
  floor: Floor;
  doors: Feature[];
  /** Bottom up. */
  features: Feature[];
  vacuum: Square[];
  pumps: Square[];
  links: Link[];
}

/** Those that are on this level, without it. */
export const flatten = (squares: Iterable<Square>, level: number): Square[] =>
  [...squares].filter((it) => depthOf(it) === level).map((it) => onLevel(it, 0));

const DRAWN_APART = ["dock", "lift", "turbo-lift", "vacuum", "pump"];

const inward = (chart: Chart, square: Square) => waysToFloor(chart, square)[0] ?? "north";

/** Each with the floor at its two ends. A fork begins another run. */
function ductsOf(chart: Chart): Square[][] {
  const left = new Set(marked(chart, MARKS.duct));
  const onward = (square: Square) => around(square).filter((it) => left.has(it));
  const mouths = (end: Square) => [...around(end).filter((it) => isFloor(chart, it)), end];
  const runs: Square[][] = [];
  while (left.size) {
    const run = [[...left].find((it) => onward(it).length < 2) ?? ([...left][0] as Square)];
    for (const square of run) {
      left.delete(square);
      run.push(...onward(square).slice(0, 1));
    }
    const [from, to] = [run[0], run.at(-1)].map((end) => mouths(end as Square)[0] as Square);
    runs.push([from as Square, ...run, to as Square]);
  }
  return runs;
}

function featuresOf(chart: Chart): Feature[] {
  const litter = isHulk(chart.document) ? ["rubble", "crate"] : ["partition", "objective"];
  const kindOf = (kind: string, square: Square, home: Square) => {
    if (isShaft(kind) && square !== home) return `${kind}-below`;
    return kind === "pit" && !chart.bottoms.has(home) ? "pit-bottomless" : kind;
  };
  return [
    ...litter.flatMap((kind) =>
      marked(chart, MARKS[kind as keyof typeof MARKS]).map((square) => ({ kind, square })),
    ),
    ...thingsOf(chart).map(({ kind, square, home }) => ({
      kind: kindOf(kind, square, home),
      square,
      ...(kind === "console" && { facing: inward(chart, square) }),
    })),
  ];
}

function zonesOf(chart: Chart, level: number): Zone[] {
  const { document } = chart;
  // A letter that only places a piece is that piece, and no zone to the eye.
  const placers = chart.pieces.flatMap(({ at = [], to = [], stops = [] }) => [
    ...at,
    ...to,
    ...stops.flatMap(({ cabin }) => cabin),
  ]);
  const shown = lettersIn(chart).filter(
    (id) => !placers.includes(id) || usesOfLetter(chart, id).length,
  );
  return shown.flatMap((id) => {
    const squares = flatten(marked(chart, id), level);
    const roles = [...new Set(usesOfLetter(chart, id).flatMap(({ role }) => role ?? []))];
    const name = isHulk(document) ? document.zones?.[id] : undefined;
    const named = name && Object.values(name).some(Boolean);
    return squares.length ? { id, roles, squares, name: named ? name : null } : [];
  });
}

export function plotOf(chart: Chart, level: number): Plot {
  const { document } = chart;
  const flat = (squares: Square[]) => flatten(squares, level);
  const here = <T extends { square: Square }>(all: T[]): T[] =>
    all.flatMap((it) => flat([it.square]).map((square) => ({ ...it, square })));
  const floor = flat(floorIn(chart, level));
  const all = here(featuresOf(chart));
  const squaresOf = (kind: string) => all.filter((it) => it.kind === kind).map((it) => it.square);
  const areas = (kind: string): Entry[] =>
    [...areaIds(chart)].flatMap(([square, id]) => {
      const facing = inward(chart, square);
      const shown = id.startsWith(kind) ? flat([square]) : [];
      return shown.map((area) => ({ id, area, facing, square: beside(area, facing) }));
    });
  const shafts = thingsOf(chart)
    .filter(({ kind, square, home }) => isShaft(kind) && square === home)
    .map(({ kind, home }) => ({
      kind: kind as "ladder" | "pit",
      top: home,
      bottom: chart.bottoms.get(home) ?? null,
    }));
  const lifts = chart.pieces.flatMap(({ kind, stops }) => {
    const laid = stops?.map(({ cabin, gate }) => ({ cabin: resolve(chart, cabin), gate }));
    return laid
      ? { turbo: kind === "turbo-lift", stops: laid.filter((it) => it.cabin.length) }
      : [];
  });
  const terrain: Terrain = {
    shafts: [],
    scenery: {},
    ducts: ductsOf(chart)
      .map(flat)
      .filter((it) => it.length),
    airlocks: areas("airlock"),
    consoles: all.flatMap(({ square, facing }) => (facing ? { square, facing } : [])),
    docks: chart.pieces.flatMap(({ kind, at, number = 0 }) =>
      (kind === "dock" ? resolve(chart, at) : [])
        .filter((ramp) => depthOf(ramp) === level)
        .map((ramp) => ({
          number,
          squares: flat(dockSquares(chart, ramp)),
          facing: inward(chart, ramp),
        })),
    ),
    lifts: lifts.map(({ turbo, stops }) => ({
      turbo,
      stops: stops
        .map(({ cabin, gate }) => ({ cabin: flat(cabin), gate: onLevel(gate, 0) }))
        .filter(({ cabin }) => cabin.length),
    })),
  };
  const doors = here(
    DOORS.flatMap((kind) => marked(chart, MARKS[kind]).map((square) => ({ kind, square }))),
  );
  const guarded = isHulk(document) ? document.objective.flatMap(({ duct }) => duct ?? []) : [];
  const rooms = patches([MARKS.room, MARKS.objective].flatMap((mark) => marked(chart, mark)));
  const board = {
    sections: isHulk(document) ? sectionsOf(chart, level).map(flat) : [floor],
    doors: doors.map(({ square }) => square),
    entries: areas("entry"),
    zones: zonesOf(chart, level),
    ducts: here(
      resolve(chart, guarded)
        .filter((square) => !isFloor(chart, beside(square, "north")))
        .map((square) => ({ square, facing: "north" as const })),
    ),
    terrain,
    ...(!isHulk(document) && {
      skirmish: { rooms, partitions: squaresOf("partition"), objectives: squaresOf("objective") },
    }),
  };
  return {
    board,
    doors,
    floor: new Set(floor),
    features: all.filter(({ kind }) => !DRAWN_APART.includes(kind)),
    vacuum: squaresOf("vacuum"),
    pumps: squaresOf("pump"),
    links: linksOf({ shafts, lifts })
      .map((link) => ({
        ...link,
        // Capitals are the zones'.
        letter: link.letter.toLowerCase(),
        ends: link.ends
          .filter(({ at }) => depthOf(at) === level)
          .map((end) => ({ ...end, at: onLevel(end.at, 0) })),
      }))
      .filter(({ ends }) => ends.length),
  };
}
