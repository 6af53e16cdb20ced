/** The two halves of a crusade: the strategic display, and a battle. */

import { termsOf } from "../../crusade/context";
import { AUTO, advice, explain, type Script, when } from "../script";
import { type Situation, squaresOf } from "../situation";

/** The move that brings a squad to a free recon box, or nearer to one, unless it is in one. */
function scout({ view, offers }: Situation, squad: string) {
  const counters = view.crusade?.counters ?? [];
  const from = counters.find(({ id }) => id === squad)?.box;
  if (!from || from.endsWith("recon")) return undefined;
  const free = (line: string) => !counters.some(({ box }) => box === `${line}-recon`);
  const lines = view.crusade?.lines.map(({ id }) => id).filter(free) ?? [];
  const boxes = [
    ...lines.map((it) => `${it}-recon`),
    ...lines.map((it) => `${it}-assault`),
    "reserve",
  ];
  const moves = offers.filter((it) => it.kind === "shift" && termsOf(it)[0] === squad);
  return boxes.flatMap((box) => moves.filter((it) => termsOf(it)[1] === box))[0];
}

export const EXPLORING: Script = [
  explain("ship", "crusade.deck.deal", () => ".lane .lane-perimeter"),
  explain("points", "crusade.victory.marines", () => ".gauge.score"),
  ...when(
    "display",
    advice("recon", "crusade.display.boxes", (now) => scout(now, "A")),
    advice("recon-too", "crusade.display.move", (now) => scout(now, "B")),
    advice("deployed", "crusade.turn.order", (now) => now.offer("end")),
  ),
  advice("explore", "crusade.explore.draw", (now) => now.offer("explore")),
  advice("duct", "crusade.explore.duct", (now) => now.asked === "duct" && now.offer("pass")),
  advice("meet", "crusade.encounter.order", (now) => now.offer("meet")),
];

/** In the second round the enemy is about to charge. One who hangs back must be sought out. */
const isWary = ({ view }: Situation) => view.round === 2;
const shoot = (now: Situation) => now.attack(["aim", "snap"]);

export const BATTLE: Script = [
  ...when(
    "act",
    advice("file-in", "crusade.move.entry-zone", (now) => now.offer("file-in")),
    explain("warriors", "crusade.reaction.seen", (now) =>
      now.enemies.find(({ unit }) => unit !== "blip"),
    ),
    advice("aim", "crusade.shoot.modes", shoot),
    advice("brawl", "crusade.close.attack", (now) => now.attack(["attack"])),
    advice(
      "crusade-overwatch",
      "crusade.overwatch.set",
      (now) => isWary(now) && now.offer("overwatch"),
    ),
    advice("advance", "crusade.action.advance", (now) => now.walkTo(squaresOf(now.enemies))),
    explain("extra", "crusade.extra.spend", () => ".gauge.extra"),
  ),
  advice("chore", null, (now) => now.scene.prompt?.chore && AUTO),
];
