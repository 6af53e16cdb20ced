/** Everyone with two arms who is neither a Space Marine nor an Ork. */

import { RENDING_CLAWS } from "../brood";
import { box, disc, type Material, mirror, moved, oval, type Part, pair, recast } from "../part";
import * as worn from "../regalia";
import type { Dress, Frame } from "./frame";
import { bare, FEET, STAR } from "./imperials";

export const person = (
  body: Part,
  head: Part,
  sleeve: Material = "coat",
  shoulder = 21,
): Frame => ({
  legs: moved(FEET, 0, 0, 0.9),
  body: [[sleeve, oval(0, 2, shoulder + 5, 13)], ...body],
  head,
  sleeve,
  glove: "skin",
  shoulder: Math.min(shoulder + 4, 35),
  arm: shoulder / 4 + 1,
  bulk: shoulder > 30 ? 1.08 : 1.2,
});

export const GUARDSMAN = person(
  [
    ["trim", box(-13, 6, 26, 18)],
    ["wood", "M-17 21h34q5 5 0 10h-34q-5-5 0-10z"],
    ["seam", "M-8 21v10M8 21v10"],
    ...pair([["trim", "M14-8q12-2 14 8l-1 7H14z"]]),
  ],
  [
    ["skin", oval(0, -18, 6, 5)],
    ["trim", oval(0, -6, 13, 14)],
    ["trim", disc(0, -6, 9.5)],
    ["chalk", "M-6-12h12l-6 5z"],
  ],
);

export const SQUAT = person(
  [
    ["steel", box(-16, 8, 32, 14)],
    ...pair([
      ["trim", oval(22, 1, 10, 11)],
      ["seam", "M17-8v18M23-9v20M28-6v14"],
    ]),
  ],
  [
    ["fuel", "M-15-10q-3 -16 6-22l3 5 6-11 6 11 3-5q9 6 6 22z"],
    ["skin", oval(0, -15, 9, 7)],
    ["silver", disc(0, -4, 12)],
    ["brass", box(-2.5, -16, 5, 24)],
    ...pair([["energy", disc(6, -15, 3.4)]]),
  ],
  "coat",
  25,
);

export const ELDAR = person(
  [
    ...pair([
      ["trim", "M7 8l9 1 11 28-13-12z"],
      ["coat", "M11-9q14-2 19 10L13 8z"],
      ["lens", oval(19, 0, 3, 2.4)],
    ]),
  ],
  [
    ["blood", "M0 6q10 14 0 34Q-10 20 0 6z"],
    ["white", "M0-25q11 6 9 20Q7 8 0 17-7 8-9-5q-2-14 9-20z"],
    ["energy", oval(0, -5, 2.5, 4.5)],
    ...pair([["soot", "M2-20l5 4 1 4-5-3z"]]),
  ],
  "coat",
  18,
);

export const OGRYN = person(
  [
    ["coat", "M-23-12h46l3 26q-26 20-52 0z"],
    ["wood", "M-22-12h8l36 29-7 4z"],
    ["steel", "M-45-6q8-14 23-8v28q-17 5-23-6z"],
    ["blood", "M31-4l9 4-9 4zM31 4l9 4-9 4z"],
  ],
  [
    ["skin", "M-11-16l1-12h20l1 12z"],
    ["bone", "M-8-25l2-7 3 7zM8-25l-2-7-3 7z"],
    ["skin", oval(0, -12, 12, 12)],
    ["seam", "M-8-19q8-4 16 0M-3-12l7 7M-2-7l5-4"],
  ],
  "skin",
  37,
);

export const CULTIST = person(
  [["coat", "M-20 4l-4 28 9-5 5 10 8-7 8 8 6-11 11 5-3-28z"], ...moved(STAR, 0, 20, 0.75)],
  [
    ["trim", "M-11-17h22q6 16-4 24L0 11-7 7q-10-8-4-24z"],
    ["seam", "M0-10V9"],
    ["bone", "M0-29l7 5 3 8 6 6-9-2-7 3-7-3-9 2 6-6 3-8z"],
    ...pair([["soot", "M1.5-21l5 2 1 4-5-2z"]]),
  ],
);

/** A miner's suit, a swollen skull and one arm too many. */
export const HYBRID: Frame = {
  ...person(
    [
      ["trim", "M-4 18q-4 20 12 22Q2 32 4 18z"],
      ["steel", "M-17-6q-2 26 17 27Q19 20 17-6z"],
      ["seam", "M-14 8q14 10 28 0M-10 15q10 6 20 0"],
    ],
    [
      ["skin", "M0-26q7 0 8 7 7 8 4 18Q8 7 0 7t-12-8q-3-10 4-18 1-7 8-7z"],
      ["ichor", "M0-21l4 6-2 1 3 6-3 1 2 6-4 6-4-6 2-6-3-1 3-6-2-1z"],
      ...pair([["spark", "M3-23l4 2 1 4-4-2z"]]),
    ],
  ),
  legs: [
    ...moved(FEET, 0, 0, 0.9),
    ...mirror(moved(recast(RENDING_CLAWS, { coat: "ichor", lit: "shine" }), 8, 4, 0.85, 6)),
  ],
};

