/** The two halves of a crusade: the strategic display, and a battle. */

import { termsOf } from "../../crusade/context";
import { AUTO, advice, explain, type Script, when } from "../script";
import { type Situation, squaresOf } from "../situation";

const RECON = { A: "left-recon", B: "centre-recon" };

const post = (now: Situation, counter: keyof typeof RECON) =>
  now.offer("shift", (offer) => termsOf(offer).join() === `${counter},${RECON[counter]}`);

const isScouting = ({ view }: Situation, counter: string) =>
  view.crusade?.counters.some(({ id, box }) => id === counter && box?.endsWith("recon"));

export const EXPLORING: Script = [
  explain("ship", "crusade.deck.deal", () => ".lane .lane-perimeter"),
  ...when(
    "display",
    advice("recon", "crusade.display.boxes", (now) => !isScouting(now, "A") && post(now, "A")),
    advice("recon-too", "crusade.display.move", (now) => !isScouting(now, "B") && post(now, "B")),
    advice("deployed", "crusade.turn.order", (now) => now.offer("end")),
  ),
  explain(
    "points",
    "crusade.victory.marines",
    (now) => now.saw("vp") && ".hud-facts > :nth-child(2)",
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
