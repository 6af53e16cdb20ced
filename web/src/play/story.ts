/** The log: events gathered into the lines that are shown. */

import type { GameEvent, Notice } from "../view";

export interface Line {
  /** The line's place in the story, which never changes. */
  index: number;
  event: GameEvent;
  heading: boolean;
  /** Moves and turns of one piece that the line stands for. */
  steps: number;
  turns: number;
}

const HEADINGS = new Set(["turn-start"]);

export class Story {
  readonly lines: Line[] = [];

  constructor(events: GameEvent[] = []) {
    for (const event of events) this.add(event);
  }

  add(event: GameEvent): void {
    const steps = Number(event.message === "moved");
    const turns = Number(event.message === "turned");
    const last = this.lines.at(-1);
    const walking = last && last.steps + last.turns > 0 && steps + turns > 0;
    if (walking && last.event.args.piece === event.args.piece) {
      // A new object, so that the drawn line knows that it changed.
      this.lines[last.index] = {
        ...last,
        event: steps || !last.steps ? event : last.event,
        steps: last.steps + steps,
        turns: last.turns + turns,
      };
    } else {
      const heading = HEADINGS.has(event.message);
      this.lines.push({ index: this.lines.length, event, heading, steps, turns });
    }
  }
}

export function wording({ event, steps, turns }: Line): Notice {
  if (steps === 0 || steps + turns === 1) return event;
  return { message: "ui-log-walk", args: { ...event.args, steps, turns }, rule: event.rule };
}
