/** What the hive grows, and one machine. Each is a whole figure. */

import { BROODLORD } from "../beasts";
import { GRASPING_ARMS, HAUNCHES, RENDING_CLAWS, STALKER } from "../brood";
import { around, disc, moved, oval, type Part, pair, recast, repeat, rod } from "../part";
import { DEATHSPITTER, FLESHBORER } from "./firearms";
import { BONESWORD, TALON } from "./steel";

/** Overlapping plates down a spine, from the tail up. */
const plates = (count: number, y: number, step: number, width: number, taper: number): Part =>
  Array.from({ length: count }, (_, i): Part => {
    const [w, top] = [width - (count - 1 - i) * taper, y + (count - 1 - i) * step];
    return [
      ["coat", `M${-w} ${top}h${2 * w}q0 ${step} ${-w} ${step + 6}q${-w}-6 ${-w} ${-step - 6}z`],
      ["lit", `M${3 - w} ${top + 6}L0 ${top + step}L${w - 3} ${top + 6}L0 ${top + step + 4}z`],
    ];
  }).flat();

const warrior = (arms: Part): Part => [
  ["trim", "M-6 26Q-10 54 14 56l14-8-14 2Q2 48 6 26z"],
  ...pair([
    ["coat", "M22 38l9-1 9 14-9-3-3 6z"],
    ["trim", "M31 14l10 5q-2 14-11 23l-8-3q7-10 9-25z"],
    ["trim", rod(10, 24, 35, 17, 9, 6)],
    ["coat", "M16 19l18-8 14 3-12 8-16 6z"],
  ]),
  ...arms,
  ...plates(4, -8, 10, 22, 4),
  ...pair([
    ["bone", "M30-6l22 2-20 8zM28 5l17 10-21-2z"],
    ["coat", "M13-14q18-6 23 8 0 14-16 18z"],
    ["lit", "M19-11q10-2 13 6-6-4-12-2z"],
  ]),
  ["white", "M-6-38l1-9 3 4 2-5 2 5 3-4 1 9z"],
  ["coat", "M0-42q9 1 10 16H-10q1-15 10-16z"],
  ["trim", "M0-37l7 10 13 13-10-1 3 13-8-4L0 6-5-6l-8 4 3-13-10 1 13-13z"],
  ["coat", "M0-33l5 16L0 1l-5-18z"],
  ...pair([["soot", "M3-39l5 4 1 6-4-3z"]]),
];

export const WARRIOR_DEATHSPITTER = warrior([
  ["trim", rod(-26, -4, -26, -30, 6, 5)],
  ["trim", rod(-26, -30, 20, -46, 5, 4)],
  ...moved(TALON, -34, 2, 0.8, -118),
  ...moved(recast(DEATHSPITTER, { blood: "ichor" }), 38, -16, 1, -95),
]);

export const WARRIOR_BONESWORDS = warrior(
  pair([
    ...moved(TALON, 16, -16, 0.7, -100),
    ["trim", rod(26, -2, 41, -18, 6, 5)],
    ...moved(BONESWORD, 41, -19, 1.02, -88),
  ]),
);

export const ZOAT: Part = [
  ["trim", "M-7 40q2 16 16 17Q4 50 7 40z"],
  ...pair([
    ["bone", "M32 0l8-6-1 8 6 2-9 5zM30 39l10 1-5 5 3 6-10-3z"],
    ["trim", rod(16, 12, 31, 4, 9, 7) + rod(14, 30, 28, 41, 10, 7)],
  ]),
  ["trim", oval(0, 20, 24, 27)],
  ...plates(4, 0, 10, 20, 2),
  ["bone", repeat(3, (i) => `M0 ${12 + i * 11}l3 5-3 7-3-7z`)],
  ["trim", rod(-25, -12, -28, -34, 8, 6) + rod(25, -12, 31, -28, 8, 6)],
  ["bone", "M-35-36l1-11 4 7 3-9 2 9 5-5-2 11z"],
  ...moved(FLESHBORER, 36, -27, 0.95, -92),
  ["coat", "M-33-14q5-12 20-9h26q15-3 20 9 0 12-14 13L0 5l-19-6q-14-1-14-13z"],
  ["lit", "M-28-15q4-6 12-5l-2 6zM28-15q-4-6-12-5l2 6z"],
  ["trim", "M0-46q10 1 12 12 3 20-12 24-15-4-12-24 2-11 12-12z"],
  ["under", "M0-38l6 10-6 16-6-16z"],
  ...pair([["spark", "M5-40l5 4v5l-4-3z"]]),
];

