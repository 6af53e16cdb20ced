/** Close combat weapons from the side, pointing along x, with the hand at the origin. */

import { box, disc, moved, type Part, recast, repeat } from "../part";
import { FOREARM } from "../weapons";

/** One of a Terminator's arms, taken off at the wrist and laid in this frame. */
export const detached = (arm: Part, scale = 0.85): Part =>
  moved(
    moved(
      arm.filter((shape) => !FOREARM.includes(shape)),
      -31,
      21,
    ),
    0,
    0,
    scale,
    90,
  );

const HILT: Part = [["brass", box(-10, -2, 16, 4) + box(6, -10, 4, 20)]];
const BLADE = "M9-5h28l9 5-9 5H9z";
const FIELD = "M9-9h30l11 9-11 9H9z";

export const KNIFE: Part = [
  ["silver", "M7-4h24Q25 6 16 5H7z"],
  ["iron", box(-8, -2.5, 14, 5) + box(5, -6, 3, 13)],
];

export const SWORD: Part = [["silver", BLADE], ["seam", "M12 0h22"], ...HILT];

export const POWER_SWORD: Part = [
  ["aura", FIELD],
  ["bone", BLADE],
  ["energy", box(10, -1.5, 28, 3)],
  ...HILT,
];

export const FORCE_SWORD: Part = [
  ["frost", FIELD],
  ["psi", "M9-4l8-3 6 3 7-3 17 7-17 7-7-3-6 3-8-3z"],
  ["chalk", box(10, -1, 28, 2)],
  ...HILT,
];

export const CHAINSWORD: Part = [
  ["white", repeat(6, (i) => `M${10 + i * 5.5} 4l1 7 4.5-7z`)],
  ["hazard", "M8-6h30q8 2 7 11H8z"],
  ["soot", repeat(3, (i) => `M${16 + i * 9}-6h4l-4 11h-4z`)],
  ["steel", box(-9, -2.5, 14, 5) + box(4, -8, 6, 16)],
];

export const HELLBLADE: Part = [
  ["fuel", "M8-4l8-4 3 4 8-4 3 4 17 4-17 4-3 4-8-4-3 4-8-4z"],
  ["spark", box(10, -1, 26, 2)],
  ...recast(HILT, { brass: "iron" }),
];

export const CLUB: Part = [
  ["silver", "M22-5l2-11 5 10 6-11 3 12v10l-3 12-6-11-5 10-2-11z"],
  ["wood", "M-9-3l44-6q12 9 0 18L-9 3z"],
  ["iron", box(24, -8, 5, 16)],
];

export const CHOPPA: Part = [
  ["wood", box(-10, -2.5, 46, 5)],
  ["silver", "M15-6h24l3 22-11 2-2-5-3 5-13-3 5-10z"],
  ["blood", "M14 12l11 2 4-4 3 4 10-2v4l-11 2-2-5-3 5-13-3z"],
  ["soot", disc(33, 0, 2)],
];

export const POWER_CLAW: Part = [
  ["silver", "M14-13q22-6 31 10L33-7l-3 4-4-4-10 3zM14 13q18 6 27-8L31 7l-4-3-3 4-8-4z"],
  ["blood", "M-7-9l22-6 5 5v20l-5 5-22-6z"],
  ["hazard", box(2, -7, 10, 14)],
  ["soot", "M2-7h5l5 6v6z"],
];

export const AGONISER: Part = [
  ["silver", "M24-6l-2-9 7 7zM38-7l4-9 1 10zM44 6l8 3-9 2zM28 14l-5 7-1-9z"],
  ["cable", "M6 0q26-14 36-5 8 14-8 19-14 1-16-6"],
  ["warp", "M6-1q27-16 37-5 9 15-9 22-15 0-17-8 5 6 16 4Q47 7 40-3 30-10 6 2z"],
  ["silver", box(-8, -3, 17, 6)],
];

export const POISONED_BLADES: Part = [
  ["toxin", "M5-6q18-8 32 0-15-2-30 5zM5 1q20-5 36 6-18-3-34 0z"],
  ["silver", "M-8-2H3l4-9v22L3 2H-8z"],
];

export const PUNISHER: Part = [
  ["iron", box(-34, -2.5, 62, 5)],
  ["silver", "M-30-3l-12 3 12 3zM12-3l8-8 2 6h12l14-4Q44 14 14 13l7-7z"],
  ["lens", "M23 2q12 2 20-5Q38 9 22 9z"],
];

export const BONESWORD: Part = [
  ["bone", "M2-5l9-3 2 3 8-4 2 3q14-1 24-9Q44 8 14 8L2 4z"],
  ["gore", "M6-1q22 5 35-7Q32 6 6 3z"],
  ["toxin", disc(5, 0, 4)],
];

export const TALON: Part = [
  ["bone", "M-2-6q30-10 48 16Q24-2 0 6z"],
  ["seam", "M6-2q14-3 26 3"],
];

export const CLAWS: Part = [
  ["bone", "M2-8q22-12 36 0Q20-11 6-2zM4-3q24-6 40 8Q24 0 5 4zM2 3q20 0 30 14Q16 8 0 9z"],
  ["flesh", "M-10-5 6-9q5 9-1 19L-10 5z"],
];
