/** The terms that this browser started its latest games with, for "Play again". */

import type { Options } from "../protocol";

export interface Terms {
  rules: string;
  mode: string;
  draft: Options;
}

const KEY = "voidwreck.terms";
const MOST_KEPT = 40;

let wanted: Terms | undefined;

function kept(): [game: string, terms: Terms][] {
  try {
    return [...new Map<string, Terms>(JSON.parse(localStorage.getItem(KEY) ?? "[]"))];
  } catch {
    return [];
  }
}

export function keepTerms(game: string, terms: Terms): void {
  try {
    localStorage.setItem(KEY, JSON.stringify([...kept(), [game, terms]].slice(-MOST_KEPT)));
  } catch {
    // With storage turned off, a new game starts from the mission's own terms.
  }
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
