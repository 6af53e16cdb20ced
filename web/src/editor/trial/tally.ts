/** Simulated games, added up. */

import type { Notice } from "../../view";
import type { Played } from "../api";
import type { Heat } from "../document";

const Z = 1.96;

/** The 95% Wilson interval of a rate. */
export function interval(successes: number, trials: number): [number, number] {
  const centre = successes + (Z * Z) / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  const bound = (it: number) => Math.min(1, Math.max(0, it / (trials + Z * Z)));
  return [bound(centre - spread), bound(centre + spread)];
}

/** A seat, "draw" or "unfinished". */
export const verdictOf = ({ winner, result }: Played) => winner ?? result;

/** The commonest first. */
export function endingsOf(games: Played[]): { reason: Notice; verdict: string; count: number }[] {
  const endings = new Map<string, { reason: Notice; verdict: string; count: number }>();
  for (const game of games) {
    const key = JSON.stringify([verdictOf(game), game.reason]);
    const count = (endings.get(key)?.count ?? 0) + 1;
    endings.set(key, { reason: game.reason, verdict: verdictOf(game), count });
  }
  return [...endings.values()].sort((a, b) => b.count - a.count);
}

export const medianRounds = (games: Played[]) =>
  games.map(({ rounds }) => rounds).sort((a, b) => a - b)[games.length >> 1] ?? 0;

export type Layer = [kind: "deaths" | "traffic", side: string];

export function layersOf(games: Played[]): Layer[] {
  const sides = new Set(
    games.flatMap(({ traffic, deaths }) => Object.keys({ ...traffic, ...deaths })),
  );
  const kinds = ["deaths", "traffic"] as const;
  return kinds.flatMap((kind) =>
    [...sides]
      .sort()
      .reverse()
      .map((side): Layer => [kind, side]),
  );
}

export function heatOf(games: Played[], [kind, side]: Layer): Heat {
  const heat: Heat = {};
  for (const game of games) {
    for (const [square, count] of Object.entries(game[kind][side] ?? {})) {
      heat[square] = (heat[square] ?? 0) + count;
    }
  }
  return heat;
}
