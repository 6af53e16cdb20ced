/** What each square holds now, besides pieces. */

import type { Board, Square, Terrain, TerrainState, View } from "../view";
import { frontierOf } from "./Frontier";

const all = (squares: Square[] | undefined, thing: string) =>
  (squares ?? []).map((it): [Square, string] => [it, thing]);

/** The same as `featuresOf`, for a crusade or a skirmish. */
export function fixturesOf(board: Board, { crusade, skirmish }: View): [Square, string][] {
  const { marker, cells, smoke } = crusade?.battle ?? {};
  const broken = board.skirmish?.partitions.filter((it) => !skirmish?.partitions.includes(it));
  return [
    ...all([...frontierOf(board).keys()], "unexplored"),
    ...all(board.hive?.portals, "portal"),
    ...all(cells, "cell"),
    ...all(marker?.squares, marker?.wrecked ? "objective-wrecked" : "objective"),
    ...all(smoke, "smoke"),
    ...all(skirmish?.partitions, "partition"),
    ...all(broken, "partition-broken"),
    ...all(Object.keys(skirmish?.consoles ?? {}), "sabotage"),
    ...all(skirmish?.relics, "relic"),
  ];
}

/** Each thing is named by the label "terrain-THING". A square's things are listed bottom up. */
export function featuresOf(terrain: Terrain, now: TerrainState): [Square, string][] {
  const absent = (squares: Square[]) => squares.some((it) => now.absent.includes(it));
  return [
    ...terrain.ducts.flatMap((duct) => all(duct.slice(1, -1), "duct")),
    ...terrain.docks.flatMap(({ squares }) => all(squares, absent(squares) ? "dock" : "torpedo")),
    ...terrain.lifts.flatMap(({ turbo, stops }, i) => {
      const here = now.lifts[i]?.wrecked ? "lift-wrecked" : turbo ? "turbo-lift" : "lift";
      return stops.flatMap(({ cabin }) => all(cabin, absent(cabin) ? "lift-away" : here));
    }),
    ...terrain.shafts.flatMap(({ kind, top, bottom }) =>
      bottom
        ? [...all([top], kind), ...all([bottom], `${kind}-below`)]
        : all([top], "pit-bottomless"),
    ),
    ...all(now.breaches, "breach"),
    ...all(now.rubble, "rubble"),
    ...Object.entries(terrain.scenery).flatMap(([square, kind]) => {
      if (kind === "pump" || kind === "field" || now.standing.includes(square))
        return all([square], kind);
      // A smashed crate is among the rubble.
      return kind === "crate" ? [] : all([square], `${kind}-wrecked`);
    }),
    ...terrain.consoles.flatMap(({ square }) =>
      all([square], now.consoles_used.includes(square) ? "console-used" : "console"),
    ),
    ...all(now.stuck, "stuck"),
    ...all(now.barriers, "barrier"),
    ...all(now.charged, "charged"),
    ...all(now.vacuum, "vacuum"),
  ];
}
