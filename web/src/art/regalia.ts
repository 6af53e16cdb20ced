/** What tells an office, a chapter or a famous name from the rank and file. */

import { SHOULDER_BARS } from "./armour";
import { box, disc, type Part, pair, repeat } from "./part";

export const CLOAK: Part = [
  ["cloak", "M-38 4Q-54 28-52 49l15-3 10 8 14-4L0 56l13-6 14 4 10-8 15 3Q54 28 38 4z"],
  ["shade", "M-30 22l-7 24 6 5zM-12 30l-1 20 6 3zM30 22l7 24-6 5zM12 30l1 20-6 3z"],
];

export const HALO: Part = [
  ["brass", "M0-2l4 9 9-5-2 10 10 3-9 5 5 9-10-2-7 9-7-9-10 2 5-9-9-5 10-3-2-10 9 5z"],
  ["cloak", disc(0, 16, 6)],
];

export const GILDED_HELM: Part = [["brass", "M-9-6v-11l4-3h10l4 3v11Q0-2-9-6z"]];

export const CROSS_CREST: Part = [
  ["blood", "M-23-8Q0-28 23-8l-5 7Q0-13-18-1z"],
  ["white", "M-13-15l7-3 2 10-6 2zM13-15l-7-3-2 10 6 2z"],
];

export const WINGS: Part = pair([
  ["white", "M3 20Q16 2 40 8l-6 6 6 3-9 5 4 4-11 3 1 5-20-3z"],
  ["seam", "M12 20l22-6M12 24l19-2M12 27l12 2"],
]);

export const DROP: Part = [["blood", "M0 8q11 15 8 22-8 9-16 0-3-7 8-22z"]];

export const LAURELS: Part = pair([
  ["toxin", repeat(4, (i) => `M${14 - i * i * 0.7} ${-20 + i * 6}q9-4 8 3-4 5-8-3z`)],
]);

export const SKULL_HELM: Part = [
  ["bone", "M-7-34H7l1 7q6 3 5 12Q11-3 0-3t-13-12q-1-9 5-12z"],
  ["dark", `${disc(-5.5, -19, 3.4)}${disc(5.5, -19, 3.4)}M0-27l2 4h-4z`],
  ["seam", "M-3.5-34v5M0-34v5M3.5-34v5"],
];

export const ROSARY: Part = [
  ["bone", box(-22, 26, 9, 24) + box(13, 26, 9, 20)],
  ["blood", disc(-17.5, 27, 5) + disc(17.5, 27, 5)],
  ["brass", "M-5 8H5L2 18l10-3v10L2 22l3 12H-5l3-12-10 3V15l10 3z"],
];

export const PSYCHIC_HOOD: Part = [
  ["aura", disc(0, -14, 25)],
  ["brass", "M-20-27l8-3Q-14-8 0-8t12-22l8 3Q24 4 0 4t-20-31z"],
  ["energy", disc(-16, -20, 3) + disc(16, -20, 3) + disc(-11, -5, 3) + disc(11, -5, 3)],
];

export const TOME: Part = [
  ["blood", box(-19, 22, 38, 25)],
  ["bone", "M0 27q-8-5-16-2v18q8-3 16 2 8-5 16-2V25q-8-3-16 2z"],
  ["seam", "M0 27v18M-12 31h8M-12 36h8M4 31h8M4 36h8"],
];

export const RUNE_STONES: Part = [
  ["ice", disc(-19, 39, 8) + disc(0, 45, 9) + disc(19, 39, 8)],
  ["seam", "M-20 44V34l4 3-4 3M0 51V39M-4 41l4 4 4-4M21 34l-4 5 4 0-4 5"],
];

export const VIALS: Part = [
  ["steel", box(-20, 26, 40, 9)],
  ["toxin", repeat(4, (i) => `M${-18 + i * 9.5} 31h7.5v13q-3.7 5-7.5 0z`)],
  ["blood", "M-3 6h6v6h6v6H3v6h-6v-6h-6v-6h6z"],
];

