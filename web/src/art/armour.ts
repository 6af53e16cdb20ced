/** Heavy armour, and the marks of rank and squad worn on it. */

import { box, disc, type Part, pair } from "./part";

export const BOOTS: Part = pair([["under", "M5-10v-15l3-4h9l3 4v15z"]]);

const PAULDRON: Part = [
  ["trim", "M19-12Q38-18 45-4q6 14-1 27-11 7-25 2z"],
  ["coat", "M19-8Q35-13 41-2q5 11 0 22-10 5-22 1z"],
  ["shade", "M41-2q5 11 0 22-10 5-22 1v-6q18 3 22-17z"],
  ["lit", "M25-6q9-2 12 5 1 5-2 7-5-7-10-6z"],
  ["shine", "M28-5q5 0 7 4-4-2-7-2z"],
];

const HELMET: Part = [
  ["iron", "M-16-15q16-12 32 0V4h-32z"],
  ["coat", "M-10-2v-15l5-12h10l5 12v15z"],
  ["silver", "M-5-24l1-8h8l1 8z"],
  ["lit", "M-4-19h8l2 12h-12z"],
  ...pair([
    ["iron", "M2-23l6 1 1 5-6-2z"],
    ["lens", "M2.5-22.5l5 1 1 4-5-2z"],
  ]),
];

const CARAPACE: Part = [
  ["iron", "M-17 22h34v11l-4 4h-26l-4-4z"],
  ...pair([["silver", box(4, 30, 8, 8)]]),
  ["coat", "M-21-15l8-3Q-13-4 0-4t13-14l8 3q5 16 1 34l-7 11h-30l-7-11q-4-18 1-34z"],
  ["shade", "M-22 17l8 3h28l8-3-7 13h-30z"],
  ["lit", "M-15 0Q0 9 15 0l-2 8Q0 13-13 8z"],
  ["trim", "M-17-17l5-2Q-12-5 0-5t12-14l5 2Q17 0 0 0t-17-17z"],
  ["iron", "M-10 14h20l-2 12h-16z"],
  ["shine", `${box(-7, 16, 14, 1.6)}${box(-6.5, 19.5, 13, 1.6)}${box(-6, 23, 12, 1.4)}`],
];

export const HEAVY_ARMOUR: Part = [...pair(PAULDRON), ...HELMET, ...CARAPACE];

/** The second squad's shoulders are barred, so that colour is not the only difference. */
export const SHOULDER_BARS: Part = pair([["paint", "M23 1l19 0 1 5-20 0zM23 11h20l-1 5H23z"]]);

export const BANNER: Part = [
  ["bone", "M-21 20h42l3 33-13-7-11 9-11-9-13 7z"],
  ["shade", "M-13 21h4l-2 25-4 2zM9 21h4l2 27-4-2z"],
  ["trim", "M-12 28 0 34l12-6v8L0 43l-12-7z"],
  ["brass", `${box(-25, 17, 50, 5)}${disc(-26, 19.5, 4)}${disc(26, 19.5, 4)}`],
  ["brass", "M0 6l7 12-7 7-7-7z"],
];

export const CREST: Part = [
  ["bone", "M-9-6v-11l4-3h10l4 3v11Q0-2-9-6z"],
  ["brass", "M0-27l3 7V-2h-6v-18z"],
];
