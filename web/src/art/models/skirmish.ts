/** The skirmish rules' models, dressed in what each has bought. */

import type { Look, Model } from "../looks";
import { box, disc, mirror, moved, oval, type Part, pair, repeat } from "../part";
import { HALO, SERVO_ARMS } from "../regalia";
import * as hive from "./creatures";
import { armed, type Dress, type Frame } from "./frame";
import * as men from "./imperials";
import * as orks from "./orks";
import * as folk from "./peoples";

/** `arms` are shown when the piece's own are not given. */
type Kit = [frame: Frame, arms: string, dress?: Dress[], scale?: number];

const { POWER_ARMOUR: POWER, TERMINATOR_ARMOUR: TERMINATOR } = men;

/** A targeter's sight and a bracing leg. */
const GUNNER: Dress = {
  under: [["under", "M8 14l12-2 10 26-12 4z"]],
  over: [
    ["iron", box(-15, -22, 7, 14)],
    ["laser", disc(-11.5, -23, 3)],
  ],
};

/** By livery. The Imperial one is the team's. */
const FACTIONS: Record<string, Record<string, Kit>> = {
  imperial: {
    captain: [POWER, "storm-bolter power-sword", [men.COMMANDER]],
    librarian: [POWER, "bolt-pistol force-weapon", [men.LIBRARIAN]],
    chaplain: [POWER, "plasma-pistol power-sword", [men.CHAPLAIN]],
    techmarine: [POWER, "bolt-pistol power-fist", [men.TECHMARINE]],
    apothecary: [POWER, "bolt-pistol sword", [men.APOTHECARY]],
    "standard-bearer": [POWER, "bolt-pistol", [men.STANDARD_BEARER]],
    lieutenant: [POWER, "bolt-pistol power-sword", [men.SERGEANT]],
    marine: [POWER, "bolter"],
    scout: [men.SCOUT_ARMOUR, "bolt-pistol close-combat-weapon"],
    "heavy-marine": [POWER, "heavy-bolter", [GUNNER]],
    terminator: [TERMINATOR, "storm-bolter power-fist"],
  },
  chaos: {
    "chaos-champion": [POWER, "plasma-pistol power-sword", [men.CHAOS_LORD]],
    "chaos-sorcerer": [POWER, "bolt-pistol sword", [men.SORCERER]],
    "chaos-marine": [POWER, "bolter"],
    "chaos-heavy-marine": [POWER, "heavy-bolter", [GUNNER]],
    "chaos-terminator": [TERMINATOR, "combi-bolter power-fist"],
  },
  daemon: { daemon: [folk.DAEMON, ""] },
  "dark-eldar": {
    archon: [folk.DARK_ELDAR, "splinter-pistol agoniser", [folk.ARCHON]],
    dracon: [folk.DARK_ELDAR, "splinter-pistol power-sword", [folk.DRACON]],
    "dark-eldar-warrior": [folk.DARK_ELDAR, "splinter-rifle"],
    wych: [folk.WYCH, "splinter-pistol close-combat-weapon"],
    "dark-eldar-gunner": [folk.DARK_ELDAR, "splinter-cannon", [folk.VANES]],
    incubus: [folk.DARK_ELDAR, "splinter-pistol punisher", [folk.INCUBUS]],
  },
  ork: {
    warboss: [orks.ORK, "slugga power-claw", [orks.WARBOSS, orks.BOSS_POLE], 1.04],
    nob: [orks.ORK, "slugga choppa", [orks.BOSS_POLE]],
    "ork-boy": [orks.ORK, "slugga choppa", [], 0.92],
    "ard-boy": [orks.ORK, "slugga choppa", [orks.ORK_PLATES], 0.92],
    "ork-gunner": [orks.ORK, "big-shoota", [orks.GOGGLES], 0.92],
    "mega-nob": [orks.MEGA_ARMOUR, "shoota power-claw"],
  },
};

const BROOD: Record<string, [livery: string, part: Part]> = {
  genestealer: ["brood", hive.GENESTEALER],
  "armoured-genestealer": ["brood", hive.ARMOURED_GENESTEALER],
  "brood-leader": ["brood", hive.BROOD_LEADER],
  patriarch: ["broodlord", hive.PATRIARCH],
};

const KITS = new Map(
  Object.entries(FACTIONS).flatMap(([livery, kits]) =>
    Object.entries(kits).map(([unit, kit]) => [unit, { livery, kit }] as const),
  ),
);

