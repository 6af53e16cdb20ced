/** Dresses a Terminator of the later editions from his arms, his rank, his chapter and his name. */

import { BANNER, BOOTS, CREST, HEAVY_ARMOUR } from "./armour";
import * as blades from "./blades";
import * as guns from "./guns";
import { mirror, type Part } from "./part";
import * as worn from "./regalia";
import type { Loadout } from "./roster";
import { FUEL_TANKS, HEAVY_FLAMER, POWER_FIST, POWER_SWORD, STORM_BOLTER } from "./weapons";

/** The first arm that is `held` goes to the right hand and the next to the left. */
interface Arm {
  held?: Part;
  /** One of a pair, added to the right hand even if that is taken. */
  twin?: Part;
  pack?: Part;
}

const CANNON: Arm = { held: guns.ASSAULT_CANNON, pack: guns.AMMO_BELT };
const FALCHION = [...blades.GAUNTLET.slice(0, 1), ...blades.FALCHION];

export const ARMS: Record<string, Arm> = {
  "storm-bolter": { held: STORM_BOLTER },
  "laser-storm-bolter": { held: guns.LASER_BOLTER },
  "nemesis-storm-bolter": { held: guns.WRIST_BOLTER },
  "assault-cannon": CANNON,
  "wolf-guard-assault-cannon": CANNON,
  "heavy-flamer": { held: HEAVY_FLAMER, pack: FUEL_TANKS },
  incinerator: { held: guns.INCINERATOR, pack: guns.BLESSED_TANKS },
  "plasma-cannon": { held: guns.PLASMA_CANNON, pack: guns.PLASMA_FLASK },
  "cyclone-launcher": { pack: guns.CYCLONE_RACK },
  "plasma-cutter": { pack: worn.SERVO_ARMS },
  narthecium: { held: blades.NARTHECIUM, pack: worn.VIALS },
  "power-fist": { held: POWER_FIST },
  chainfist: { held: blades.CHAINFIST },
  "power-sword": { held: POWER_SWORD },
  "power-axe": { held: blades.COG_AXE },
  "force-axe": { held: blades.FORCE_AXE },
  "frost-axe": { held: blades.FROST_AXE },
  "crozius-arcanum": { held: blades.CROZIUS },
  "thunder-hammer": { held: blades.THUNDER_HAMMER },
  foehammer: { held: blades.FOEHAMMER },
  "mace-of-absolution": { held: blades.MACE },
  "flail-of-the-unforgiven": { held: blades.FLAIL },
  "halberd-of-caliban": { held: blades.HALBERD },
  "nemesis-halberd": { held: blades.NEMESIS_HALBERD },
  "nemesis-sword": { held: blades.NEMESIS_SWORD },
  "nemesis-falchion": { held: FALCHION },
  "nemesis-falchions": { held: FALCHION, twin: blades.FALCHION },
  "lightning-claws": { held: blades.LIGHTNING_CLAW, twin: blades.LIGHTNING_CLAW },
  "wolf-claws": { held: blades.WOLF_CLAW, twin: blades.WOLF_CLAW },
  "storm-shield": { held: blades.STORM_SHIELD },
  "anvil-shield": { held: blades.ANVIL_SHIELD },
};

interface Dress {
  /** In place of the chapter's. */
  livery?: string;
  under?: Part;
  over?: Part[];
}

const CHAPTERS: Record<string, Dress> = {
  deathwing: { under: worn.ROBE },
  "space-wolves": { over: [worn.PELT] },
  "grey-knights": { over: [worn.HERALDRY] },
};

const RANKS: Record<string, Dress> = {
  sergeant: { over: [CREST, BANNER] },
  "pack-leader": { over: [CREST, worn.WOLF_HEAD] },
  librarian: { over: [worn.PSYCHIC_HOOD] },
  captain: { under: worn.CLOAK, over: [worn.GILDED_HELM, worn.HALO] },
};

const KNIGHT: Dress = { over: [worn.COWL] };
const WOLF_LORD: Dress = { over: [worn.TROPHIES, worn.WOLF_HEAD] };

const NAMES: Record<string, Dress> = {
  apothecary: { livery: "apothecary" },
  "standard-bearer": { over: [worn.STANDARD] },
  chaplain: { livery: "chaplain", over: [worn.SKULL_HELM, worn.ROSARY] },
  librarian: { livery: "librarian", over: [worn.TOME] },
  techmarine: { livery: "techmarine" },
  "deathwing-knight-mace": KNIGHT,
  "deathwing-knight-flail": KNIGHT,
  "deathwing-champion": { over: [worn.WINGS, CREST] },
  "captain-ezekiel": { over: [worn.COWL, worn.WINGS] },
  "captain-agemman": { livery: "agemman", over: [worn.CROSS_CREST] },
  "captain-karlaen": { livery: "karlaen", over: [worn.WINGS, worn.DROP] },
  "captain-lysander": { livery: "lysander", over: [worn.LAURELS] },
  "lone-wolf": { over: [worn.TROPHIES, worn.MANE] },
  "wolf-lord": WOLF_LORD,
  "wolf-lord-axe": WOLF_LORD,
  arjac: { over: [worn.TROPHIES, worn.GILDED_HELM] },
  "rune-priest": { over: [worn.RUNE_STONES] },
  justicar: { over: [CREST, worn.PENNANT] },
};

/** Undefined for those who wear their squad's colour all over. */
export const ownLivery = (unit: string, { chapter }: Loadout) => NAMES[unit]?.livery ?? chapter;

/** `squad` counts from 0 to 3. */
export function terminator(unit: string, loadout: Loadout, squad: number): Part {
  const arms = loadout.arms.flatMap((arm) => ARMS[arm] ?? []);
  const [right = POWER_FIST, second] = arms.flatMap(({ held }) => (held ? [held] : []));
  const twin = arms.find((arm) => arm.twin)?.twin;
  const dress = [CHAPTERS[loadout.chapter ?? ""], RANKS[loadout.rank ?? ""], NAMES[unit]];
  return [
    dress.findLast((it) => it?.under)?.under ?? [],
    BOOTS,
    right,
    (second && twin) ?? [],
    mirror(second ?? twin ?? blades.GAUNTLET),
    HEAVY_ARMOUR,
    ownLivery(unit, loadout) ? worn.SQUAD_SHOULDER : [],
    worn.SQUAD_MARKS[squad] ?? [],
    ...dress.flatMap((it) => it?.over ?? []),
    ...arms.map(({ pack }) => pack ?? []),
  ].flat();
}
