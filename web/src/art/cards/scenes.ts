/**
 * What each exploration card shows, at eye level, at the end of a ribbed tunnel. The picture is 180
 * wide and high about the origin, and what matters stays within the middle 120.
 */

import {
  around,
  box,
  disc,
  mirror,
  moved,
  oval,
  type Part,
  pair,
  recast,
  repeat,
  rod,
} from "../part";
import { ragged } from "../seeded";
import { ORGANS } from "./organs";

export interface Scene {
  /** The colour of the light at the far end. */
  light: string;
  part: Part;
  /** Bulkheads in place of ribs. */
  built?: boolean;
}

/** A Marine from behind, against the light, with his feet at the origin. */
const MARINE: Part = [
  ...pair([
    ["soot", "M1-22h9l3 9-1 2 4 11H4l1-11z"],
    ["soot", `M8-42q13-3 14 11l-12 2z${rod(17, -31, 18, -22, 3.4)}`],
  ]),
  ["soot", "M-5-43q-1-8 5-8t5 8h6l1 9-4 13H-8l-4-13 1-9z"],
  ["soot", "M15-26l11-9 1 1 6-4 2 3-5 4 1 1-5 4 2 5-3 1-3-4-4 3z"],
  ...pair([
    ["lit", "M10-42q11-1 12 11-3-9-12-11zM0-51q5 0 5 6-1-5-5-5zM12-11l4 11-5-10z"],
    ["lit", disc(7, -37, 1.3)],
  ]),
];

const witness = (x: number, y = 60, scale = 0.8) =>
  moved(x > 0 ? mirror(MARINE) : MARINE, x, y, scale);

const organ = (card: string, y = -12, scale = 0.88) => moved(ORGANS[card] ?? [], 0, y, scale);

/** Sinews that hang an organ between the walls. */
const SINEWS: Part = pair([
  [
    "gore",
    "M18-36Q34-62 30-92h16Q50-56 30-26zM30-22Q62-24 92-50v16Q62-10 30-8zM26 8Q44 40 96 56l-6 14Q34 46 16 16z",
  ],
  ["lit", "M24-38Q40-60 38-88q5 30-14 50zM36-17q28-3 52-24-22 23-52 24z"],
]);

const STALK: Part = [
  ["gore", "M-12 10Q-2 56-60 76v20H60V76Q2 56 12 10z"],
  ["lit", "M-4 20Q0 46-16 60 4 48-4 20zM5 22q-2 24 12 38Q-2 48 5 22z"],
];

const mist = (y: number): Part =>
  [-52, -20, 16, 50].map((x, i) => ["frost", oval(x, y + (i % 2) * 9, 44, 7)]);

const BOLT: Part = [["chalk", "M0-38l7-12-8-6 12-16-4-18 8 19-11 14 8 6z"]];

const EYES: Part = pair([["spark", "M2 1l8-5-2 6z"]]);

const TENTACLE: Part = [
  ["flesh", "M26 92Q66 30 44-4 30-26 46-40q10-6 14 4-8-5-11 2-4 10 10 26 28 40 0 100z"],
  ["shade", "M59-8q28 40 0 100H46Q80 30 59-8z"],
  ["bone", "M46 0l-12 2 15 6zM53 18l-13 4 14 5zM52 38l-14 1 12 8zM40-18l-10-3 11 10z"],
];

const HUNTER: Part = [
  ...pair([
    ["under", rod(26, 8, 52, -14, 9, 5)],
    ["bone", "M47-12q20-26-8-50 14 24 6 42zM55-10q24-18 10-46 4 24-12 38z"],
    ["coat", "M0-10q36-12 42 18L30 90H0z"],
    ["bone", "M36 36q-6 18-26 22 26 6 34-18z"],
  ]),
  ["coat", "M0-58l11 14 21-8-8 22 10 10-14 8L0 0l-20-12-14-8 10-10-8-22 21 8z"],
  ["lit", "M0-52l5 18-5 16-5-16z"],
  ["trim", "M-21-22Q0-30 21-22 24 4 12 34H-12Q-24 4-21-22z"],
  ["shade", "M21-22Q24 4 12 34H4Q18 4 21-22z"],
  ["dark", "M-15 0Q0-7 15 0 13 24 0 32-13 24-15 0z"],
  ["blood", "M-4 14q4-4 8 0-1 18 5 28Q-4 34-4 14z"],
  ...pair([
    ["white", "M14-1l-3 14-3-16zM7-3 4 8 1-4zM11 20l-4-8-1 15z"],
    ["soot", "M2-10l18-11-2 12-9 3z"],
    ["spark", "M6-10l12-7-2 7-6 2z"],
  ]),
];

