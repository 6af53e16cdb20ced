/** Each unit's figure, as a list of parts. */

import { BANNER, BOOTS, CREST, HEAVY_ARMOUR, SHOULDER_BARS } from "./armour";
import { BROODLORD, HORMAGAUNT, RAVENER, TERMAGANT, WOLF } from "./beasts";
import { GRASPING_ARMS, HAUNCHES, RENDING_CLAWS, STALKER } from "./brood";
import { mirror, type Part } from "./part";
import { ROSTER } from "./roster";
import { ownLivery, terminator } from "./terminators";
import { FUEL_TANKS, HEAVY_FLAMER, POWER_FIST, POWER_SWORD, STORM_BOLTER } from "./weapons";

interface Model {
  /** Fixed for a species; otherwise the squad decides. */
  livery?: string;
  legs: Part;
  right: Part;
  left: Part;
  body: Part;
  /** Packs and marks of rank. */
  worn?: Part[];
}

const MARINE: Model = { legs: BOOTS, right: STORM_BOLTER, left: POWER_FIST, body: HEAVY_ARMOUR };

const MODELS: Record<string, Model> = {
  marine: MARINE,
  sergeant: { ...MARINE, left: POWER_SWORD, worn: [CREST, BANNER] },
  flamer: { ...MARINE, right: HEAVY_FLAMER, worn: [FUEL_TANKS] },
  genestealer: {
    livery: "brood",
    legs: [...HAUNCHES, ...GRASPING_ARMS],
    right: RENDING_CLAWS,
    left: RENDING_CLAWS,
    body: STALKER,
  },
};

/** Figures drawn whole. Each has a livery of its own name. */
const BEASTS: Record<string, Part> = {
  "fenrisian-wolf": WOLF,
  broodlord: BROODLORD,
  termagant: TERMAGANT,
  hormagaunt: HORMAGAUNT,
  ravener: RAVENER,
};

/** What a unit carries, unless it is one of the 1989 game's. */
const loadoutOf = (unit: string) => (MODELS[unit] ? undefined : ROSTER.get(unit));

/** The later editions have four squad colours, counted from 0. */
const colourOf = (squad: number | null) => ((squad ?? 1) - 1) % 4;

const isEven = (squad: number | null) => squad !== null && squad % 2 === 0;

export function liveryOf(unit: string, squad: number | null): string {
  const loadout = loadoutOf(unit);
  if (loadout) {
    const livery = BEASTS[unit] ? unit : (ownLivery(unit, loadout) ?? "squad");
    return `squad-${colourOf(squad) + 1} livery-${livery}`;
  }
  return `livery-${MODELS[unit]?.livery ?? (isEven(squad) ? 2 : 1)}`;
}

/** The shapes of a figure, from the floor up. */
export function assemble(unit: string, squad: number | null): Part {
  const loadout = loadoutOf(unit);
  if (loadout) return BEASTS[unit] ?? terminator(unit, loadout, colourOf(squad));
  const { legs, right, left, body, worn = [] } = MODELS[unit] ?? MARINE;
  const bars = isEven(squad) ? SHOULDER_BARS : [];
  return [legs, right, mirror(left), body, bars, ...worn].flat();
}
