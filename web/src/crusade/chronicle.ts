/** Picks out of the log the passages that deserve a scene: encounters, and the end of a battle. */

import type { Line } from "../play/story";
import type { GameEvent } from "../view";

export interface Tale {
  /** The place in the log of its first line. */
  index: number;
  /** The first says what it is about. */
  events: [GameEvent, ...GameEvent[]];
  /** For the end of a battle, all that happened in it. */
  battle: GameEvent[] | null;
  /** Nothing more can be added to it. */
  closed: boolean;
}

const crusade = (kinds: string) => new Set(kinds.split(" ").map((kind) => `crusade-${kind}`));

const BATTLE_BEGINS = crusade("storm ambush big-battle");
/** Whatever was being told is over when the assault moves on. */
const MOVES_ON = crusade(
  "strategic-turn shifted assists escape restored rested card unblocked bypassed storm reinforced",
);

export function talesOf(lines: Pick<Line, "index" | "event">[]): Tale[] {
  const tales: Tale[] = [];
  let battle: GameEvent[] | null = null;
  for (const { index, event } of lines) {
    const { message, args } = event;
    const last = tales.at(-1);
    const open = last && !last.closed ? last : null;
    const ends = message === "crusade-battle-over";
    const tried = message === "crusade-identified" && !battle && !continues(open, event);
    if (message === "crusade-encounter" || ends || tried) {
      if (open) open.closed = true;
      tales.push({ index, events: [event], battle: ends ? (battle ?? []) : null, closed: false });
      battle = null;
    } else if (open && MOVES_ON.has(message.replace(/-own$/, ""))) {
      open.closed = true;
    } else if (open) {
      open.events.push(event);
      open.closed = BATTLE_BEGINS.has(message);
    }
    // An ambush with nobody in it is no battle.
    if (BATTLE_BEGINS.has(message) && args.count !== 0) battle = [];
    battle?.push(event);
  }
  return tales;
}

/** Whether the artefact being tried is the one just found. */
function continues(tale: Tale | null, { args }: GameEvent): boolean {
  const has = (message: string) => tale?.events.find((it) => it.message === message);
  return has("crusade-artefact")?.args.piece === args.piece && !has("crusade-identified");
}
