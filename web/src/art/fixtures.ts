/** What stands or lies on the deck, each in a square 100 wide. */

import { box, disc, type Part, pair, repeat } from "./part";
import { ragged, seeded } from "./seeded";

export const CRATE: Part = [
  ["shade", box(-40, -40, 88, 88)],
  ["wood", box(-43, -43, 86, 86)],
  ["shade", box(-33, -33, 66, 66)],
  ["seam", "M-17-33v66M0-33v66M17-33v66"],
  ["wood", "M-33-33h10L33 23v10H23l-56-56z"],
  ["wood", "M33-33H23l-56 56v10h10l56-56z"],
  ...pair([["silver", "M44-44v20h-8v-12H24v-8zM44 44V24h-8v12H24v8z"]]),
];

const TANK_BED: Part = [["iron", "M-32-47h64l15 15v64L32 47h-64l-15-15v-64z"]];

export const TANK: Part = [
  ...TANK_BED,
  ["silver", disc(0, 0, 41)],
  ["energy", disc(0, 0, 32)],
  ["frost", disc(0, 0, 24)],
  ["shade", `${disc(0, -15, 7)}M-12-6h24L8 12 5 26H-5l-3-14z`],
  ["shine", "M-26-6q3-18 20-21-12 9-14 22z"],
  [
    "brass",
    box(-7, -46, 14, 14) + box(-7, 32, 14, 14) + box(-46, -7, 14, 14) + box(32, -7, 14, 14),
  ],
];

export const WRECKED_TANK: Part = [
  ["frost", ragged("spill", 4, 6, 56, 0.3)],
  ...TANK_BED,
  ["steel", ragged("tank", 0, 0, 42, 0.25)],
  ["dark", ragged("hollow", 0, 0, 32, 0.4)],
  ["ice", "M-28-8l17 5-14 9zM9-29l2 18 11-11zM8 14l20 3-11 12z"],
];

const CONTROL_BED: Part = [
  ["hazard", box(-46, -46, 92, 92)],
  ["dark", repeat(4, (i) => box(-40 + i * 23, -46, 11, 92))],
  ["steel", box(-46, -36, 92, 72)],
];

export const CONTROL: Part = [
  ...CONTROL_BED,
  ...pair([["silver", repeat(3, (i) => box(28, -27 + i * 20, 14, 13))]]),
  ["iron", disc(0, 0, 29)],
  ["fuel", disc(0, 0, 22)],
  ["spark", disc(0, 0, 12)],
  ["seam", "M0-22v44M-19-11l38 22M-19 11l38-22"],
];

export const WRECKED_CONTROL: Part = [
  ...CONTROL_BED,
  ["shade", box(-46, -46, 92, 92)],
  ["dark", ragged("control", 0, 0, 44, 0.5, 16)],
  ["hose", "M-20 8q10-24 22-6t20-12M-8 22q8-14 22-4"],
];

/** Two squares wide. */
export const PUMP: Part = [
  ["iron", "M-74-95H74l21 21V74L74 95H-74l-21-21V-74z"],
  ...pair([
    ["brass", disc(68, -68, 17) + disc(68, 68, 17)],
    ["dark", disc(68, -68, 8) + disc(68, 68, 8)],
    ["hazard", box(72, -22, 22, 44)],
  ]),
  ["silver", disc(0, 0, 74)],
  ["dark", disc(0, 0, 63)],
  [
    "steel",
    "M0 0q-34-26-10-60 34 6 10 60zM0 0q26-34 60-10-6 34-60 10zM0 0q34 26 10 60-34-6-10-60zM0 0q-26 34-60 10 6-34 60-10z",
  ],
  ["silver", disc(0, 0, 20)],
  ["energy", disc(0, 0, 11)],
];

