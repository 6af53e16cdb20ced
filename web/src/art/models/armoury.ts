/** Every weapon of the crusade and skirmish rules, by its id. */

import * as blades from "../blades";
import * as guns from "../guns";
import { box, disc, type Part, recast, repeat } from "../part";
import { FUEL_TANKS, HEAVY_FLAMER, POWER_FIST } from "../weapons";
import * as arms from "./firearms";
import * as steel from "./steel";

/** How it is carried: a `fist` covers the hand, a `rack` takes none, and a `bomb` is not shown. */
export type Hold = "pistol" | "rifle" | "heavy" | "blade" | "fist" | "rack" | "bomb";

export interface Weapon {
  id: string;
  hold: Hold;
  part: Part;
}

const HELD: Record<Hold, Record<string, Part>> = {
  pistol: {
    "bolt-pistol": arms.BOLT_PISTOL,
    "plasma-pistol": arms.PLASMA_PISTOL,
    laspistol: arms.LASPISTOL,
    "hand-flamer": arms.HAND_FLAMER,
    "splinter-pistol": arms.SPLINTER_PISTOL,
    slugga: arms.SLUGGA,
  },
  rifle: {
    bolter: arms.BOLTER,
    "storm-bolter": arms.STORM_BOLTER,
    "combi-bolter": arms.COMBI_BOLTER,
    "combi-flamer": arms.COMBI_FLAMER,
    "combi-melta": arms.COMBI_MELTA,
    "combi-plasma": arms.COMBI_PLASMA,
    "combi-grenade": arms.COMBI_GRENADE,
    "plasma-gun": arms.PLASMA_GUN,
    meltagun: arms.MELTAGUN,
    flamer: arms.FLAMER,
    shotgun: arms.SHOTGUN,
    "sniper-rifle": arms.SNIPER_RIFLE,
    lasgun: arms.LASGUN,
    blunderbuss: arms.BLUNDERBUSS,
    "splinter-rifle": arms.SPLINTER_RIFLE,
    "grenade-launcher": [...arms.SHOTGUN, ["steel", disc(16, -5, 11)]],
    shredder: arms.SHREDDER,
    blaster: arms.BLASTER,
    shoota: arms.SHOOTA,
    burna: arms.BURNA,
    fleshborer: arms.FLESHBORER,
  },
  heavy: {
    "heavy-bolter": arms.HEAVY_BOLTER,
    lascannon: arms.LASCANNON,
    autocannon: arms.AUTOCANNON,
    "assault-cannon": steel.detached(guns.ASSAULT_CANNON, 1.1),
    "heavy-flamer": steel.detached(HEAVY_FLAMER, 1.1),
    "plasma-cannon": arms.PLASMA_CANNON,
    beamer: arms.BEAMER,
    "missile-launcher": arms.MISSILE_LAUNCHER,
    "splinter-cannon": arms.SPLINTER_CANNON,
    "dark-lance": arms.DARK_LANCE,
    "big-shoota": arms.BIG_SHOOTA,
    "rokkit-launcher": arms.ROKKIT_LAUNCHER,
    deathspitter: arms.DEATHSPITTER,
  },
  blade: {
    "combat-knife": steel.KNIFE,
    chainsword: steel.CHAINSWORD,
    sword: steel.SWORD,
    "power-sword": steel.POWER_SWORD,
    "force-sword": steel.FORCE_SWORD,
    hellblade: steel.HELLBLADE,
    "thunder-hammer": steel.detached(blades.THUNDER_HAMMER),
    club: steel.CLUB,
    choppa: steel.CHOPPA,
    agoniser: steel.AGONISER,
    "poisoned-blades": steel.POISONED_BLADES,
    punisher: steel.PUNISHER,
    boneswords: steel.BONESWORD,
  },
  fist: {
    "power-fist": steel.detached(POWER_FIST, 1),
    chainfist: steel.detached(blades.CHAINFIST),
    "lightning-claw": steel.detached(blades.LIGHTNING_CLAW),
    "storm-shield": steel.detached(blades.STORM_SHIELD, 0.8),
    "power-claw": steel.POWER_CLAW,
    "rending-claws": steel.CLAWS,
    "scything-talons": steel.TALON,
  },
  rack: {
    cyclone: [
      ["blood", repeat(3, (i) => `M28 ${-16 + i * 9}q9 0 13 4-4 4-13 4z`)],
      ["steel", box(-6, -18, 35, 30)],
      ["white", repeat(3, (i) => box(4, -15 + i * 9, 21, 6))],
    ],
  },
  bomb: {
    hellfire: arms.HELLFIRE,
    "frag-grenade": [
      ["steel", disc(16, 0, 13) + box(11, -19, 10, 7)],
      ["seam", "M4-4h24M4 5h24M11-12v24M21-12v24"],
    ],
    "blind-grenade": [["steel", box(7, -12, 18, 26) + box(11, -19, 10, 7) + box(7, -3, 18, 7)]],
    "melta-bomb": [["steel", `M0-8l8-9h16l8 9V4l-8 9H8L0 4z${disc(16, -2, 6)}`]],
  },
};

/** The two rule sets' names for the same thing. */
const SAME: Record<string, string> = {
  "bolt-pistol-veteran": "bolt-pistol",
  "heavy-plasma-gun": "plasma-cannon",
  "close-combat-weapon": "combat-knife",
  "force-weapon": "force-sword",
  "power-glove": "power-fist",
  "lightning-claws": "lightning-claw",
};

/** Dark steel would be lost against the deck. */
const BRIGHT = { steel: "gunmetal", silver: "white" } as const;

const WEAPONS = new Map(
  Object.entries(HELD).flatMap(([hold, parts]) =>
    Object.entries(parts).map(
      ([id, part]) => [id, { id, hold: hold as Hold, part: recast(part, BRIGHT) }] as const,
    ),
  ),
);

export const weaponOf = (id: string): Weapon | undefined => WEAPONS.get(SAME[id] ?? id);

/** One id, but one in each hand. */
export const PAIRS = ["lightning-claws", "boneswords", "rending-claws"];

/** What a weapon adds to its bearer's back, at a Terminator's size. */
export const PACKS: Record<string, Part> = {
  "heavy-flamer": FUEL_TANKS,
  burna: FUEL_TANKS,
  "assault-cannon": guns.AMMO_BELT,
  "heavy-bolter": guns.AMMO_BELT,
  "plasma-cannon": guns.PLASMA_FLASK,
  cyclone: guns.CYCLONE_RACK,
};
