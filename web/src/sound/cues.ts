/** Which sound an event makes, under any rule set. */

import { isLiving } from "../board/flesh";
import { kindOf, textArg } from "../play/events";
import { isTrooper, unitOf } from "../play/pieces";
import type { GameEvent, View } from "../view";
import type { Sound } from "./voices";

/** By a word of the weapon's id, or else of its bearer's. Anything else fires bolts. */
const GUNS: [RegExp, Sound][] = [
  [/flame|burna|incinerat/, "flame"],
  [/storm$|storm-section|lightning|hurricane|psi/, "psi"],
  [/plasma|melta|\blas|beamer|lance|blaster/, "beam"],
  [/borer|spitter|devourer|venom|splinter|termagant/, "spit"],
  [/cannon|heavy-bolter|big-shoota/, "cannon"],
];

const PLAIN: Record<string, Sound> = {
  flamed: "flame",
  assault: "blow",
  cut: "blow",
  wrecked: "crash",
  breached: "crash",
  docked: "blast",
  smoke: "hiss",
  "lift-moved": "door",
  "console-used": "tick",
  power: "psi",
  empty: "jam",
  "time-up": "alarm",
};

const gunOf = (name: string) => GUNS.find(([word]) => word.test(name))?.[1];

/** `view` is the picture just before the event. */
export function soundOf(event: GameEvent, view: View): Sound | null {
  const { args } = event;
  const unit = unitOf(textArg(event, "piece") ?? "");
  const piece = view.pieces.find(({ id }) => id === args.piece);
  const trooper = piece !== undefined && isTrooper(piece);
  switch (kindOf(event)) {
    case "appeared":
    case "appeared-own":
      if (unit === "blip") return "ping";
      return trooper ? "step" : piece || args.cause === "deploy" ? null : "hiss";
    case "moved":
      return unit === "blip" ? "ping" : trooper ? "step" : null;
    case "door":
      if (args.state === "destroyed") return "crash";
      return view.board && isLiving(view.board) ? "sphincter" : "door";
    case "shot":
    case "fired":
      return args.cause === "thrown"
        ? "blow"
        : (gunOf(textArg(event, "weapon") ?? unit) ?? "bolter");
    case "blasted": {
      const gun = gunOf(String(args.weapon ?? args.cause));
      return gun === "flame" || gun === "psi" ? gun : "blast";
    }
    case "killed":
      return trooper ? "fall" : "shriek";
    case "marked":
      return args.marker === "jammed" ? "jam" : null;
    default:
      return PLAIN[kindOf(event)] ?? null;
  }
}
