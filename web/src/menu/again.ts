/** The terms that this browser started its latest games with, for "Play again". */

import { recall, remember } from "../app/memory";
import type { Options } from "../protocol";

export interface Terms {
  rules: string;
  mode: string;
  draft: Options;
}

const MOST_KEPT = 40;

let wanted: Terms | undefined;

const kept = () => recall<[game: string, terms: Terms][]>("terms", []).filter(Array.isArray);

export function keepTerms(game: string, terms: Terms): void {
  remember("terms", [...kept(), [game, terms]].slice(-MOST_KEPT));
}

/** The next briefing to open starts from this game's terms. */
export function playAgain(game: string): void {
  wanted = new Map(kept()).get(game);
}

export function takeTerms(): Terms | undefined {
  const terms = wanted;
  wanted = undefined;
  return terms;
}
