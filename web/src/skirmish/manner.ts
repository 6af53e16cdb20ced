/** How a skirmish is played on the page. */

import { lazy } from "preact/compat";
import type { Manner } from "../game/manner";
import { COMMON, type Kind, type Kinds } from "../play/kinds";
import type { Scene } from "../play/scene";
import type { Prompt } from "../protocol";
import { Fight, onPanel } from "./Fight";
import { pieceFacts, unitFacts } from "./facts";

const SHOT: Kind = { tone: "target", ranged: true, armed: true };
/** It comes before walking onto the same square. */
const ERRAND: Kind = { tone: "use", rank: -1, key: "T" };

const KINDS: Kinds = {
  ...COMMON,
  // Turning is free and seldom matters, so the handles on the board are enough.
  turn: { button: "none" },
  shoot: { ...SHOT, rank: 3, key: "F" },
  "rapid-fire": { ...SHOT, armed: false, rank: 4, key: "R" },
  flame: { ...SHOT, aim: "deliberate", key: "B" },
  assault: { tone: "target", rank: 2, key: "A" },
  split: { key: "S" },
  disengage: { tone: "move", rank: 0, key: "G", arrives: true },
  door: { tone: "use", rank: 1, key: "D" },
  overwatch: { key: "O" },
  "clear-jam": { key: "J" },
  reload: { key: "K" },
  "take-relic": ERRAND,
  "pass-relic": { ...ERRAND, aim: "pressed" },
  "use-console": ERRAND,
  leave: { key: "L" },
  zone: { icon: "place" },
  cover: { tone: "target", icon: "flame" },
  choose: { tone: "use", icon: "place" },
};

function advice({ subject, status, choices }: Scene, prompt: Prompt): string {
  if (!subject?.ap && !choices.offers.some((offer) => offer.ap > 0)) {
    const fresh = status.view.pieces.some(({ id, ap }) => ap > 0 && prompt.pieces.includes(id));
    return fresh ? "skirmish-advice-spent" : "skirmish-advice-end";
  }
  if (subject?.markers.includes("engaged")) return "skirmish-advice-engaged";
  if (subject?.quarry) return `skirmish-advice-hunt-${subject.quarry}`;
  return subject?.relic ? "skirmish-advice-relic" : "skirmish-advice-act";
}

export const SKIRMISH: Manner = {
  kinds: KINDS,
  Screen: lazy(() => import("./Arena")),
  advice,
  pieceFacts,
  unitFacts,
  Fight,
  fighting: onPanel,
  crowded: () => true,
  // The players place their blips by turns, so only a standing order can place them all.
  choreOrder: ({ kind }) => (kind === "blip" ? { id: "skirmish-blip", choice: "auto" } : null),
  emblem: (seat) => ({
    rules: "skirmish",
    unit: seat ? "captain" : "blip",
    seat,
    weapons: ["power-sword", "storm-bolter"],
  }),
  firstRule: () => "skirmish",
};