export const STANDARD: Part = [
  ["brass", "M-37 12h74v44l-18-6L0 57l-19-7-18 6z"],
  ["blood", "M-32 14h64v35l-13-4L0 52l-19-7-13 4z"],
  ["white", "M0 20l4 8 21-6-7 11-12 3L0 47l-6-11-12-3-7-11 21 6z"],
  ["brass", box(-42, 9, 84, 6) + disc(-43, 12, 5) + disc(43, 12, 5)],
];

export const SERVO_ARMS: Part = [
  ...pair([
    ["steel", "M8 28l40 6 3-46 8 1-2 54L8 38z"],
    ["brass", disc(52, 37, 6)],
  ]),
  ["hazard", "M50-10l-5-12 5-12 3 12h4l3-12 2 13-3 11z"],
  ["iron", box(-60, -22, 10, 14)],
  ["energy", "M-55-40q7 12 0 18-7-6 0-18z"],
  ["silver", "M-4 18h8l1 4 5-2 4 7-4 3 4 4-4 7-5-2-1 4h-8l-1-4-5 2-4-7 4-4-4-3 4-7 5 2z"],
  ["iron", disc(0, 30.5, 5)],
];

export const PELT: Part = [
  [
    "fur",
    "M-24 6Q0 16 24 6l5 12-5 1 6 12-8-2 2 12-9-5-3 8-6-3L0 55l-6-16-6 3-3-8-9 5 2-12-8 2 6-12-5-1z",
  ],
  ["shade", "M-7 12H7l3 13-5-1L0 46l-5-22-5 1z"],
];

/** A whole head, worn on the back. */
export const WOLF_HEAD: Part = [
  ["white", "M0 0l5 3 3 12 8 8-1 16-8-6H-7l-8 6-1-16 8-8 3-12z"],
  ["dark", `${disc(0, 3, 2.5)}M3 17l6 4-5 1zM-3 17l-6 4 5 1z`],
];

export const MANE: Part = [["fuel", "M0-22l6 3 6 7-3 1 4 9-7-2-6 8-6-8-7 2 4-9-3-1 6-7z"]];

export const TROPHIES: Part = pair([["bone", "M26 16q14 10 9 32 14-16 2-36z"]]);

export const COWL: Part = [
  ["cloak", "M0-25q13 3 14 15Q12 4 0 12-12 4-14-10q1-12 14-15z"],
  ["shade", "M0-22V12Q12 4 14-10 12-19 0-22z"],
];

export const ROBE: Part = [
  ["cloak", "M-24 16l-5 30 14-3L0 50l15-7 14 3-5-30z"],
  ["shade", "M-11 26l-4 17 6 3zM11 26l4 17-6 3z"],
];

/** A small shield of arms at the shoulder. */
export const HERALDRY: Part = [
  ["white", "M-43 16h20v13q-2 9-10 12-8-3-10-12z"],
  ["blood", "M-33 16h10v11h-20v2q2 9 10 12z"],
];

export const PENNANT: Part = [
  ["white", "M-15 20h30v34L0 45l-15 9z"],
  ["blood", "M-2 24h4v5h6v4H2v10h-4V33h-6v-4h6z"],
  ["brass", box(-20, 17, 40, 5)],
];

/** For those whose armour is not in their squad's colour. */
export const SQUAD_SHOULDER: Part = [["squad", "M24-8Q36-12 41-2q5 11 0 22-9 4-17 2z"]];

/** The third and fourth squads' marks, after the first's plain shoulders and the second's bars. */
const SHOULDER_DOTS: Part = pair([["dark", disc(33, 7, 5)]]);
const SHOULDER_CHEVRONS: Part = pair([["white", "M24 8l9-8 9 8v7l-9-8-9 8z"]]);

export const SQUAD_MARKS = [[], SHOULDER_BARS, SHOULDER_DOTS, SHOULDER_CHEVRONS];