const TALL_HELM: Part = [
  ["blood", "M0 8q12 12 3 30-1-14-7-22z"],
  ["under", "M0-28q10 8 9 20Q7 6 0 18-7 6-9-8q-1-12 9-20z"],
  ["lit", "M0-22l2.5 14L0 12-2.5-8z"],
  ...pair([["lens", "M2-22l5 6v5l-4-4z"]]),
];

export const DARK_ELDAR: Frame = {
  ...person(
    pair([
      ["silver", "M24-4q14 0 22-10-2 15-18 18zM24 3q12 2 20 14-13-3-23-6zM8 11l12 22-4-24z"],
      ["coat", "M10-10l16 2 4 10-6 9-14-2z"],
      ["paint", "M13-7l11 1 3 8-7-5z"],
    ]),
    TALL_HELM,
    "coat",
    20,
  ),
  glove: "trim",
  shoulder: 27,
  bulk: 1.08,
};

export const WYCH = person(
  [
    ["coat", "M-12-9h24L9 15H-9z"],
    ["silver", "M-20-5q-14-3-19-15-1 17 14 23zM-22 4l-17 12 20-5z"],
    ["coat", "M-10-10l-15 3-2 11 6 7 11-2z"],
  ],
  [
    ...bare("iron"),
    [
      "blood",
      "M-8-13q8-5 16 0 5 14 4 22 4 12 18 16-12 3-19-4 1 12 9 21Q2 38-2 20l-7 12q-3-24 1-45z",
    ],
    ["shine", "M-2-10q0 24 10 38Q-6 16-2-10z"],
  ],
  "skin",
  18,
);

export const INCUBUS: Dress = {
  under: moved(worn.ROBE, 0, -4, 0.85),
  back: pair([["steel", "M12-13l18 1 6 13-7 14-17-2z"]]),
  head: [
    ...pair([["brass", "M6-6q15-3 12-32 14 26-8 41z"]]),
    ...recast(TALL_HELM.slice(1), { under: "white", lit: "shade", lens: "laser" }),
  ],
};

export const VANES: Dress = {
  back: pair([["toxin", "M5 14h7l2 18-5 7-5-7z"]]),
};

export const DRACON: Dress = {
  under: moved(worn.CLOAK, 0, 0, 0.7),
  head: recast(TALL_HELM, { under: "silver", lit: "shade" }),
};

export const ARCHON: Dress = {
  under: moved(worn.CLOAK, 0, 0, 0.82),
  back: pair([["brass", "M6 8q20 6 28 32Q20 24 4 18z"]]),
  head: [
    ...pair([["brass", "M6-14q9-6 8-22 9 18-5 30z"]]),
    ...recast(TALL_HELM, { under: "brass", lit: "shade" }),
  ],
};

export const DAEMON: Frame = {
  ...person(
    [
      ["skin", "M-4 12q-8 20 12 28l-2 6 16-3-9-12-2 5Q0 30 5 12z"],
      ["skin", "M-17-6h34Q14 18 0 24-14 18-17-6z"],
      ...pair([["iron", "M17 0l15 14-19-6zM9 11l11 14-15-7z"]]),
    ],
    [
      ["flesh", "M-2-26q-3-9 3-17 0 9 1 17z"],
      ...pair([["bone", "M6-16q14-2 14 10 0 8-6 16 16-8 13-21Q22-25 6-23z"]]),
      ["skin", "M0-30q9 3 9 15Q9 4 0 14-9 4-9-15q0-12 9-15z"],
      ["shade", "M0-18l3 12L0 12-3-6z"],
      ...pair([["spark", "M2-25l5 3v5l-4-3z"]]),
    ],
    "skin",
  ),
  legs: pair([["iron", "M12 8l14 14-2 14-4-4-4 4V22L6 14z"]]),
};

/** For a unit that the players made up. */
export const SOLDIER = person(
  [
    ["steel", "M-13 6h26v16l-5 5H-8l-5-5z"],
    ["energy", box(-6, 17, 12, 4)],
    ...pair([["trim", "M14-10h12l5 6V8l-5 4H14z"]]),
  ],
  [
    ["silver", oval(0, -8, 11.5, 13)],
    ["iron", "M-10-15q10-14 20 0-10-4-20 0z"],
    ["energy", "M-7-17q7-7 14 0-7-2-14 0z"],
  ],
  "coat",
  23,
);
