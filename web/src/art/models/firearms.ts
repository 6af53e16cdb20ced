/** Guns from the side, pointing along x, with the firing hand at the origin. */

import { box, disc, moved, oval, type Part, recast, repeat } from "../part";

const GRIP: Part = [["iron", "M-2-3h8L3 10h-8z"]];
const STOCK: Part = [["wood", "M-17-11H0v9l-17 5z"]];

const coils = (x: number, y: number, count: number, height: number): Part => [
  ["aura", oval(x + count * 2.2, y + height / 2, count * 2.2 + 6, height / 2 + 6)],
  ["iron", box(x - 1, y - 1, count * 4.6 + 1, height + 2)],
  ["energy", repeat(count, (i) => box(x + i * 4.6, y, 3.6, height))],
];

/** A flamer's nozzle and pilot light. */
const nozzle = (x: number): Part => [
  ["fuel", `M${x + 10}-7q3-7 12 0-9 7-12 0z`],
  ["brass", `M${x}-12l11-3V1l-11-3z`],
  ["seam", `M${x + 4}-10v6M${x + 7.5}-11v8`],
];

const MELTA: Part = [
  ["hazard", "M22-14h18l4 3v8l-4 3H22z"],
  ["soot", repeat(3, (i) => box(25 + i * 5.5, -11.5, 2.6, 9))],
];

export const BOLT_PISTOL: Part = [
  ...GRIP,
  ["silver", `${box(20, -12, 7, 8)}M10-2h7l2 9h-7z`],
  ["steel", "M-5-14h24l3 3v9H-5z"],
  ["shine", box(-3, -12.5, 21, 2.5)],
];

export const PLASMA_PISTOL: Part = [
  ...GRIP,
  ["brass", "M20-13l8 2v7l-8 2z"],
  ["steel", box(-5, -12, 26, 10)],
  ...coils(5, -15, 3, 9),
];

export const LASPISTOL: Part = [
  ...GRIP,
  ["silver", "M14-10h16l-3 5H14z"],
  ["steel", box(-4, -12, 20, 9)],
  ["laser", box(5, -9.5, 8, 3.5)],
];

export const HAND_FLAMER: Part = [
  ...GRIP,
  ["steel", box(-5, -13, 21, 11)],
  ["fuel", disc(11, 2, 5.5)],
  ...nozzle(14),
];

export const BOLTER: Part = [
  ...GRIP,
  ["silver", `${box(32, -12, 9, 8)}M13-2h9q0 8 4 13l-8 3q-5-7-5-16z`],
  ["steel", "M-8-15h37l1-3h3l1 3V-1H-8z"],
  ["shine", box(-5, -13.5, 36, 2.6)],
  ["brass", "M11-9h15l-4 5h-7z"],
];

export const STORM_BOLTER: Part = [
  ...GRIP,
  ["silver", box(30, -17, 12, 7) + box(30, -8, 12, 7)],
  ["brass", box(11, 0, 15, 10)],
  ["steel", box(-7, -19, 39, 20)],
  ["iron", box(-3, -11, 35, 4)],
  ["shine", box(-4, -17, 33, 2.5)],
];

export const COMBI_BOLTER: Part = [
  ["bone", "M27 0l20 4-20 5z"],
  ...recast(STORM_BOLTER, { silver: "brass", iron: "blood" }),
];

const combi = (barrel: Part): Part => [...BOLTER, ...moved(barrel, 6, -12, 0.8)];
const TUBE: Part = [["steel", box(-4, -12, 30, 10)]];

export const COMBI_FLAMER = combi([...recast(TUBE, { steel: "fuel" }), ...nozzle(24)]);
export const COMBI_MELTA = combi([...TUBE, ...MELTA]);
export const COMBI_PLASMA = combi([...TUBE, ...coils(12, -13, 5, 11)]);
export const COMBI_GRENADE = combi([...TUBE, ["toxin", "M22-14h12q12 7 0 14H22z"]]);

export const PLASMA_GUN: Part = [
  ...GRIP,
  ["brass", "M33-15l11 3v9l-11 3z"],
  ["steel", box(-8, -13, 42, 13)],
  ...coils(9, -17, 5, 12),
];

