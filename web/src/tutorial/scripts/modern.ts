/** What the later editions add, for someone who knows the 1989 game. */

import { advice, explain, type Script, teach, when } from "../script";
import { likeliest, type Situation } from "../situation";
import { DEPLOY, FIRE_FIRST, fire, hasPointsToSpare, INTERRUPTS } from "./hulk";

const LOW_COUNTER = 3;

const is = ({ piece }: Situation, unit: string) => Boolean(piece?.unit.includes(unit));

/** The hormagaunt is shut in, where only a psyker can reach it. */
function storm(now: Situation) {
  const walled = now.enemies.filter(({ unit }) => unit === "hormagaunt");
  return now.attack(["storm"], walled) ?? now.attack(["storm"]);
}

function faceThem(now: Situation) {
  const entries = now.board.entries.map(({ square }) => square);
  return hasPointsToSpare(now) && !is(now, "librarian") && now.turnTo(now.wayTo(entries));
}

const CANNON = teach(
  "cannon",
  "modern.cannon.ammunition",
  (now) => is(now, "cannon") && fire(now),
  (now) => now.saw("shot", { piece: "terminator-assault-cannon-1" }),
);

export const MODERN: Script = [
  ...DEPLOY,
  ...when(
    "redraw",
    advice("redraw", "modern.command.redraw", (now) =>
      now.offer((now.view.command?.drawn ?? 0) > LOW_COUNTER ? "pass" : "redraw"),
    ),
  ),
  ...when(
    "act",
    explain("veterans", "modern.roster.table", () => ".roster ul"),
    CANNON,
    advice("storm", "modern.psi.storm-single", storm),
    advice("face-them", "modern.sight.arc", faceThem),
    advice("guard", "modern.guard.set", (now) => is(now, "sergeant") && now.offer("guard")),
    ...FIRE_FIRST,
    advice(
      "modern-overwatch",
      "modern.overwatch.trigger",
      (now) => !is(now, "sergeant") && now.offer("overwatch"),
    ),
  ),
  ...when("free-shot", CANNON),
  ...INTERRUPTS,
  advice("parry", "modern.assault.order", (now) =>
    now.view.assault ? likeliest(now.offers) : false,
  ),
];