export const FIELD: Part = [
  ["aura", box(-44, -44, 88, 88)],
  [
    "energy",
    repeat(4, (i) => `M-42 ${-30 + i * 19}l21-7 21 10 21-10 21 7v4l-21-6-21 10-21-10-21 6z`),
  ],
  ...pair([
    ["steel", box(36, -48, 13, 96)],
    ["ice", repeat(4, (i) => disc(42, -29 + i * 19, 4))],
  ]),
];

export const LADDER_TOP: Part = [
  ["hazard", box(-42, -42, 84, 84)],
  ["dark", box(-35, -35, 70, 70)],
  ["steel", box(-15, 8, 30, 5) + box(-13, 21, 26, 4)],
  ["silver", box(-21, -26, 42, 8) + box(-18, -8, 36, 7)],
  ...pair([["silver", "M19-46h9L17 30h-5z"]]),
];

export const LADDER_FOOT: Part = [
  ["shade", box(-38, -42, 76, 84)],
  ["hazard", repeat(5, (i) => box(-22, -37 + i * 16, 44, 8))],
  ...pair([["silver", box(20, -46, 9, 92)]]),
];

const PIT_RIM: Part = [
  ["silver", ragged("pit", 0, 0, 56, 0.22, 18)],
  ["dark", ragged("pit", 0, 0, 49, 0.22, 18)],
];

export const PIT: Part = [
  ...PIT_RIM,
  ["iron", box(-20, -16, 19, 19) + box(1, -16, 19, 19) + box(-20, 5, 19, 19) + box(1, 5, 19, 19)],
];

export const BOTTOMLESS_PIT: Part = [
  ...PIT_RIM,
  ["blood", "M-15-8q0-15 15-15T15-8q0 9-6 12v12H-9V4q-6-3-6-12z"],
  ["dark", disc(-6, -7, 4) + disc(6, -7, 4)],
];

/** The light and the litter that come down through a pit. */
export const UNDER_PIT: Part = [
  ["frost", ragged("pit", 0, 0, 48, 0.22, 18)],
  ["steel", "M-30 14l13 4-9 10zM14-30l14 6-11 8zM20 20l9-3-1 11z"],
];

export const BREACH: Part = [
  ["shade", disc(0, 0, 50)],
  ["steel", ragged("breach", 0, 0, 54, 0.45, 16)],
  ["ichor", ragged("growth", 0, 0, 42, 0.35, 20)],
  ["dark", ragged("maw", 0, 0, 29, 0.3)],
  ["bone", "M-5-26 0-11l5-15zM-5 26 0 11l5 15zM-26-5l15 5-15 5zM26-5 11 0l15 5z"],
];

/** In the wall, with the floor to the north. */
export const consolePart = (used: boolean): Part => [
  ["steel", "M-46 30v-68l12-14h68l12 14v68z"],
  ["dark", box(-37, -22, 74, 44)],
  [used ? "toxin" : "hazard", box(-33, -18, 66, 36)],
  ["iron", box(-32, -46, 64, 19)],
  ["white", repeat(10, (i) => box(-28 + (i % 5) * 12, -44 + Math.floor(i / 5) * 8, 9, 6))],
];

export const SEAL: Part = [
  ["steel", box(-60, -62, 120, 30)],
  ["hazard", box(-54, -56, 108, 18)],
  ["dark", repeat(5, (i) => `M${-52 + i * 21} -38l10-18h10l-10 18z`)],
];

export function rubble(seed: string): Part {
  const random = seeded(`rubble ${seed}`);
  const near = (at: number) => Math.round(at + random() * 14 - 7);
  return [
    ["shade", ragged(seed, 0, 0, 52, 0.25)],
    ["wood", `M${near(-34)} ${near(18)}l62-38 5 8-62 38z`],
    ...Array.from({ length: 9 }, (_, i): Part[number] => [
      i % 2 ? "silver" : "steel",
      ragged(
        seed + i,
        near(((i % 3) - 1) * 28),
        near((Math.floor(i / 3) - 1) * 28),
        9 + random() * 10,
        0.25,
        6,
      ),
    ]),
  ];
}
