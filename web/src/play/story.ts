/** The log: events gathered into the lines that are shown. */

import type { GameEvent, Notice } from "../view";
import { kindOf } from "./events";

export interface Line {
  /** The line's place in the story. */
  index: number;
  event: GameEvent;
  /** The moves and turns of one piece that the line stands for. */
  steps: number;
  turns: number;
  /** Command points spent on it. */
  cp: number;
}

/** Moves that deserve a line of their own. */
const FEATS = new Set(
  "ladder down up into-duct leap pounce cross intercept fall lift teleport dive".split(" "),
);

export class Story {
  readonly lines: Line[] = [];

  constructor(events: GameEvent[] = []) {
    for (const event of events) this.add(event);
  }

  add(event: GameEvent): void {
    const kind = kindOf(event);
    // The first facing of a figure that has just appeared is no news.
    if (kind === "turned" && event.args.cause === "face") return;
    // Nor is the overwatch that runs out with every turn.
    if (kind === "unmarked" && event.args.cause === "end") return;
    let steps = Number(kind === "moved" && !FEATS.has(String(event.args.cause)));
    let turns = Number(kind === "turned");
    const paid = this.takeBack(event, (line) => line.event.message === "command-spent");
    const walk = this.takeBack(event, (line) => steps + turns > 0 && line.steps + line.turns > 0);
    const shown = turns && walk?.steps ? walk.event : event;
    const cp = Number(paid?.event.args.count ?? 0) + (walk?.cp ?? 0);
    steps += walk?.steps ?? 0;
    turns += walk?.turns ?? 0;
    this.lines.push({ index: this.lines.length, event: shown, steps, turns, cp });
  }

  /** Removes the last line, if it is of that sort and about the same piece. */
  private takeBack({ args }: GameEvent, fits: (line: Line) => boolean): Line | undefined {
    const last = this.lines.at(-1);
    return last && last.event.args.piece === args.piece && fits(last)
      ? this.lines.pop()
      : undefined;
  }
}

export function wording({ event, steps, turns }: Line): Notice {
  if (steps === 0 || steps + turns === 1) return event;
  return { message: "ui-log-walk", args: { ...event.args, steps, turns }, rule: event.rule };
}