export const SCENES: Record<string, Scene> = {
  "energy-cortex": {
    light: "#4cc8ff",
    part: [
      ...SINEWS,
      ...STALK,
      ...moved(around(7, BOLT, 20), 0, -12),
      ...organ("energy-cortex"),
      ...witness(-38),
    ],
  },
  "sensory-cluster": {
    light: "#ffb63d",
    part: [...SINEWS, ...organ("sensory-cluster", -14, 1), ...witness(0, 66, 0.72)],
  },
  "respiratory-vent": {
    light: "#9be060",
    part: [
      ...SINEWS,
      ...STALK,
      ...organ("respiratory-vent"),
      ...mist(30),
      ...witness(36),
      ...mist(54),
    ],
  },
  "air-vent": {
    light: "#9cc4dc",
    built: true,
    part: [...organ("air-vent", -8), ...mist(40), ...witness(-38)],
  },
  "hive-mind-synapse": {
    light: "#ff5ce1",
    part: [
      ...SINEWS,
      ...STALK,
      ...moved(around(9, recast(BOLT, { chalk: "warp" })), 0, -14),
      ...organ("hive-mind-synapse", -14),
      ...witness(38),
    ],
  },
  "dermal-sphincter": {
    light: "#ff8a5c",
    part: [...organ("dermal-sphincter", -6, 1.15), ...witness(-30, 64), ...witness(34, 68, 0.9)],
  },
  "teleporter-nexus": {
    light: "#40f0b0",
    part: [...SINEWS, ...organ("teleporter-nexus", -8, 1.05), ...witness(-36)],
  },
  passage: { light: "#ffb890", part: [...witness(10, 30, 0.45), ...witness(-20, 62, 1)] },
  duct: {
    light: "#58d8c8",
    part: [
      ["gore", oval(0, 32, 60, 29)],
      ...[0, 1, 2, 3].flatMap(
        (i): Part => [
          ["flesh", oval(0, 30 + i * 4, 52 - i * 10, 24 - i * 4.6)],
          ["shade", oval(0, 30 + i * 4, 52 - i * 10, 24 - i * 4.6)],
          ["dark", oval(0, 33 + i * 4, 46 - i * 10, 20 - i * 4.4)],
        ],
      ),
      ["energy", oval(0, 46, 11, 4.5)],
      ["aura", "M-11 46-40-90h80L11 46z"],
      ...witness(-24, 12, 0.85),
      ...witness(28, 11, 0.7),
    ],
  },
  "blocked-passage": {
    light: "#e0503c",
    part: [
      ["gore", ragged("plug", 0, 0, 56, 0.15, 24)],
      ...[
        [-26, -22, 21],
        [22, -26, 23],
        [28, 14, 22],
        [-24, 20, 24],
        [0, -4, 20],
      ].flatMap(
        ([x = 0, y = 0, r = 0]): Part => [
          ["flesh", disc(x, y, r)],
          ["shade", `M${x + r} ${y}a${r} ${r} 0 0 1 ${-2 * r} 0q${r} ${r * 0.8} ${2 * r} 0z`],
          ["shine", oval(x - 5, y - r / 2, 6, 3)],
        ],
      ),
      ...pair([["bone", "M-62-52Q-4-24 52 46-12-8-66-38zM-66 14Q-30-2 8 4q-38 4-72 22z"]]),
      ...witness(0, 68, 0.85),
    ],
  },
  ambush: {
    light: "#ff3c30",
    part: [
      ...moved(HUNTER, 0, 2, 0.92),
      ...pair([...moved(EYES, 66, 22, 0.9), ...moved(EYES, 28, -70, 0.8)]),
    ],
  },
  trap: {
    light: "#c8e040",
    part: [
      ["gore", oval(0, 48, 50, 20)],
      ["dark", oval(0, 48, 40, 13)],
      ...moved(MARINE, -4, 26, 1.1, 14),
      ["flesh", "M-18-6q20 12 40 4l-1 7Q0 12-20 1z"],
      ...moved(TENTACLE, -14, 0),
      ...mirror(moved(TENTACLE, -12, -6, 1.05)),
      ["bone", repeat(7, (i) => `M${-36 + i * 10} ${62 - (i - 3) ** 2 * 0.7}l6-15 6 15z`)],
    ],
  },
  stranger: {
    light: "#7ce0c0",
    part: [
      ...SINEWS,
      ["gore", `${oval(0, 0, 36, 57)}M-10-54Q-2-72-14-92h28Q2-72 10-54z`],
      ["toxin", oval(0, 0, 29, 49)],
      ["shine", oval(0, -4, 20, 38)],
      ["soot", `${oval(2, -27, 7, 8.5)}M-12-15q12-7 25 0L8 10l2 32H3L0 16l-5 26h-6l3-32z`],
      [
        "soot",
        rod(-12, -13, -18, 8, 3.4, 2.4) + rod(12, -13, 20, -8, 3.4) + rod(20, -8, 20, -24, 3, 3.6),
      ],
      ...pair([["flesh", "M33-24Q14-34 4-52q20 8 29 28zM35 14Q18 22 4 52q26-10 31-38z"]]),
      ["shine", "M-22-22q4-16 14-21-8 12-10 26z"],
      ...witness(-46, 66),
    ],
  },
  artefact: {
    light: "#ffd870",
    part: [
      ...moved(around(12, [["shine", "M-1.5-26 0-74l1.5 48z"]], 15), 0, -14),
      ...moved(STALK, 0, 8),
      ...pair([["bone", "M6 30Q44 20 36-18 34 12 4 18z"]]),
      ["brass", "M0-50l24 34L0 18l-24-34z"],
      ["shade", "M0-50l24 34L0 18z"],
      ["iron", "M0-36l14 20L0 4l-14-20z"],
      ["energy", disc(0, -16, 8)],
      ["chalk", disc(-2, -18, 3)],
      ["seam", "M0-50v14M0 4v14M-24-16h10M14-16h10"],
    ],
  },
};

