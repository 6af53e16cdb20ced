/** Space Marines in their three kinds of armour, their marks of rank, and their fallen kin. */

import { BOOTS, HEAVY_ARMOUR } from "../armour";
import { box, disc, moved, oval, type Part, pair, recast, repeat } from "../part";
import * as worn from "../regalia";
import { ARMS } from "../terminators";
import type { Dress, Frame } from "./frame";

export const FEET: Part = [["under", "M5-6v-16q5-7 11 0V-6zM-16 8v14q5 6 11 0V8z"]];

const HELM: Part = [
  ["silver", "M-5-19l1-9h8l1 9z"],
  ["coat", "M0-23q9 0 11 9 2 16-11 16t-11-16q2-9 11-9z"],
  ["lit", "M-2.5-19h5V0h-5z"],
  ...pair([
    ["soot", "M2-21l6 1 3 6-8-2z"],
    ["lens", "M3-20l4.5 1 2 4-6-2z"],
  ]),
];

/** A bare head, with hair of this material. */
export const bare = (hair: "fur" | "white" | "iron"): Part => [
  ["skin", `${oval(0, -9, 12, 3)}M-3-19l3-6 3 6z`],
  ["skin", oval(0, -10, 10, 11.5)],
  [hair, "M-8-12q8-5 16 0 3 13-8 13t-8-13z"],
];

export const POWER_ARMOUR: Frame = {
  legs: FEET,
  body: [
    ["coat", oval(0, -1, 22, 17)],
    ["iron", oval(0, -7, 14, 12)],
    ...pair([
      ["trim", "M16-12q20-7 25 10 2 15-9 18l-16-2z"],
      ["coat", "M19-10q15-4 19 9 1 11-7 14l-12-2z"],
      ["shade", "M38-1q1 11-7 14l-12-2V7q15 3 19-8z"],
      ["lit", "M22-7q8-2 11 4-5-2-11 1z"],
      ["steel", "M10 15h12v9H10z"],
      ["silver", disc(22, 25, 7.5)],
      ["soot", disc(22.5, 26, 3.6)],
    ]),
    ["coat", "M-13 8h26l2 16-6 8H-9l-6-8z"],
    ["lit", box(-10, 10, 20, 3)],
    ["iron", box(-7, 17, 14, 11)],
    ["shine", box(-5, 19.5, 10, 1.5) + box(-5, 24, 10, 1.5)],
  ],
  head: HELM,
  sleeve: "under",
  glove: "coat",
  shoulder: 27,
  arm: 7,
};

export const SCOUT_ARMOUR: Frame = {
  legs: recast(FEET, { under: "iron" }),
  body: [
    ["bone", oval(0, 2, 23, 14)],
    ["coat", "M-14-11h28l2 20-7 8H-9l-7-8z"],
    ["wood", box(-15, 15, 9, 9) + box(-5, 16, 10, 10) + box(6, 15, 9, 9)],
    ...pair([
      ["coat", "M15-9q14-4 17 7 1 10-7 12l-10-2z"],
      ["lit", "M18-6q7-2 10 3-5-1-10 1z"],
    ]),
    ["iron", oval(0, -6, 13, 11)],
  ],
  head: bare("fur"),
  sleeve: "bone",
  glove: "skin",
  shoulder: 26,
  arm: 6,
  bulk: 1.18,
};

export const TERMINATOR_ARMOUR: Frame = {
  legs: BOOTS,
  body: HEAVY_ARMOUR,
  head: [],
  sleeve: "under",
  glove: "coat",
  shoulder: 31,
  arm: 8.5,
  mounts: {
    ...Object.fromEntries(Object.entries(ARMS).map(([id, { held }]) => [id, held])),
    "lightning-claw": ARMS["lightning-claws"]?.held,
  },
};

/** Shoulder marks are drawn for a Terminator, and shrunk to this for each frame. */
export const onShoulders = (frame: Frame, marks: Part): Part =>
  frame.mounts ? marks : moved(marks, 0, -4, frame === POWER_ARMOUR ? 0.86 : 0.72);

const CAPE = moved(worn.CLOAK, 0, 0, 0.9);
const flag = (cloth: Part): Part => moved(cloth, 0, 10, 0.78);

export const SERGEANT: Dress = {
  head: [...recast(HELM, { coat: "white", lit: "blood" })],
  over: flag([
    ["bone", "M-19 20h38l2 37L0 47l-21 10z"],
    ["blood", "M-12 27 0 33l12-6v8L0 42l-12-7z"],
    ["brass", box(-24, 16, 48, 6)],
  ]),
};

