import { recall, remember } from "../app/memory";
import type { Words } from "../locale/words";
import { type Company, PLAYERS, type Player } from "./types";

export const LONGEST_NAME = 80;

export const ownName = () => recall("name", "");
export const keepName = (name: string) => remember("name", name);

export const nameOf = (words: Words, player: Player, name: string) =>
  name || words.say(`online-${player}`);

/** Who the visitor is, or is about to be; undefined for a spectator. */
export function playerOf({ you }: Company): Player | undefined {
  return you === "invited" ? "guest" : PLAYERS.find((it) => it === you);
}