export const MELTAGUN: Part = [
  ...GRIP,
  ["silver", oval(15, 3, 7, 5)],
  ["steel", box(-8, -13, 31, 12)],
  ...MELTA,
];

export const FLAMER: Part = [
  ...GRIP,
  ["steel", box(-8, -12, 37, 10)],
  ["fuel", "M10-4h13v12q-6.5 7-13 0z"],
  ...nozzle(26),
];

export const SHOTGUN: Part = [
  ...STOCK,
  ["silver", box(8, -13, 30, 5) + box(8, -8, 30, 5)],
  ["steel", box(-2, -13, 14, 12)],
  ["wood", box(16, -5, 15, 7)],
];

export const SNIPER_RIFLE: Part = [
  ...STOCK,
  ["silver", box(20, -9, 28, 4)],
  ["steel", box(-2, -11, 26, 9) + box(42, -10.5, 8, 7)],
  ["iron", "M4-18h12l6-2v9H4z"],
  ["laser", box(21, -19, 4, 7)],
];

export const LASGUN: Part = [
  ...STOCK,
  ["silver", `M28-10h18l-4 5H28z${box(12, -3, 7, 9)}`],
  ["steel", "M-2-13h27l6 3v7H-2z"],
  ["laser", box(10, -10, 12, 3.5)],
];

export const BLUNDERBUSS: Part = [
  ...STOCK,
  ["brass", "M0-11h22q12 0 20-9V6q-8-9-20-9H0z"],
  ["dark", oval(42, -7, 3, 11)],
  ["iron", box(10, -12, 4, 10)],
];

export const HEAVY_BOLTER: Part = [
  ["brass", repeat(4, (i) => box(7 - i * i * 0.7, 2 + i * 4, 13, 4))],
  ["silver", box(34, -13, 14, 11) + box(45, -15, 8, 15)],
  ["steel", "M-14-15l4-4h42l5 5V3h-51z"],
  ["shine", box(-9, -17, 40, 3)],
  ["soot", repeat(3, (i) => disc(15 + i * 7.5, -7, 2.4))],
];

export const HELLFIRE: Part = [
  ["brass", box(-10, -17, 30, 20) + box(-14, -19, 5, 24)],
  ["toxin", "M20-17q18 0 28 10Q38 3 20 3z"],
];

export const LASCANNON: Part = [
  ["silver", box(14, -11, 28, 8)],
  ["steel", "M-22-16h36l5 4V1h-41zM36-14h20L47 0H36z"],
  ["laser", repeat(4, (i) => box(-16 + i * 7.5, -13, 4.5, 11)) + box(40, -9, 10, 3)],
];

export const AUTOCANNON: Part = [
  ["brass", disc(10, 5, 10)],
  ["silver", `${box(18, -10.5, 28, 7)}M44-13l11-3V2l-11-3z`],
  ["steel", box(-16, -15, 38, 16)],
  ["shine", box(-13, -13, 32, 2.5)],
  ["soot", box(48, -11, 3, 8)],
];

export const MISSILE_LAUNCHER: Part = [
  ["blood", "M40-14q11 1 16 7-5 6-16 7z"],
  ["silver", box(-28, -15, 66, 16)],
  ["steel", `M-24-15l-10-3V4l10-3z${box(33, -17, 8, 20)}${box(8, -22, 13, 7)}`],
  ["hazard", box(-12, -15, 22, 16)],
  ["soot", "M-8-15h5l-4 16h-5zM3-15h5L4 1h-5z"],
];

export const PLASMA_CANNON: Part = [
  ["brass", "M38-18l14 4V0L38 4z"],
  ["steel", "M-14-15l5-4h48V5H-9l-5-4z"],
  ...coils(6, -16, 6, 18),
];

export const BEAMER: Part = [
  ["silver", box(10, -10, 36, 6)],
  ["steel", box(-14, -16, 28, 18)],
  ["brass", repeat(3, (i) => oval(21 + i * 9, -7, 3, 14 - i * 3))],
  ["warp", disc(49, -7, 6) + box(-8, -11, 16, 8)],
];

export const SPLINTER_PISTOL: Part = [
  ...GRIP,
  ["silver", "M10-5l20 3-16 6z"],
  ["steel", "M-8-15l16 2 26 5-22 5H-4z"],
  ["toxin", "M2-12l9-7 3 8z"],
];

