/** The tokens that this browser presents: see `server/access.py`. */

import { recall, remember } from "../app/memory";

const MOST_ADOPTED = 12;
const MOST_PASSES = 100;

/** Anything else could not go in a header, and would make every request fail. */
const isToken = (it: unknown): it is string => typeof it === "string" && /^[\da-f]+$/.test(it);

/** This browser's own key, then those of the links that it has opened. */
export function keyring(): string[] {
  const keys = recall<unknown[]>("keys", []).filter(isToken);
  if (keys.length) return keys;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const own = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("keys", [own]);
  return [own];
}

export function adopt(keys: string[]): void {
  const [own, ...adopted] = keyring();
  const others = new Set([...keys, ...adopted].filter((key) => key !== own));
  remember("keys", [own, ...[...others].slice(0, MOST_ADOPTED)]);
}

const passes = () => recall<Record<string, unknown>>("passes", {});

export const passFor = (game: string): string | undefined => [passes()[game]].find(isToken);

/** Keeps the pass of an invitation, or of a link for spectators. */
export function keepPass(game: string, pass: string): void {
  const others = Object.entries(passes()).filter(([id]) => id !== game);
  remember("passes", Object.fromEntries([...others.slice(-MOST_PASSES), [game, pass]]));
}

export function keysFor(game = ""): string {
  return [...keyring(), passFor(game) ?? []].flat().join(".");
}
