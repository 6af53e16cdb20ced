/** The crusade rules' models. */

import { BANNER, CREST } from "../armour";
import { TERMAGANT } from "../beasts";
import type { Look, Model } from "../looks";
import { moved, type Part } from "../part";
import { SQUAD_MARKS, SQUAD_SHOULDER } from "../regalia";
import { weaponOf } from "./armoury";
import * as hive from "./creatures";
import { armed, type Dress, type Frame } from "./frame";
import * as men from "./imperials";
import * as orks from "./orks";
import * as folk from "./peoples";

interface Kit {
  frame: Frame;
  /** Weapon ids, with spaces between. */
  arms: string;
  dress?: Dress[];
  /** In place of the squad's. */
  livery?: string;
  scale?: number;
}

const kit =
  (frame: Frame, more?: Partial<Kit>) =>
  (arms: string, ...dress: Dress[]): Kit => ({ frame, arms, dress, ...more });

const scout = kit(men.SCOUT_ARMOUR);
const marine = kit(men.POWER_ARMOUR);
const terminator = kit(men.TERMINATOR_ARMOUR);
const hybrid = kit(folk.HYBRID, { livery: "hybrid" });
const chaos = kit(men.POWER_ARMOUR, { livery: "chaos" });

export const KITS: Record<string, Kit> = {
  scout: scout("bolt-pistol combat-knife"),
  "scout-sergeant": scout("bolt-pistol chainsword", men.SCOUT_SERGEANT),
  "scout-heavy-bolter": scout("heavy-bolter"),
  marine: marine("bolter"),
  "marine-sergeant": marine("bolter", men.SERGEANT),
  "marine-heavy-bolter": marine("heavy-bolter"),
  "marine-missile-launcher": marine("missile-launcher"),
  "marine-heavy-plasma": marine("heavy-plasma-gun"),
  "marine-lascannon": marine("lascannon"),
  "assault-marine": marine("bolt-pistol chainsword", men.JUMP_PACK),
  "assault-sergeant": marine("bolt-pistol power-sword", men.JUMP_PACK, men.SERGEANT),
  "assault-hand-flamer": marine("hand-flamer chainsword", men.JUMP_PACK),
  "assault-plasma-pistol": marine("plasma-pistol chainsword", men.JUMP_PACK),
  terminator: terminator("storm-bolter power-glove"),
  "terminator-sergeant": terminator("storm-bolter power-sword", { over: [...CREST, ...BANNER] }),
  "terminator-heavy-flamer": terminator("heavy-flamer power-glove"),
  "terminator-assault-cannon": terminator("assault-cannon power-glove"),
  "terminator-lightning-claws": terminator("lightning-claws"),
  "terminator-thunder-hammer": terminator("thunder-hammer storm-shield"),
  commander: { ...marine("plasma-pistol power-sword", men.COMMANDER), livery: "karlaen" },
  librarian: { ...marine("bolt-pistol force-sword", men.LIBRARIAN), livery: "librarian" },
  chaplain: { ...marine("bolt-pistol power-sword", men.CHAPLAIN), livery: "chaplain" },
  squat: { frame: folk.SQUAT, arms: "lasgun", livery: "squat", scale: 0.88 },
  eldar: { frame: folk.ELDAR, arms: "lasgun", livery: "eldar" },
  guardsman: { frame: folk.GUARDSMAN, arms: "lasgun", livery: "guard" },
  ogryn: { frame: folk.OGRYN, arms: "club", livery: "guard" },
  inquisitor: { ...terminator("storm-bolter power-sword", men.INQUISITOR), livery: "grey-knights" },
  "hybrid-laspistol": hybrid("laspistol"),
  "hybrid-lasgun": hybrid("lasgun"),
  "hybrid-bolter": hybrid("bolter"),
  "hybrid-autocannon": hybrid("autocannon"),
  "hybrid-missile-launcher": hybrid("missile-launcher"),
  "hybrid-beamer": hybrid("beamer"),
  ork: { frame: orks.ORK, arms: "bolter", livery: "ork" },
  gretchin: { frame: orks.GRETCHIN, arms: "blunderbuss", livery: "gretchin", scale: 0.8 },
  "chaos-marine": chaos("bolter"),
  "chaos-commander": chaos("bolter", men.CHAOS_LORD),
  "chaos-heavy-bolter": chaos("heavy-bolter"),
  cultist: { frame: folk.CULTIST, arms: "lasgun", livery: "cultist" },
};

const CREATURES: Record<string, [livery: string, part: Part]> = {
  "warrior-deathspitter": ["warrior", hive.WARRIOR_DEATHSPITTER],
  "warrior-boneswords": ["warrior", hive.WARRIOR_BONESWORDS],
  genestealer: ["brood", hive.GENESTEALER],
  "hunter-slayer": ["termagant", TERMAGANT],
  "grabber-slasher": ["grabber", moved(hive.GRABBER_SLASHER, 0, 0, 0.9)],
  zoat: ["zoat", hive.ZOAT],
  assassinator: ["chaplain", hive.ASSASSINATOR],
};

const MARINES = [men.SCOUT_ARMOUR, men.POWER_ARMOUR, men.TERMINATOR_ARMOUR];

/** A custom unit's weapons, with a plain gun or sword for any that has no drawing. */
export const armsOf = ({ guns, blades }: { guns: string[]; blades: string[] }) => [
  ...guns.map((id) => (weaponOf(id) ? id : "lasgun")),
  ...blades.map((id) => (weaponOf(id) ? id : "sword")),
];

export function crusade({ unit, squad, seat, weapons, chaos }: Model): Look {
  const creature = Object.hasOwn(CREATURES, unit) && CREATURES[unit];
  if (creature) return { livery: `livery-${creature[0]}`, part: creature[1] };
  const known = Object.hasOwn(KITS, unit) ? KITS[unit] : undefined;
  const { frame, livery, dress = [], scale = 1 } = known ?? { frame: folk.SOLDIER };
  const arms = known?.arms.split(" ") ?? weapons ?? ["lasgun"];
  const colour = ((squad ?? 1) - 1) % 4;
  const slave = seat === "aliens" && frame !== folk.HYBRID;
  const marine = MARINES.includes(frame) && unit !== "inquisitor";
  const traitor = livery === "chaos" || (marine && chaos);
  const marks = [...(traitor ? SQUAD_SHOULDER : []), ...(SQUAD_MARKS[colour] ?? [])];
  const part = armed(frame, arms, [
    { back: marine && !livery ? men.onShoulders(frame, marks) : [] },
    traitor ? men.traitor(frame) : {},
    ...dress,
  ]);
  const coat = traitor ? "chaos" : slave && marine ? "slave" : (livery ?? "squad");
  return {
    livery: `squad-${colour + 1} livery-${coat}`,
    part: moved([...part, ...(slave ? hive.LEECH : [])], 0, 0, scale),
  };
}