export const SPLINTER_RIFLE: Part = [
  ["silver", "M22-5l22 1q-6 10-20 11l4-6z"],
  ["steel", "M-16-14l26 1 39 5-29 5H0l-14 5 4-8z"],
  ["toxin", "M8-12l11-8 3 9z"],
];

export const SPLINTER_CANNON: Part = [
  ["silver", "M20-15l33 2-33 4zM20-9l36 2-36 3zM20-4l33 3-33 3z"],
  ["steel", "M-20-17l42 1 6 9-6 10h-38l5-10z"],
  ["toxin", repeat(3, (i) => `M${-4 + i * 9} 1l-3 13 10-13z`)],
];

export const SHREDDER: Part = [
  ["silver", "M22-10q12-12 22-8L32-7 44 4q-10 4-22-8z"],
  ["steel", "M-12-14l38 3v8H0l-12 4 4-8z"],
  ["toxin", disc(18, -7, 7)],
];

export const BLASTER: Part = [
  ["steel", "M-12-14l34 2 18-4-6 9 6 9-18-4H0l-12 3 4-8z"],
  ["warp", `${oval(17, -7, 9, 3.5)}M35-7l6-4 6 4-6 4z`],
];

export const DARK_LANCE: Part = [
  ["silver", "M10-11l47 4-47 4zM26-9l-6-11 15 11zM26-5 20 6 35-5z"],
  ["steel", "M-28-16l34 1 11 8L6 1l-34 1 8-9z"],
  ["warp", oval(-2, -7, 12, 4.5) + box(18, -8, 22, 2)],
];

export const SLUGGA: Part = [
  ...GRIP,
  ["silver", box(17, -15, 10, 12)],
  ["rust", "M-5-14l23-3 1 15H-5z"],
  ["iron", disc(10, -6, 5)],
];

export const SHOOTA: Part = [
  ...GRIP,
  ["silver", `${box(28, -15, 13, 12)}M12-2h9l4 15h-9z`],
  ["rust", "M-9-14l33-3 3-4 3 4V-1H-9z"],
  ["hazard", "M8-13l5 8 4-8 4 8 4-8z"],
];

export const BIG_SHOOTA: Part = [
  ["brass", repeat(4, (i) => box(8 + i * i * 0.6, 2 + i * 4, 12, 4))],
  ["silver", `${box(22, -14, 24, 13)}M44-17l10-2V4l-10-2z`],
  ["soot", repeat(3, (i) => disc(29 + i * 5.5, -7.5, 1.8))],
  ["rust", "M-15-16l40-3V3h-40z"],
  ["hazard", "M-6-14l6 11 5-11 5 11 5-11z"],
];

export const ROKKIT_LAUNCHER: Part = [
  ["rust", box(-24, -11, 48, 8)],
  ["silver", "M12-22l14 7V1L12 8l4-15z"],
  ["blood", "M23-17h15q13 3 18 10Q51 0 38 3H23z"],
  ["chalk", box(27, -16, 5, 9) + box(32, -7, 5, 9)],
];

export const BURNA: Part = [
  ...GRIP,
  ["rust", box(-10, -11, 40, 8)],
  ["blood", oval(13, -15, 11, 5)],
  ...recast(nozzle(27), { brass: "silver" }),
];

export const FLESHBORER: Part = [
  ["blood", "M-8-8q8-13 26-7 9 4 20 3v9Q26-3 18 2-2 6-8-8z"],
  ["bone", "M2-15l10 7L2-1l3-7zM14-14l9 6-9 7 3-7z"],
  ["toxin", disc(37, -7.5, 4)],
];

export const DEATHSPITTER: Part = [
  ["toxin", oval(2, 3, 12, 8)],
  ["blood", "M-16-8q8-16 32-9 12 5 26 3l9-4-3 11 3 11-9-4Q28-2 16 3-8 8-16-8z"],
  ["bone", repeat(4, (i) => `M${-8 + i * 11} ${-17 + i}l10 ${10 - i}-10 ${10 - i} 3 ${i - 10}z`)],
  ["toxin", oval(49, -7, 3.5, 6)],
];
