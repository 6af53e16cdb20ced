/** What each square holds now, of the later editions' terrain. */

import type { Square, Terrain, TerrainState } from "../view";

/** Each thing is named by the label "terrain-THING". A square's things are listed bottom up. */
export function featuresOf(terrain: Terrain, now: TerrainState): [Square, string][] {
  const all = (squares: Square[], thing: string) =>
    squares.map((it): [Square, string] => [it, thing]);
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
