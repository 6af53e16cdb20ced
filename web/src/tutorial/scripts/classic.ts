/** The six lessons of the tutorial. The squares named here are those of missions/lessons. */

import type { Offer } from "../../protocol";
import { AUTO, advice, explain, type Script, teach, when } from "../script";
import { type Situation, squaresOf } from "../situation";
import { DEPLOY, FIRE, FIRE_FIRST, fire, INTERRUPTS } from "./hulk";

const LEAVE = [
  advice("leave", "classic.mission.decoy.exit", (now) => now.offer("leave")),
  advice("to-exit", "classic.move.directions", (now) => now.headFor(now.zone("exit"))),
];

const blipOf = ({ view }: Situation) => view.pieces.find(({ unit }) => unit === "blip");
const endTurn = (now: Situation) => now.offer("end");
const pastFirstRound = ({ view }: Situation) => view.round > 1;

const CORNER = "4,1";

export const MOVING: Script = [
  ...when(
    "deploy",
    advice("arrive", "classic.setup.order", (now) => now.offer("place")),
  ),
  ...when(
    "face",
    advice("face", "classic.board.squares", (now) => now.turnTo("east")),
  ),
  teach(
    "walk",
    "classic.action.points",
    (now) => now.walkTo([CORNER]),
    (now) => now.saw("moved"),
  ),
  teach(
    "turn",
    "classic.move.turn",
    (now) => now.piece?.square === CORNER && now.turnTo("south"),
    (now) => now.saw("turned", { facing: "south" }),
  ),
  ...LEAVE,
  teach("first-end", "classic.turn.sequence", endTurn, pastFirstRound),
];

const FAR_DOOR = "5,1";
const shootDoor = (now: Situation) =>
  now.view.doors[FAR_DOOR] === "closed" && now.offer("shoot", ({ square }) => square === FAR_DOOR);

export const DOORS: Script = [
  ...DEPLOY,
  teach(
    "open",
    "classic.door.operate",
    (now) => now.doorTo(now.zone("exit")),
    (now) => now.saw("door"),
  ),
  teach("shoot-door", "classic.door.shoot", shootDoor, (now) => now.saw("shot")),
  advice("sustain", "classic.bolter.sustained", shootDoor),
  ...when("act", ...LEAVE),
];

const closedDoor = (now: Situation) =>
  now.offer("shoot", ({ square = "" }) => now.view.doors[square] === "closed");
const stealerOf = (now: Situation) => now.enemies.find(({ unit }) => unit === "genestealer");

export const BLIPS: Script = [
  ...DEPLOY,
  ...INTERRUPTS,
  ...when(
    "act",
    explain("blip", "classic.info.hidden", blipOf),
    teach("wait", "classic.entry.enter", endTurn, pastFirstRound),
    explain("converted", "classic.convert.involuntary", stealerOf),
    teach("first-shot", "classic.bolter.shot", fire, (now) => now.saw("shot", { cause: "aimed" })),
    ...FIRE,
    advice("flush", "classic.blip.no-sight", closedDoor),
    advice("face-them", "classic.sight.arcs", (now) => now.turnTo("east")),
    advice("stand-ready", "classic.overwatch.set", (now) => now.offer("overwatch")),
  ),
];

/** Where the second Marine covers his corridor: too far to get there and set overwatch on 4 AP. */
const POST = "2,2";
const entries = ({ board }: Situation) => board.entries.map(({ square }) => square);
const isSergeant = ({ piece }: Situation) => piece?.unit === "sergeant";
const atPost = (now: Situation) => isSergeant(now) || now.piece?.square === POST;
const facesEast = (now: Situation) => atPost(now) && now.piece?.facing === "east";

export const OVERWATCH: Script = [
  ...DEPLOY,
  ...INTERRUPTS,
  ...when(
    "act",
    ...FIRE_FIRST,
    advice("to-post", "classic.sight.line", (now) => !atPost(now) && now.walkTo([POST])),
    advice("face-them", "classic.sight.arcs", (now) => atPost(now) && now.turnTo("east")),
    advice("clear-view", "classic.sight.doors", (now) => now.doorTo(entries(now))),
    teach(
      "overwatch",
      "classic.overwatch.set",
      (now) => facesEast(now) && now.offer("overwatch"),
      (now) => now.saw("marked", { marker: "overwatch" }),
    ),
    advice("renew", "classic.overwatch.lost", (now) => facesEast(now) && now.offer("overwatch")),
    explain("command", "classic.command.draw", (now) => topUp(now) && ".gauge.command"),
    advice("top-up", "classic.command.combine", topUp),
  ),
];

function topUp(now: Situation): Offer | false | undefined {
  return facesEast(now) && now.dearOffer("overwatch");
}

function flameAt(now: Situation, squares: string[]): Offer | undefined {
  const burns = ({ area, warnings }: Offer) =>
    !warnings?.length && area?.some((square) => squares.includes(square));
  return now.offer("flame", burns);
}

const flameEnemy = (now: Situation) => flameAt(now, squaresOf(now.enemies));

/** From here he sees into the nest's section, across the hall. */
const HALL_MOUTH = "4,4";

export const FLAMER: Script = [
  ...DEPLOY,
  ...when(
    "act",
    explain("flamer", "classic.flamer.ammo", () => ".roster .tile"),
    advice("burn-nest", "classic.mission.suicide.victory", (now) =>
      flameAt(now, now.zone("target")),
    ),
    advice("burn", "classic.flamer.area", flameEnemy),
    explain("barrier", "classic.flamer.barrier", (now) => now.saw("flamed") && "[data-flame]"),
    teach("lure", "classic.blip.no-sight", endTurn, pastFirstRound),
    advice("to-nest", "classic.flamer.target", (now) => now.walkTo([HALL_MOUTH])),
    advice("face-them", "classic.sight.arcs", (now) => now.turnTo("east")),
  ),
  ...INTERRUPTS,
];

const prey = (now: Situation) => squaresOf(now.enemies);
const isBlip = ({ piece }: Situation) => piece?.unit === "blip";
/** From here a Genestealer reaches him with points left to attack. */
const STRIKING_DISTANCE = 4;

export const ALIENS: Script = [
  explain("brood", "classic.turn.victory", () => ".hud-goals > span"),
  ...when(
    "reinforce",
    teach("send", "classic.entry.reinforce", (now) => now.offer("assign"), pastFirstRound),
    advice("reinforce", "classic.entry.reinforce", () => AUTO),
  ),
  ...when(
    "face",
    advice("face-prey", "classic.convert.placement", (now) => now.turnTo(now.wayTo(prey(now)))),
  ),
  ...when(
    "act",
    advice("claws", "classic.assault.dice", (now) => now.attack(["assault"])),
    advice(
      "convert",
      "classic.convert.voluntary",
      (now) =>
        (now.stepsFrom(prey(now)) <= STRIKING_DISTANCE || !now.walkTo(prey(now))) &&
        now.offer("convert"),
    ),
    advice("creep", "classic.blip.no-sight", (now) => isBlip(now) && now.walkTo(prey(now))),
    advice("rush", "classic.action.costs", (now) => now.walkTo(prey(now))),
    advice(
      "face-prey",
      "classic.assault.declare",
      (now) => now.stepsFrom(prey(now)) === 1 && now.turnTo(now.wayTo(prey(now))),
    ),
  ),
  ...INTERRUPTS,
];
