/** A short race for relics. */

import { AUTO, advice, explain, type Script, when } from "../script";
import { type Situation, squaresOf } from "../situation";

const WEAPONS = ["assault", "rapid-fire", "shoot"];

const isRunningEnemy = ({ piece }: Situation) => piece?.seat === "enemy";
const monsters = (now: Situation) =>
  now.enemies.filter(({ seat, unit }) => seat === "enemy" && unit !== "blip");
const rivals = (now: Situation) => now.enemies.filter(({ seat }) => seat === now.piece?.quarry);

/** A blow at the leader would only hand him the kill, which settles a level race. */
function hunt(now: Situation) {
  const prey = rivals(now);
  const leader = prey.find(({ unit }) => unit === "apothecary");
  const wise = now.offers.filter((it) => it.kind !== "assault" || it.square !== leader?.square);
  return now.attack(WEAPONS, prey, wise) ?? now.walkTo(squaresOf(prey));
}

function home({ view, board, piece }: Situation): string[] {
  const id = view.skirmish?.zones[piece?.seat ?? ""];
  return board.zones.find((zone) => zone.id === id)?.squares ?? [];
}

export const SKIRMISH: Script = [
  explain("race", "skirmish.objective.relic", () => ".gauge.race"),
  advice(
    "set-up",
    "skirmish.setup.order",
    (now) => now.view.round === 0 && now.scene.prompt?.chore && AUTO,
  ),
  ...when(
    "place",
    advice("orks-appear", "skirmish.blip.placement", () => AUTO),
  ),
  ...when(
    "act",
    explain("your-orks", "skirmish.control.enemies", (now) => isRunningEnemy(now) && now.piece),
    advice("hunt", "skirmish.melee.riposte", (now) => isRunningEnemy(now) && hunt(now)),
    advice("relic", "skirmish.objective.relic", (now) => now.offer("take-relic")),
    advice("home", "skirmish.objective.relic", (now) => now.piece?.relic && now.walkTo(home(now))),
    advice("to-relic", "skirmish.ap.costs", (now) => {
      const relics = now.view.skirmish?.relics ?? [];
      const free = !isRunningEnemy(now) && !now.piece?.relic;
      const isLeader = now.piece?.unit === "captain";
      return (
        free &&
        (isLeader || !now.attack(WEAPONS, monsters(now))) &&
        (now.doorTo(relics) ?? now.walkTo(relics))
      );
    }),
    advice("ork", "skirmish.dice.wound", (now) => now.attack(WEAPONS, monsters(now))),
  ),
];
