/** Orks and their small cousins. */

import { box, disc, moved, oval, type Part, pair, recast } from "../part";
import * as worn from "../regalia";
import type { Dress, Frame } from "./frame";
import { FEET } from "./imperials";
import { person } from "./peoples";

const ORK_HEAD: Part = [
  ...pair([["skin", "M9-19l17 7-15 4z"]]),
  ["skin", "M-14-17q-2-20 14-20t14 20z"],
  ["dark", "M-10-24q0-9 10-9t10 9z"],
  ...pair([["white", "M6-28q6-3 6-13 6 10 0 17z"]]),
  ["skin", oval(0, -14, 12, 13)],
  ["shade", "M-12-16 0-21l12 5v3L0-17l-12 4z"],
  ...pair([
    ["soot", "M1-21l1-4 8 3 1 5z"],
    ["laser", "M3-21.5v-2l6 2.5v2z"],
  ]),
  ["iron", "M0-11q7 5 3 17L0 3l-3 3q-4-12 3-17z"],
];

const ORK_BODY = person(
  [
    ["coat", "M-19-9h38l3 22q-22 18-44 0z"],
    ["wood", "M-17-9h7l28 26-6 3z"],
    ["white", disc(-5, 14, 6)],
    ["soot", "M-9 11l4 3 4-3-1 7-3-2-3 2z"],
    ...pair([["skin", oval(26, 2, 11, 12)]]),
    ["silver", "M-31-5l-12-7 6 12zM-34 4l-12 4 12 3z"],
    ["rust", "M-36-5l17-6 2 23-17 1z"],
  ],
  ORK_HEAD,
  "skin",
  29,
);

export const ORK: Frame = { ...ORK_BODY, bulk: 1.12 };

export const GRETCHIN = person(
  [["wood", "M-13-6h26l2 22-8-3-6 8-7-7-9 2z"]],
  [
    ...pair([
      ["skin", "M8-16q14-4 30 6Q22 2 8-3z"],
      ["shade", "M13-11l18 1-17 4z"],
    ]),
    ["skin", "M-4-19 0-36l4 17z"],
    ["skin", disc(0, -9, 13)],
    ...pair([["laser", disc(5.5, -17, 2.8)]]),
  ],
  "skin",
  19,
);

export const ORK_PLATES: Dress = {
  back: pair([
    ["silver", "M15-12l22 1 5 14-5 14-22 1z"],
    ["soot", box(20, -5, 7, 7) + box(27, 2, 7, 7) + box(20, 9, 7, 6)],
  ]),
  over: [
    ["steel", "M-12-15h24q1 15-12 15t-12-15z"],
    ["silver", disc(0, -8, 3.5)],
  ],
};

export const GOGGLES: Dress = {
  back: [["brass", "M-24 8l5-4q19 16 38 0l5 4Q0 30-24 8z"]],
  over: [["iron", box(-12, -18, 24, 4)], ...pair([["spark", disc(5.5, -18, 4)]])],
};

export const BOSS_POLE: Dress = {
  over: [
    ...pair([["bone", "M10 28q14 0 16-12 6 20-14 22z"]]),
    ["blood", "M-13 22h26l2 18-6 2v8H-9v-8l-6-2z"],
    ["chalk", "M-10 27l8 3-7 4zM10 27l-8 3 7 4zM-8 41l3 7 3-7 2 7 2-7 3 7 3-7z"],
  ],
};

export const WARBOSS: Dress = {
  under: moved(recast(worn.CLOAK, { cloak: "fur" }), 0, -2, 0.9),
  over: pair([
    ["silver", "M0-36h4l3-8 3 8 6-6 1 22-5-1-1-9H0z"],
    ["bone", "M9-7q22 6 24-16 10 28-22 24z"],
  ]),
};

export const MEGA_ARMOUR: Frame = {
  ...ORK,
  legs: moved(FEET, 0, 0, 1.3),
  body: [
    ...pair([
      ["steel", box(8, 24, 13, 18)],
      ["dark", disc(14.5, 42, 6.5)],
      ["fuel", disc(14.5, 42, 3)],
    ]),
    ["steel", box(-23, -14, 46, 44)],
    ["blood", "M-17 4h34l-3 22h-28z"],
    ["chalk", "M-13 8l4 10 4-10 5 10 5-10 4 10 4-10z"],
    ...pair([
      ["silver", "M45-6l12 4-10 7zM46 9l11 7-13 3z"],
      ["blood", "M20-15l24 3 5 14-3 20-26 3z"],
      ["chalk", box(25, -6, 8, 8) + box(33, 2, 8, 8) + box(25, 10, 8, 8)],
    ]),
  ],
  head: [...ORK_HEAD, ["silver", "M-17-17v-22l6 5 5-8 6 7 6-7 5 8 6-5v22h-5v-11h-24v11z"]],
  sleeve: "steel",
  glove: "steel",
  shoulder: 33,
  bulk: 1,
};