/** Little but a mouth, two legs and the great hand that grows from its crown. */
export const GRABBER_SLASHER: Part = [
  ...pair([
    ["bone", "M26 30l13 5-9 2 4 9-12-7z"],
    ["trim", rod(12, 12, 29, 16, 8, 6) + rod(29, 16, 25, 32, 5, 4)],
  ]),
  ["bone", "M-5 26q-2 18 14 26Q2 38 5 26z"],
  ["coat", oval(0, 7, 28, 25)],
  ["shade", "M28 4A28 25 0 0 1-19 25Q20 28 28 4z"],
  ["gore", "M-26 0Q0-42 26 0 0-8-26 0z"],
  ["white", "M-24-1l2-14 6 7 4-13 6 11H6l6-11 4 13 6-7 2 14Q0-8-24-1z"],
  ...pair([
    ["spark", oval(16, 6, 5, 4)],
    ["soot", oval(16, 6, 1.4, 3.4)],
  ]),
  ["trim", rod(0, 14, 0, -28, 7, 4)],
  ["seam", "M-6 6H6M-6-3H6M-5-12H5"],
  ...pair([["bone", "M8-30q22-2 19-24Q22-38 7-38zM3-38q12-8 5-25Q7-46-1-42z"]]),
  ["trim", oval(0, -33, 11, 8)],
];

export const ASSASSINATOR: Part = [
  ["aura", "M-12 20h24L0 56z"],
  ...pair([
    ["silver", "M36-12Q44-40 16-60 32-38 27-16zM38 14q14 10 6 34-1-18-12-27z"],
    ["steel", rod(8, -4, 32, -13, 4) + rod(8, 8, 35, 17, 4)],
    ["brass", disc(32, -13, 5) + disc(35, 17, 5)],
  ]),
  ["white", "M0-44l15 34-3 28L0 32l-12-14-3-28z"],
  ["shade", "M0-44l15 34-3 28L0 32z"],
  ["iron", disc(0, -4, 10)],
  ["laser", disc(0, -5, 6.5)],
  ["shine", disc(-2, -7, 2.2)],
];

export const GENESTEALER: Part = [
  ...HAUNCHES,
  ...GRASPING_ARMS,
  ...pair(RENDING_CLAWS),
  ...STALKER,
];

export const ARMOURED_GENESTEALER: Part = [
  ...GENESTEALER,
  ...pair([
    ["bone", "M10-16q18-7 24 6l9 3-10 5Q28 8 14 8z"],
    ["seam", "M18-15q5 10 2 22M26-14q4 8 1 17"],
  ]),
  ["bone", "M0-33l8 12-2 12-6 6-6-6-2-12z"],
];

export const BROOD_LEADER = moved(BROODLORD, 0, 0, 0.92);

export const PATRIARCH: Part = [
  ...around(9, [["bone", "M-7-30 0-52l7 22z"]], 20).slice(2, 7),
  ["trim", oval(0, 18, 33, 28)],
  ...BROODLORD,
  ["flesh", "M0-32q15 2 16 18Q14 4 0 8-14 4-16-14q1-16 16-18z"],
  ["seam", "M0-30V6M-5-25q-8 3-3 8-7 5 0 9-3 5 3 8M5-25q8 3 3 8 7 5 0 9 3 5-3 8"],
];

export const SCYTHES: Part = pair(
  moved([...recast(TALON, { bone: "blood" }), ["coat", disc(0, 0, 6)]], 38, 2, 1.35, -94),
);

export const CARAPACE: Part = [
  ...pair([["bone", "M12 18l20 16-22-5zM8 30l12 20-16-11z"]]),
  ...plates(3, 10, 10, 18, 4),
];

/** The thing that rides a mind slave, with its tendrils about his head. */
const PARASITE: Part = [
  ...pair([
    ["flesh", "M4 8q18-6 13-20-2-7-10-8 5 4 5 9 1 10-11 12zM6 18q16 2 30-12-6 20-28 19z"],
    ["flesh", "M6 26q14 4 18 20-10-12-21-12z"],
  ]),
  ["ichor", "M0 0q13 4 12 19Q9 34 0 42-9 34-12 19-13 4 0 0z"],
  ["seam", "M-10 22q10 6 20 0M-7 30q7 4 14 0"],
  ["toxin", oval(0, 13, 6.5, 5.5)],
  ["soot", oval(0, 13, 1.6, 4.5)],
];

export const LEECH = moved(PARASITE, 0, 7, 0.8);