const GILDING: Dress = {
  back: pair([["brass", "M16-14q12-6 22 1l7-3-2 9 3 7-6 1Q36-10 19-8v20l-4 2z"]]),
};

const BIONIC: Dress = {
  over: [
    ["silver", "M-1-21q-10 1-10 11l3 7 7-2z"],
    ["laser", disc(-6, -17, 3.2)],
  ],
};

const GEAR: Record<string, Dress> = {
  "artificer-armour": GILDING,
  "chaos-armour": GILDING,
  "eavy-armour": orks.ORK_PLATES,
  "iron-halo": { back: moved(HALO, 0, 2, 1.1) },
  bionics: BIONIC,
  "cybork-body": BIONIC,
  "master-crafted": { over: [["spark", "M38-46l2 7 7 2-7 2-2 7-2-7-7-2 7-2z"]] },
  narthecium: {
    over: [
      ["white", disc(-29, 2, 10)],
      ["laser", "M-31.5-5h5v4.5h4.5v5h-4.5V9h-5V4.5H-36v-5h4.5z"],
    ],
  },
  "servo-arm": { over: moved([...SERVO_ARMS.slice(0, 2), ...SERVO_ARMS.slice(4, 5)], 0, -4, 0.95) },
  signum: {
    over: [
      ["silver", `M-22 24l-22 16 2 2 22-15z${oval(-40, 38, 8, 8)}`],
      ["lens", disc(-40, 38, 4)],
    ],
  },
  "spiky-bits": {
    under: pair([
      ["silver", repeat(3, (i) => `M${i * 9} 28l${7 + i * 6} ${28 - i * 3}L${8 + i * 9} 26z`)],
    ]),
  },
  "sorcerers-scroll": {
    over: mirror([
      ["bone", box(28, 18, 14, 22) + box(25, 15, 20, 5) + box(25, 38, 20, 5)],
      ["warp", disc(35, 29, 3.5)],
    ]),
  },
  "shadow-field": {
    under: [
      ["ichor", `${disc(0, 0, 44)}M-40 0a40 40 0 1 1 80 0 40 40 0 1 1-80 0z`],
      ["shade", disc(0, 0, 40)],
    ],
  },
  "scything-talons": { over: hive.SCYTHES },
  "extended-carapace": { over: hive.CARAPACE },
};

/** Red has round shoulders with a dark chevron; blue has square white ones with a diamond. */
const TEAMS: Record<string, Part> = {
  red: pair([["soot", "M24 8l9-9 9 9v8l-9-9-9 9z"]]),
  blue: pair([
    ["white", "M20-11h20l8 8v20l-8 8H20z"],
    ["shade", "M48 12v5l-8 8H20v-5h19z"],
    ["coat", "M34-3l9 9-9 9-9-9z"],
  ]),
};

export function skirmish({ unit, seat, weapons, gear = [] }: Model): Look {
  const bought = [...gear, ...(weapons ?? [])].flatMap((id) => GEAR[id] ?? []);
  const beast = Object.hasOwn(BROOD, unit) && BROOD[unit];
  if (beast) {
    const layer = (name: keyof Dress) => bought.flatMap((it) => it[name] ?? []);
    return { livery: `livery-${beast[0]}`, part: [layer("under"), beast[1], layer("over")].flat() };
  }
  const { livery = "imperial", kit } = KITS.get(unit) ?? {};
  const [own, usual, dress = [], scale = 1] = kit ?? [folk.SOLDIER, "lasgun"];
  const frame = gear.includes("terminator-armour") ? TERMINATOR : own;
  const team = seat === "blue" ? "blue" : "red";
  const arms = weapons ?? usual.split(" ");
  // A daemon's sword is its own kind, and its other hand is a claw.
  const held = livery === "daemon" ? (arms.includes("sword") ? ["hellblade"] : []) : arms;
  const part = armed(frame, livery === "daemon" ? [...held, "rending-claws"] : held, [
    livery === "imperial" ? { back: men.onShoulders(frame, TEAMS[team] ?? []) } : {},
    livery === "chaos" ? men.traitor(frame) : {},
    // A Terminator's head sits further forward.
    ...dress.map((it) => (frame === own || !it.head ? it : { ...it, head: moved(it.head, 0, -6) })),
    ...bought,
  ]);
  return {
    livery: `livery-${livery === "imperial" ? team : livery}`,
    part: moved(part, 0, 0, scale),
  };
}