export const SCOUT_SERGEANT: Dress = {
  under: moved(recast(worn.CLOAK, { cloak: "fur" }), 0, 0, 0.72),
  head: [...bare("white"), ["laser", disc(6, -18, 3)]],
};

export const JUMP_PACK: Dress = {
  back: pair([
    ["fuel", "M9 40h16l-8 14z"],
    ["steel", "M8 34h18l2 8H6z"],
    ["coat", "M4 16q0-8 13-8t13 8v15l-4 5H8l-4-5z"],
    ["silver", oval(17, 17, 9.5, 6.5)],
    ["seam", "M9 17h16M17 11v12M11 13l12 8M23 13l-12 8"],
  ]),
};

export const COMMANDER: Dress = {
  under: CAPE,
  head: recast(HELM, { coat: "brass", lit: "shine" }),
  over: moved(worn.CROSS_CREST, 0, 7, 0.95),
};

export const LIBRARIAN: Dress = {
  back: [...moved(worn.TOME, 0, 4, 0.85), ...moved(worn.PSYCHIC_HOOD, 0, 3, 0.9)],
  head: bare("white"),
};

export const CHAPLAIN: Dress = {
  head: moved(worn.SKULL_HELM, 0, 5),
  under: moved(recast(worn.ROBE, { cloak: "bone" }), 0, -4, 1.05),
  back: moved(worn.ROSARY.slice(1), 0, -2, 1.15),
};

export const TECHMARINE: Dress = {
  head: [...recast(HELM, { coat: "rust", lens: "laser" }), ["silver", disc(-8, -15, 4.5)]],
  back: moved(worn.SERVO_ARMS.slice(-2), 0, -15, 1.35),
};

export const APOTHECARY: Dress = {
  head: recast(HELM, { coat: "white", lit: "shade" }),
  back: [["white", box(-15, 7, 30, 26)], ...moved(worn.VIALS, 0, 4)],
};

export const STANDARD_BEARER: Dress = {
  over: moved(recast(worn.STANDARD, { blood: "coat" }), 0, 3, 0.92),
};

export const INQUISITOR: Dress = {
  under: worn.CLOAK,
  over: [
    ...moved(bare("white"), 0, -7),
    ["blood", "M-13 8h26v7H7v27h6v7h-26v-7h6V15h-6z"],
    ["brass", "M-14 22h28v4h-28zM-14 30h28v4h-28z"],
    ["bone", disc(0, 27, 6.5)],
    ["soot", disc(-2.5, 26, 1.6) + disc(2.5, 26, 1.6)],
  ],
};

const HORNS: Part = pair([["bone", "M8-9q14 1 15-13 0-8-5-15 0 17-11 19z"]]);

/** Horns, a spiked trim and a star of eight points. */
export const traitor = (frame: Frame): Dress => ({
  back: [
    ...onShoulders(
      frame,
      pair([["silver", "M38-9l17-9-10 17zM44 2l16 5-16 5zM43 16l12 15-18-8z"]]),
    ),
    ...(frame === POWER_ARMOUR ? pair([["brass", "M17 22l10-3 11 20-8-2-3 7z"]]) : []),
    ...moved(STAR, 0, 21, frame === SCOUT_ARMOUR ? 0.7 : 1),
  ],
  over: moved(HORNS, 0, frame.mounts ? -6 : 1, 0.85),
});

export const STAR: Part = [
  [
    "brass",
    `M${repeat(16, (i) => {
      const [reach, angle] = [i % 2 ? 5.5 : 14, (i * Math.PI) / 8];
      return `${(reach * Math.sin(angle)).toFixed(1)} ${(reach * Math.cos(angle)).toFixed(1)} `;
    })}z`,
  ],
  ["laser", disc(0, 0, 3.2)],
];

export const CHAOS_LORD: Dress = {
  under: CAPE,
  over: [
    ...pair([
      ["brass", "M8-4q26 6 27-16l-8 6q-8 4-18 1z"],
      ["bone", disc(18, 39, 6.5)],
      ["soot", disc(15.5, 38, 1.6) + disc(20.5, 38, 1.6)],
    ]),
    ["blood", "M0-14q7 10 3 26l-3-4-3 4q-4-16 3-26z"],
  ],
};

export const SORCERER: Dress = {
  under: moved(recast(worn.ROBE, { cloak: "psi" }), 0, 0, 1.1),
  back: [
    ["psi", "M-22 6q-4-18 8-24h28q12 6 8 24L0 11z"],
    ["brass", "M-22 0l11-3v-5l-10-1zM22 0 11-3v-5l10-1z"],
  ],
  over: [["warp", "M0-17l5 8-5 8-5-8z"]],
};
