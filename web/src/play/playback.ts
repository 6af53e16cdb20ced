/** Turns the frames that the server sends into a picture that changes over time. */

import type { Effect } from "../board/types";
import type { Frame } from "../protocol";
import type { GameEvent, Square, View } from "../view";
import { type Duel, fight, resume } from "./duel";
import { kindOf, lobs, squaresArg, textArg } from "./events";
import { unitOf } from "./pieces";
import { reduce } from "./reduce";

export interface Picture {
  view: View;
  effects: Effect[];
  follow: Square | null;
  /** The latest event with dice. */
  roll: Effect | null;
  /** The close assault being fought, or the latest until other dice are rolled. */
  duel: Duel | null;
  /** Milliseconds of one step. */
  step: number;
  /** Events remain to be shown. */
  playing: boolean;
}

interface Cue {
  /** Null for a frame without events. */
  event: GameEvent | null;
  frame: Frame;
  last: boolean;
}

/** How long each event holds the stage, in steps. */
const BEATS: Record<string, number> = {
  moved: 1,
  turned: 0.7,
  appeared: 1.2,
  door: 1.5,
  killed: 2,
  shot: 3,
  assault: 4,
  flamed: 3,
  blasted: 3,
  shifted: 2,
  card: 5,
  revealed: 3,
  marker: 2,
  cell: 1.5,
  cover: 1,
  stood: 1,
  withdrew: 1,
  fired: 1.5,
  portal: 2,
  planted: 2,
  thrown: 2.5,
  bounced: 2,
  scattered: 2.5,
  smoke: 2,
  cut: 2,
  wrecked: 2,
  breached: 2,
  barrier: 2,
  docked: 3,
  "lift-moved": 2,
  "console-used": 1.5,
  "melee-rolled": 3,
  "melee-helpless": 3,
  "melee-parried": 3,
  "melee-guarded": 3,
  "melee-psi": 2,
};
const WALKING = new Set(["moved", "turned", "command-spent"]);
const ROLL_BEATS = 2;
/** A longer queue is played faster, so as to last about this many ordinary steps. */
const LONGEST_QUEUE = 36;
const SHORTEST_STEP_MS = 24;
const EFFECTS_KEPT = 12;

function beats({ event }: Pick<Cue, "event">): number {
  return event ? (BEATS[kindOf(event)] ?? (event.dice.length ? ROLL_BEATS : 0)) : 0;
}

/** How long a frame takes to show. */
export const stepsIn = ({ events }: Frame): number =>
  events.reduce((sum, event) => sum + beats({ event }), 0);

export class Playback {
  picture: Picture;
  private queue: Cue[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private effects = 0;

  constructor(
    private present: View,
    /** The chosen length of a step, in milliseconds. */
    private readonly pace: () => number,
    private readonly onEvent: (event: GameEvent) => void,
    private readonly onPicture: () => void,
  ) {
    const step = pace();
    const still = { effects: [], follow: null, roll: null, playing: false };
    this.picture = { ...still, view: present, duel: resume(null, present), step };
  }

  add(frames: Frame[], present: View): void {
    this.present = present;
    for (const frame of frames) {
      const events = frame.events.length ? frame.events : [null];
      for (const [index, event] of events.entries()) {
        this.queue.push({ event, frame, last: index === events.length - 1 });
      }
    }
    const pace = this.pace();
    if (!pace) {
      this.skip();
      return;
    }
    const length = this.queue.reduce((sum, cue) => sum + beats(cue), 0);
    const hurried = Math.max(SHORTEST_STEP_MS, (pace * LONGEST_QUEUE) / length);
    const step = Math.min(this.picture.playing ? this.picture.step : pace, hurried);
    this.picture = { ...this.picture, step };
    if (this.timer === undefined) this.advance();
  }

  /** Jumps to the present. The log still gets every event. */
  skip(): void {
    this.stop();
    for (const cue of this.queue.splice(0)) this.show(cue);
    this.picture = { ...this.picture, view: this.present, effects: [], playing: false };
    this.onPicture();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Whether all that is left to show is this piece's own walk, which misleads nobody. */
  onlyWalking(piece: string | null): boolean {
    return this.queue.every(
      ({ event }) => event?.args.piece === piece && WALKING.has(kindOf(event)),
    );
  }

  private advance(): void {
    this.timer = undefined;
    let wait = 0;
    while (this.queue.length && !wait) {
      const cue = this.queue.shift() as Cue;
      this.show(cue);
      // Dice stay readable however long the queue.
      const least = cue.event?.dice.length ? this.pace() * ROLL_BEATS : 0;
      wait = Math.max(beats(cue) * this.picture.step, least);
    }
    const playing = this.queue.length > 0;
    if (playing) this.timer = setTimeout(() => this.advance(), wait);
    this.picture = { ...this.picture, view: playing ? this.picture.view : this.present, playing };
    this.onPicture();
  }

  private show({ event, frame, last }: Cue): void {
    let { view, effects, follow, roll, duel } = this.picture;
    if (event) {
      const piece = textArg(event, "piece");
      const stands = view.pieces.find(({ id }) => id === piece)?.square;
      // A grenade goes on from where it fell.
      const fell = lobs(event) && effects.findLast((it) => lobs(it.event))?.event;
      const from = stands ?? (fell ? textArg(fell, "square") : null) ?? undefined;
      const effect = { id: ++this.effects, event, from, unit: piece ? unitOf(piece) : undefined };
      if (kindOf(event) in BEATS || event.args.cause === "teleport") {
        effects = [...effects.slice(1 - EFFECTS_KEPT), effect];
        follow = textArg(event, "square") ?? from ?? squaresArg(event)[0] ?? follow;
      }
      if (event.dice.length) roll = effect;
      duel = fight(duel, event, view);
      view = reduce(view, event, frame.view);
      this.onEvent(event);
    }
    if (last) [view, duel] = [frame.view, resume(duel, frame.view)];
    this.picture = { ...this.picture, view, effects, follow, roll, duel };
  }
}