/** A coil of shell, the same whichever card lies under it. */
export const BACK: Part = [
  ...around(16, [["gore", "M-7-50Q-12-90 6-130 4-90 9-50z"]]),
  ["brass", disc(0, 0, 54)],
  ["dark", disc(0, 0, 51)],
  ...Array.from({ length: 44 }, (_, i) =>
    moved(
      [
        ["ichor", "M-10-42q13-5 25 0L8-20H-5z"],
        ["shade", "M-7-29h18L8-20H-5z"],
        ["bone", "M-10-42l1-6 4 5-1 23h-1z"],
      ],
      0,
      0,
      Number((0.1 * 1.058 ** i).toFixed(2)),
      i * 28,
    ),
  ).flat(),
  ["lens", disc(0, 0, 3)],
  ...around(4, [["brass", box(-1.5, -60, 3, 10)]]),
];

/** Hanging sinews and heaped floor, close to the eye. */
export const FOREGROUND: Part = pair([
  [
    "soot",
    "M0-92h92V92H0V72q14-5 26-1 8-7 18-3l5-14 4 13q10-4 15-16l-9-9 14 1Q88 0 76-36q-5 12-3 30-8-16-5-42l-8-12q-4 8-3 22-7-12-5-29l-16-7-3 14-4-16Q14-82 0-80z",
  ],
]);

export const SPORES: Part = [
  [
    "lit",
    repeat(26, (i) => disc(((i * 67) % 150) - 75, ((i * i * 29) % 140) - 74, 0.4 + (i % 3) * 0.35)),
  ],
];
