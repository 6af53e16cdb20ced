/** The seven objectives, from above, in a box 100 wide. */

import { around, box, disc, oval, type Part, pair, recast, repeat } from "../part";
import { ragged } from "../seeded";

const ROOTS: Part = [
  ...around(4, [["gore", "M-12-30Q-6-44-7-62l7 4 7-4q-1 18 5 32z"]], 45),
  ...around(4, [["gore", "M-9-34 0-49l9 15z"]]),
  ["gore", disc(0, 0, 42)],
];

const VENT: Part = [
  ["toxin", disc(0, 0, 10)],
  ["soot", disc(0, 0, 6)],
];

export const ORGANS: Record<string, Part> = {
  "energy-cortex": [
    ...ROOTS,
    ["aura", disc(0, 0, 41)],
    ["psi", disc(0, 0, 31)],
    ["energy", disc(0, 0, 25)],
    ["chalk", ragged("cortex", 0, 0, 23, 0.7, 16)],
    ...around(6, [
      ["bone", "M-8-44q8-5 16 0Q9-29 0-17-2-32-8-44z"],
      ["shade", "M8-44Q9-29 0-17q5-14 3-29z"],
    ]),
  ],
  "sensory-cluster": [
    ...ROOTS,
    ["flesh", ragged("eyes", 0, 0, 40, 0.12, 20)],
    ...around(
      7,
      [
        ["ichor", disc(0, -31, 12)],
        ["bone", disc(0, -32, 9)],
        ["fuel", disc(0, -34, 5)],
        ["soot", oval(0, -34, 1.4, 4)],
      ],
      10,
    ),
    ["ichor", disc(0, 0, 20)],
    ["bone", "M-19 0Q0-26 19 0 0 26-19 0z"],
    ["hazard", disc(0, 0, 10.5)],
    ["soot", oval(0, 0, 3, 9)],
    ["chalk", disc(-4.5, -4, 2)],
  ],
  "respiratory-vent": [
    ...ROOTS,
    ...pair([
      ["flesh", "M4-38q30-4 38 30 4 36-22 48Q6 40 4 20z"],
      ["shade", "M42-8q4 36-22 48 18-18 22-48z"],
      [
        "dark",
        repeat(
          5,
          (i) =>
            `M12 ${-27 + i * 12}q14-2 ${24 - (i - 2) ** 2 * 2.5} 9-12-3-${24 - (i - 2) ** 2 * 2.5}-3z`,
        ),
      ],
    ]),
    ["bone", repeat(7, (i) => oval(0, 36 - i * 12, 8, 7))],
    ["toxin", disc(0, 0, 16)],
    ...VENT,
    ["frost", ragged("breath", 0, 0, 30, 0.3)],
  ],
  "air-vent": [
    ["steel", "M-40-47h80l7 7v80l-7 7h-80l-7-7v-80z"],
    ...around(4, [
      ["hazard", "M-44-22v-17l5-5h17z"],
      ["soot", disc(-36, -36, 2.5)],
    ]),
    ["silver", disc(0, 0, 41)],
    ["dark", disc(0, 0, 36)],
    ...around(6, [
      ["gunmetal", "M-3-6Q-16-20-9-33q10-3 20 1Q2-22 4-6z"],
      ["shine", "M-3-8Q-14-20-8-31-8-18-3-8z"],
    ]),
    ["iron", box(-38, -1.5, 76, 3) + box(-1.5, -38, 3, 76)],
    ["brass", disc(0, 0, 8)],
  ],
  "hive-mind-synapse": [
    ...ROOTS,
    ...around(8, [["warp", "M-3-34 0-50l3 16z"]], 22),
    ...pair([
      ["flesh", "M0-37q14-8 22 3 14 3 13 17 9 10 2 22 3 16-11 20Q18 42 0 35z"],
      ["shade", "M35-17q9 10 2 22 3 16-11 20Q18 42 0 35 34 24 35-17z"],
      [
        "seam",
        "M22-34q-12 2-8 11M6-26q-2 10 8 12t8-9M35-17q-10 0-9 9-10-2-14 6M5-8q-2 12 8 15t12-6M37 5q-8 2-8 9M26 25q-2-10-12-8M6 14q-2 10 8 13",
      ],
      ["shine", "M6-34q7-4 12 1-7-1-12 3z"],
    ]),
    ["warp", oval(0, -1, 2.4, 34)],
  ],
  "dermal-sphincter": [
    ...ROOTS,
    ["rust", disc(0, 0, 43)],
    ...around(12, [["bone", "M-4-40 0-48l4 8z"]]),
    ["dark", disc(0, 0, 20)],
    ["chalk", `${disc(-2, 1, 1)}${disc(3, -3, 0.8)}${disc(3, 4, 0.6)}`],
    ...around(9, [
      ["skin", "M-14-37Q0-42 14-37 18-18 3-8 2-28-14-37z"],
      ["shade", "M14-37Q18-18 3-8q10-14 6-31z"],
    ]),
  ],
  "teleporter-nexus": [
    ...ROOTS,
    ["dark", disc(0, 0, 36)],
    ...around(5, [
      ["lens", "M0 0Q22-8 8-34q14 4 19 12Q26 4 0 0z"],
      ["energy", "M0 0Q12-16-8-34h9Q18-12 0 0z"],
    ]),
    ["chalk", disc(0, 0, 6)],
    ...around(
      4,
      [
        ["bone", "M-15-42q6-4 8-14h14q2 10 8 14Q4-38 0-24-4-38-15-42z"],
        ["toxin", disc(0, -45, 4.5)],
      ],
      45,
    ),
  ],
};

const DEAD = {
  psi: "iron",
  energy: "shade",
  lens: "shade",
  warp: "shade",
  toxin: "iron",
  aura: "shade",
  chalk: "shade",
  flesh: "steel",
  skin: "steel",
  ichor: "iron",
  rust: "iron",
  fuel: "iron",
  bone: "gunmetal",
} as const;

/** Grey, split and holed. */
export const wrecked = (card: string, organ: Part): Part => [
  ...recast(organ, DEAD).filter(([material]) => material !== "frost"),
  ["shade", ragged(`${card}-scorch`, 0, 0, 46, 0.3, 18)],
  [card === "air-vent" ? "rust" : "ichor", ragged(`${card}-spill`, 3, 2, 36, 0.55, 22)],
  ["dark", ragged(card, 2, 1, 27, 0.5, 16)],
  ["fuel", disc(-5, 5, 2.5) + disc(8, -4, 2) + disc(5, 10, 1.5)],
];
