/** The page's one audio output. It is opened only after a gesture, as browsers require. */

import { recall, remember } from "../app/memory";
import { Store } from "../app/store";
import type { GameEvent, View } from "../view";
import { soundOf } from "./cues";
import { Mixer } from "./mixer";
import type { Sound } from "./voices";

export const speaker = new Store({ muted: recall("muted", false) });

let context: AudioContext | undefined;
let mixer: Mixer | undefined;
const waiting: Sound[] = [];

/** Safari resumes a context only during a gesture, so this is called on each. */
export function wake(): void {
  if (speaker.state.muted || !navigator.userActivation?.hasBeenActive) return;
  if (context) {
    if (context.state !== "running") context.resume().catch(stayQuiet);
    return;
  }
  if (typeof AudioContext === "undefined") return;
  const opened = new AudioContext();
  context = opened;
  import("./synth").then(({ Synth }) => {
    const synth = new Synth(opened);
    mixer = new Mixer((sound, delay) => synth.play(sound, delay));
  }, stayQuiet);
}

function stayQuiet(): void {
  // The game plays as well without sound.
}

export function setMuted(muted: boolean): void {
  speaker.set({ muted });
  remember("muted", muted);
  // Closed rather than suspended, so that nothing half played comes back.
  context?.close().catch(stayQuiet);
  [context, mixer] = [undefined, undefined];
  wake();
}

export function sound(name: Sound): void {
  // A context that is not running would keep its sounds, and play them all when it resumed.
  if (context?.state !== "running" || document.hidden) return;
  if (waiting.push(name) > 1) return;
  queueMicrotask(() => {
    const all = waiting.splice(0);
    if (context) mixer?.mix(all, context.currentTime);
  });
}

export function hear(event: GameEvent, view: View): void {
  const name = context && soundOf(event, view);
  if (name) sound(name);
}
