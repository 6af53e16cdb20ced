/** The later editions' guns, and what feeds them. */

import { box, disc, type Part, pair, repeat } from "./part";
import { FOREARM, STORM_BOLTER } from "./weapons";

export const LASER_BOLTER: Part = [
  ...STORM_BOLTER,
  ["iron", box(11, -45, 8, 20)],
  ["laser", box(14, -66, 2.4, 22) + disc(15, -44, 3)],
];

/** Worn on the wrist, which leaves the hand free. */
export const WRIST_BOLTER: Part = [
  ...FOREARM,
  ["steel", box(30, -47, 6, 14) + box(38, -47, 6, 14)],
  ["iron", "M27-35l2-3h16l2 3v18l-3 3H30l-3-3z"],
  ["brass", box(33, -33, 8, 14)],
  ["coat", disc(24, -25, 6)],
];

export const ASSAULT_CANNON: Part = [
  ...FOREARM,
  ["silver", repeat(3, (i) => box(20 + i * 6.5, -66, 6, 32))],
  ["iron", box(18, -60, 23, 5) + box(18, -46, 23, 4)],
  ["steel", "M17-34l3-3h20l3 3v18l-3 3H20l-3-3z"],
  ["hazard", box(21, -31, 18, 7)],
  ["seam", "M25-31l-3 7M31-31l-3 7M37-31l-3 7"],
];

export const AMMO_BELT: Part = [
  ["cable", "M18 36Q58 34 50-8q-2-12-8-15"],
  ["hose", "M18 36Q58 34 50-8q-2-12-8-15"],
  ["steel", box(-18, 26, 40, 19)],
  ["brass", repeat(5, (i) => box(-14 + i * 6.6, 30, 5, 11))],
];

export const PLASMA_CANNON: Part = [
  ...FOREARM,
  ["aura", disc(30, -40, 20)],
  ["brass", "M21-52l2-10h14l2 10z"],
  ["iron", "M16-48l5-6h18l5 6v30l-5 5H21l-5-5z"],
  ["energy", repeat(5, (i) => box(19, -49 + i * 6.2, 22, 4.4))],
  ["shine", box(27, -49, 6, 29)],
];

export const PLASMA_FLASK: Part = [
  ["cable", "M14 36Q58 34 49-8q-2-10-7-13"],
  ["iron", disc(0, 35, 16)],
  ["energy", disc(0, 35, 11)],
  ["shine", disc(-2, 33, 5)],
  ["steel", box(-19, 33, 9, 5) + box(10, 33, 9, 5)],
];

export const INCINERATOR: Part = [
  ...FOREARM,
  ["psi", "M24-66q6 8 0 12-6-4 0-12zM36-66q6 8 0 12-6-4 0-12z"],
  ["brass", "M20-36l-2-18h11v18zM31-36v-18h11l-2 18z"],
  ["iron", "M18-35l3-3h18l3 3v18l-3 3H21l-3-3z"],
  ["psi", box(22, -32, 16, 13)],
  ["shine", box(24, -32, 3, 13)],
];

export const BLESSED_TANKS: Part = pair([
  ["psi", disc(12, 35, 11)],
  ["brass", disc(12, 35, 4)],
]);

export const CYCLONE_RACK: Part = [
  ["iron", box(-16, 8, 32, 12)],
  ...pair([
    ["blood", repeat(3, (i) => `M${13 + i * 9} 0q0-9 4-13 4 4 4 13z`)],
    ["steel", "M10-2h32v33l-4 4H14l-4-4z"],
    ["white", repeat(3, (i) => box(14 + i * 9, 2, 6, 17))],
    ["hazard", box(13, 23, 26, 7)],
  ]),
];
