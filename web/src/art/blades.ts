/** The later editions' close combat weapons and shields. */

import { box, disc, type Part, repeat } from "./part";
import { FOREARM, POWER_FIST } from "./weapons";

const HAND: Part = [["coat", disc(32, -21, 8)]];

export const GAUNTLET: Part = [...FOREARM, ...HAND];

/** A head on a haft, which runs forward from the hand to `tip`. */
const hafted = (tip: number, head: Part): Part => [
  ...FOREARM,
  ["brass", box(29.5, tip, 5, -12 - tip)],
  ...head,
  ...HAND,
];

export const CHAINFIST: Part = [
  ["silver", repeat(5, (i) => `M33 ${-57 + i * 6}l-6 1 6 5zM45 ${-57 + i * 6}l6 1-6 5z`)],
  ["hazard", "M33-24v-33q6-12 12 0v33z"],
  ["seam", "M33-50l12-6M33-43l12-6M39-60v20"],
  ...POWER_FIST.filter(([material]) => material !== "silver" && material !== "seam"),
];

const clawed = (glow: "aura" | "frost", cuff: "coat" | "fur"): Part => [
  ...FOREARM,
  [glow, "M15-30l-3-30 18-7 19 9-1 28z"],
  [
    "white",
    "M18-31q-5-16-2-30 8 12 11 29zM27-32q-2-19 4-35 6 16 6 35zM37-32q2-17 10-28 3 14-1 29z",
  ],
  [cuff, "M18-34h28l-1 13-5 7H24l-5-7z"],
  ["energy", box(26, -27, 12, 4)],
];

export const LIGHTNING_CLAW = clawed("aura", "coat");
export const WOLF_CLAW = clawed("frost", "fur");

export const THUNDER_HAMMER = hafted(-62, [
  ["aura", box(11, -64, 42, 26)],
  ["silver", "M15-60h34v18H15z"],
  ["brass", box(26, -62, 12, 22)],
  ["energy", box(17, -58, 4, 14) + box(43, -58, 4, 14)],
]);

export const FOEHAMMER = hafted(-60, [
  ["frost", box(6, -67, 52, 32)],
  ["steel", "M9-65l15 4h16l15-4v28l-15-4H24L9-37z"],
  ["brass", disc(32, -51, 9)],
  ["energy", "M32-57l5 6-5 6-5-6z"],
]);

const AXE_HEAD = "M35-55q9-1 14-10 12 17 0 33-5-9-14-10z";

export const FORCE_AXE = hafted(-62, [
  ["psi", AXE_HEAD],
  ["shine", "M49-63q10 15 0 29 4-15 0-29z"],
  ["silver", "M29-54l-9 5 9 6z"],
  ["bone", disc(32, -49, 5)],
]);

export const FROST_AXE = hafted(-62, [
  ["ice", `${AXE_HEAD}M29-55q-8-1-12-9-11 16 0 31 4-8 12-9z`],
  ["seam", "M43-53l5 4-5 4M22-53l-4 4 4 4"],
  ["iron", box(28, -56, 8, 15)],
]);

export const COG_AXE = hafted(-60, [
  ["silver", "M35-61h7l2-4 6 4-1 4 3 4h4v8h-4l-3 4 1 4-6 4-2-4h-7z"],
  ["iron", disc(39, -49, 5)],
]);

export const CROZIUS = hafted(-50, [
  ["brass", "M32-55l19-9-2 10-4 1v5l-5 1-2 5H26l-2-5-5-1v-5l-4-1-2-10z"],
  ["bone", disc(32, -52, 7)],
  ["dark", disc(29.3, -53, 1.2) + disc(34.7, -53, 1.2)],
]);

export const MACE = hafted(-45, [
  ["silver", "M32-67l4 8 9-3-3 9 8 4-8 4 3 9-9-3h-8l-9 3 3-9-8-4 8-4-3-9 9 3z"],
  ["iron", disc(32, -49, 10)],
  ["toxin", disc(32, -49, 5)],
]);

export const FLAIL = hafted(-38, [
  ["cable", "M32-38L15-54M32-38l1-20M32-38l17-12"],
  ["hose", "M32-38L15-54M32-38l1-20M32-38l17-12"],
  ["silver", disc(14, -55, 7) + disc(33, -59, 7) + disc(50, -50, 7)],
  ["toxin", disc(14, -55, 2.6) + disc(33, -59, 2.6) + disc(50, -50, 2.6)],
]);

const POLE: Part = [["iron", "M29-44h5l22 84-5 1z"]];

export const HALBERD: Part = [
  ...FOREARM,
  ...POLE,
  ["white", "M28-38l-8-29 11 8q9 0 15-6 8 14 0 26-6-5-12-3z"],
  ["toxin", "M33-54l9-3v11l-8-2z"],
  ...HAND,
];

export const NEMESIS_HALBERD: Part = [
  ...FOREARM,
  ...POLE,
  ["aura", "M22-36l-9-22 4-10 20 10 5 20z"],
  ["psi", "M27-38l-9-18 1-11 15 11 4 16z"],
  ["brass", "M22-39l19-5 1 5-19 5z"],
  ...HAND,
];

export const NEMESIS_SWORD: Part = [
  ...FOREARM,
  ["aura", "M20-29l2-30 9-9 10 9 3 30z"],
  ["psi", "M26-29v-29l5.5-9 5.5 9v29z"],
  ["shine", box(30.5, -58, 2, 28)],
  ...HAND,
  ["brass", "M18-35l5 3h17l5-3v8H18z"],
];

/** Without an arm, so that the hand under a wrist bolter can hold one too. */
export const FALCHION: Part = [
  ["psi", "M20-29q1-16-10-30 19 4 20 30z"],
  ["shine", "M24-31q0-12-6-21 8 7 8 21z"],
  ["coat", disc(26, -22, 7)],
  ["brass", box(17, -31, 17, 4)],
];

export const NARTHECIUM: Part = [
  ...FOREARM,
  ["silver", "M23-38l3-22 3 22zM34-38v-9l4-6 4 6v9z"],
  ["white", "M19-39h26v20l-5 5H24l-5-5z"],
  ["blood", "M29-36h6v6h6v6h-6v6h-6v-6h-6v-6h6z"],
];

export const STORM_SHIELD: Part = [
  ...FOREARM,
  ["brass", "M11-50l20-7 21 7v24Q49-11 31-4 14-11 11-26z"],
  ["iron", "M15-47l16-6 17 6v20Q46-15 31-9 17-15 15-27z"],
  ["white", "M26-49h10l-3 13 12-3v11l-12-3 3 16H26l3-16-11 3v-11l11 3z"],
  ["energy", disc(31, -33.5, 3.5)],
];

export const ANVIL_SHIELD: Part = [
  ...FOREARM,
  ["brass", "M9-53l6-6h36l6 6v43l-6 6H15l-6-6z"],
  ["iron", box(14, -54, 38, 45)],
  ["silver", "M16-45h34q-2 9-12 10v8l7 8H21l7-8v-8q-9-1-12-10z"],
];
