/** What can be carried, each about 60 wide. */

import type { BoardObject } from "../view";
import { box, disc, type Part, pair } from "./part";

export const OBJECTS: Record<Exclude<BoardObject["kind"], "cat">, Part> = {
  archive: [
    ["bone", box(-17, -25, 40, 52)],
    ["blood", box(-23, -28, 42, 52)],
    ["brass", `${box(-23, -28, 7, 52)}${box(13, -7, 13, 10)}M1-16l10 14L1 12-9-2z`],
    ["energy", disc(1, -2, 3.5)],
  ],
  loot: [
    ["brass", "M-28-13l7-8h42l7 8v34h-56z"],
    ["shade", box(-28, 0, 56, 21)],
    ...pair([["iron", box(13, -21, 7, 42)]]),
    ["toxin", "M0-9l8 9-8 9-8-9z"],
  ],
  survivor: [
    ["fuel", "M-25 27q-2-24 14-26h22q16 2 14 26z"],
    ["white", disc(0, -12, 16) + box(-7, 11, 14, 10)],
    ["iron", "M-11-17h22q1 15-11 15t-11-15z"],
    ["energy", box(-7, -14, 8, 4)],
  ],
  canister: [
    ["silver", box(-7, -33, 14, 12)],
    ["toxin", "M-17-13q0-11 11-11H6q11 0 11 11v37l-5 5h-24l-5-5z"],
    ["dark", box(-17, -6, 34, 22)],
    ["hazard", "M0-5l11 19h-22z"],
  ],
  beacon: [
    ["silver", "M-5 0l5-32L5 0l24 20-4 5L0 9l-25 16-4-5z"],
    ["aura", disc(0, 0, 24)],
    ["brass", disc(0, 0, 15)],
    ["energy", disc(0, 0, 10)],
    ["shine", disc(-2, -2, 4)],
  ],
  body: [
    ["steel", `${disc(-19, 4, 12)}${disc(19, 4, 12)}M-15-6h30l-3 32h-24z`],
    ["silver", "M-10-3v-16l5-8h10l5 8v16z"],
    ["dark", "M-8-17h6v4h-6zM2-17h6v4H2z"],
    ["toxin", disc(0, 11, 6)],
  ],
};
