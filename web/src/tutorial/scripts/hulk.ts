/** The advice that holds in any lesson under the classic or the modern rules. */

import { AUTO, advice, type Script, when } from "../script";
import type { Situation } from "../situation";

export const DEPLOY = when(
  "deploy",
  advice("deploy", "classic.setup.order", () => AUTO),
);

export const fire = (now: Situation) => now.attack(["shoot"]);

export const FIRE = when("act", advice("fire", "classic.bolter.sustained", fire));

/** He could act, and still pay for overwatch. */
export const hasPointsToSpare = ({ piece }: Situation) => (piece?.ap ?? 0) > 2;

export const FIRE_FIRST = when(
  "act",
  advice("fire", "classic.bolter.sustained", (now) => hasPointsToSpare(now) && fire(now)),
);

/** The questions that interrupt a turn. */
export const INTERRUPTS: Script = [
  ...when("free-shot", advice("free-shot", "classic.bolter.move-and-fire", fire)),
  ...when(
    "react",
    advice("unjam", "classic.overwatch.jam", (now) => now.dearOffer("clear-jam")),
    advice(
      "react-fire",
      "classic.command.reaction",
      (now) =>
        !now.piece?.markers.includes("overwatch") &&
        now.attack(["shoot"], now.enemies, now.scene.choices.offers),
    ),
    advice("react-pass", "classic.command.reaction", (now) => now.offer("pass")),
  ),
  ...when(
    "place",
    advice("place", "classic.convert.placement", () => AUTO),
  ),
];
