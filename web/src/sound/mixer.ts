/** Lets through only as many sounds as an ear can tell apart, however fast the events come. */

import type { Sound } from "./voices";

/** When a whole turn comes at once, the first of these are the ones heard. */
const RANKS: Sound[] = [
  "alarm",
  "fall",
  "blast",
  "flame",
  "shriek",
  "psi",
  "jam",
  "cannon",
  "bolter",
  "beam",
  "spit",
  "blow",
  "crash",
  "hiss",
  "door",
  "sphincter",
  "ping",
  "tick",
  "step",
];
const MOST_AT_ONCE = 3;
/** In seconds: between any two sounds, and between two of a kind. */
const APART = 0.12;
const REST: Partial<Record<Sound, number>> = {
  ping: 1.1,
  flame: 0.6,
  hiss: 0.6,
  psi: 0.6,
  blast: 0.4,
  step: 0.13,
};
const USUAL_REST = 0.28;
/** A sound that would come later than this no longer belongs to what is on screen. */
const LATEST = 0.3;

export class Mixer {
  private last = Number.NEGATIVE_INFINITY;
  private readonly heard = new Map<Sound, number>();

  constructor(private readonly play: (sound: Sound, delay: number) => void) {}

  /** The sounds of everything that was shown at one moment, in their order. */
  mix(sounds: Sound[], now: number): void {
    const fresh = [...new Set(sounds)].filter((sound) => this.rested(sound, now));
    const chosen = RANKS.filter((sound) => fresh.includes(sound)).slice(0, MOST_AT_ONCE);
    for (const sound of fresh.filter((it) => chosen.includes(it))) {
      // Footsteps are a background: they neither wait for other sounds nor hold them up.
      const start = sound === "step" ? now : Math.max(now, this.last + APART);
      if (start - now > LATEST) return;
      if (sound !== "step") this.last = start;
      this.heard.set(sound, start);
      this.play(sound, start - now);
    }
  }

  private rested(sound: Sound, now: number): boolean {
    return now - (this.heard.get(sound) ?? Number.NEGATIVE_INFINITY) >= (REST[sound] ?? USUAL_REST);
  }
}
