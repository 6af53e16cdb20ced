/** Puts weapons in the hands of anything with two arms. */

import { disc, type Material, mirror, moved, type Part, rod } from "../part";
import { PACKS, PAIRS, type Weapon, weaponOf } from "./armoury";

export interface Frame {
  /** Legs, and whatever else lies under the arms. */
  legs: Part;
  body: Part;
  head: Part;
  sleeve: Material;
  glove: Material;
  /** How far a shoulder is from the spine, and an arm's radius. */
  shoulder: number;
  arm: number;
  /** Enlarges all but the arms: the slight are drawn broader than life. */
  bulk?: number;
  /** Whole right arms, by weapon id, for a suit that has its weapons built in. */
  mounts?: Record<string, Part | undefined>;
}

/** Worn over a frame. */
export interface Dress {
  under?: Part;
  /** Between the body and the head. */
  back?: Part;
  /** In place of the frame's. */
  head?: Part;
  over?: Part;
}

const isGun = ({ hold }: Weapon) => hold === "pistol" || hold === "rifle" || hold === "heavy";
const order = (weapon: Weapon) => (isGun(weapon) ? 0 : weapon.id === "storm-shield" ? 2 : 1);

/** A right arm. A blade leans outwards, which keeps it apart from a gun at a small size. */
function arm({ sleeve, glove, shoulder, arm, mounts }: Frame, weapon?: Weapon): Part {
  const mounted = weapon && mounts?.[weapon.id];
  if (mounted) return mounted;
  const gun = weapon && isGun(weapon);
  const x = shoulder + (gun ? 4 : 2);
  const y = weapon?.hold === "heavy" ? -12 : -22;
  return [
    [sleeve, rod(shoulder, 0, x, y + 2, arm, arm - 1)],
    ...moved(weapon?.part ?? [], x, y, 1, weapon?.hold === "blade" ? -80 : -90),
    ...(weapon?.hold === "fist" ? [] : ([[glove, disc(x, y, arm - 0.5)]] as const)),
  ];
}

/** The left arm crosses the chest to steady a long gun. */
const steadying = ({ sleeve, glove, shoulder, arm }: Frame): Part => [
  [sleeve, rod(-shoulder, 0, 5 - shoulder, -23, arm)],
  [sleeve, rod(5 - shoulder, -23, 6, -35, arm, arm - 1.5)],
  [glove, disc(9, -36, arm - 0.5)],
];

function rifle(frame: Frame, { part }: Weapon): Part {
  const { sleeve, glove, shoulder, arm } = frame;
  return [
    ...steadying(frame),
    [sleeve, rod(shoulder + 1, 0, 27, -20, arm, arm - 1)],
    ...moved(part, 27, -21, 1, -95),
    [glove, disc(28, -21, arm - 1)],
  ];
}

/** The shapes of an armed figure, from the floor up. An id without a drawing is left out. */
export function armed(frame: Frame, ids: readonly string[], dress: Dress[] = []): Part {
  const weapons = ids
    .flatMap((id) => (PAIRS.includes(id) ? [id, id] : [id]))
    .flatMap((id) => weaponOf(id) ?? []);
  const [right, left] = weapons
    .filter(({ hold }) => hold !== "rack" && hold !== "bomb")
    .sort((a, b) => order(a) - order(b));
  const long = !frame.mounts && (right?.hold === "rifle" || right?.hold === "heavy");
  // A knife stays in its sheath while the gun needs both hands.
  const both = long && (!left || left.id === "combat-knife");
  const shouldered = long && right.hold === "heavy";
  const other = both ? steadying(frame) : mirror(arm(frame, left));
  const hands = shouldered ? other : both ? rifle(frame, right) : [...arm(frame, right), ...other];
  const layer = (name: keyof Dress) => dress.flatMap((it) => it[name] ?? []);
  const head = dress.findLast((it) => it.head)?.head ?? frame.head;
  const packs = weapons.flatMap(({ id }) => PACKS[id] ?? []);
  return [
    moved([...layer("under"), ...frame.legs], 0, 0, frame.bulk),
    hands,
    moved([...frame.body, ...layer("back"), ...head, ...layer("over")], 0, 0, frame.bulk),
    frame.mounts ? packs : moved(packs, 0, 2, 0.78),
    shouldered ? moved(right.part, frame.shoulder + 5, -11, 1, -93) : [],
  ].flat();
}
