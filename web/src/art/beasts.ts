/** The Fenrisian wolf, and the species that come with the Genestealers. Each is a whole figure. */

import { GRASPING_ARMS, HAUNCHES, RENDING_CLAWS, STALKER } from "./brood";
import { disc, type Part, pair, repeat } from "./part";

export const WOLF: Part = [
  ["coat", "M-4 28Q-12 46 8 57 4 48 9 44 5 40 5 28z"],
  ...pair([
    ["under", "M9-12l9-4 1-17 6-2 2 5-2 22-13 8zM8 16l13 0 4 14-2 12h-6V31L8 29z"],
    ["white", "M19-33l1-6 2 2 2-3 3 10z"],
  ]),
  ["coat", "M-15-6q-2 14 4 20-5 16 11 21 16-5 11-21 6-6 4-20z"],
  ["lit", "M0-28l12 2 8 10-4 1 5 11-7-2 1 11-8-4L0 12-7 1l-8 4 1-11-7 2 5-11-4-1 8-10z"],
  ["under", "M0-16l5 10-2 1 3 16-3-1L0 32l-3-22-3 1 3-16-2-1z"],
  ["squad", "M-14-24Q0-14 14-24l1 6Q0-7-15-18z"],
  ["coat", "M0-57l4 2 3 13 6 8-1 5 4 12-10-5H-6l-10 5 4-12-1-5 6-8 3-13z"],
  ["white", "M-3-53h6l2 12-5 8-5-8z"],
  ["dark", disc(0, -55, 2.6)],
  ...pair([["spark", "M4-39l5 3v3l-4-2z"]]),
];

export const BROODLORD: Part = [
  ...HAUNCHES,
  ...pair([
    ["bone", "M48-20q10-14 2-34 17 16 7 38zM44-22q2-14-6-25 15 7 13 26z"],
    ["bone", "M34 14l24 14-27-3zM26 24l20 24-26-15z"],
  ]),
  ...GRASPING_ARMS,
  ...pair([
    ["trim", "M30 2l14-12V-22l13 2v16L38 16z"],
    ["bone", "M27-36q8-18-4-31 22 10 13 34z"],
    ...RENDING_CLAWS,
    ["coat", "M10-16q22-8 29 8 3 22-15 36L8 22z"],
    ["lit", "M19-11q12-1 15 7-7-4-14-2zM20 2q10 0 14 5-6-1-14 0z"],
    ["bone", "M26 8l18 3-16 6z"],
  ]),
  ...STALKER,
  ["bone", "M0-36l6 8 11-4-4 11 9 8-12 1L0 6l-10-18-12-1 9-8-4-11 11 4z"],
  ["under", "M0-27l4 11L0-4l-4-12z"],
];

const GAUNT: Part = [
  ["trim", "M-4 20Q-6 44 6 56 1 40 4 20z"],
  ...pair([["trim", "M5 10l17-2 3 8-6 9 4 10-5 2-6-13 3-6-10 3z"]]),
  ["coat", "M-8 14H8L0 30z"],
  ["coat", "M-11 3h22L8 16 0 21l-8-5z"],
  ["coat", "M-10-12h20l3 13L0 10l-13-9z"],
  ["lit", "M-8-1l8 5 8-5-8 8zM-6 12l6 3 6-3-6 6z"],
  ["trim", "M0-35q9 3 9 16L0-9l-9-10q0-13 9-16z"],
  ["coat", "M0-31l6 12L0-3l-6-16z"],
  ...pair([["dark", "M4-29l3 2 1 4-3-2z"]]),
];

export const TERMAGANT: Part = [
  ["trim", "M8-8l14 2 1-12h6l1 17L9 0zM-8-6l-13-6 6-12 32-14 2 5-29 13-3 6 8 3z"],
  ...GAUNT,
  ["blood", "M24-58q6 1 6 12 7 6 5 20-2 12-11 12t-10-13q-2-13 4-19 0-11 6-12z"],
  ["bone", "M24-44l7 7-7-2-7 2zM24-34l8 7-8-2-8 2z"],
  ["toxin", disc(24, -55, 3.5)],
];

export const HORMAGAUNT: Part = [
  ...pair([
    ["bone", "M34-12Q50-44 12-66 36-42 26-16z"],
    ["trim", "M8-9l20-9 8 3-2 8L9 0z"],
    ["coat", disc(31, -13, 5.5)],
    ["trim", "M18 8l20 8-3 24-5 1 1-20-14-4z"],
  ]),
  ...GAUNT,
];

export const RAVENER: Part = [
  ["bone", "M-28 30l-16-12 5 16-9 8 19-3z"],
  ["trim", "M-12 0Q-14 20 12 28q18 8 2 13-22 4-42-12l-4 10Q-2 62 26 52q22-14 2-31Q12 14 12 0z"],
  [
    "coat",
    "M-8 8l17-1 4 9-13 5zM6 22l12-6 11 9-8 8zM25 34l10-3 1 11-11 1zM20 43l8 6-14 5-2-9zM5 45v9l-14-3 3-8z",
  ],
  ...pair([
    ["bone", "M40 4Q62-10 52-40 50-14 36-4zM30-22Q44-50 18-66 31-46 22-25z"],
    ["trim", "M10-2l28-4 4 10-32 4zM8-16l16-11 8 5-20 16z"],
    ["bone", "M4-38q9-6 3-17 13 9 3 22z"],
  ]),
  ["coat", "M-13-18h26l5 14L0 12l-18-16z"],
  ["lit", "M-12-5 0 3l12-8L0 8z"],
  ["trim", "M0-44q10 4 10 18L0-16l-10-10q0-14 10-18z"],
  ["coat", "M0-39l7 12 7 13-9-2-5 12-5-12-9 2 7-13z"],
  ["spark", repeat(2, (i) => disc(i ? 6 : -6, -35, 1.8))],
];
