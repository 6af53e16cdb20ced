/** The kinds of action of the classic and modern rules. */

import { COMMON, type Kind, type Kinds } from "./kinds";

const BLOW: Kind = { tone: "target" };
const BLAST: Kind = { tone: "target", aim: "deliberate" };
const POWER: Kind = { aim: "deliberate", button: "power" };
const HANDING: Kind = { tone: "use", aim: "pressed" };

export const KINDS: Kinds = {
  ...COMMON,
  shoot: { tone: "target", rank: 2, key: "F", ranged: true },
  krak: { tone: "target", key: "H", ranged: true },
  flame: { ...BLAST, key: "B" },
  frag: { ...BLAST, key: "B" },
  plasma: { ...BLAST, key: "B" },
  grenade: { ...BLAST, key: "B" },
  incinerate: { ...BLAST, key: "H" },
  assault: { ...BLOW, rank: 3, key: "A" },
  door: { tone: "use", rank: 1, key: "D" },
  overwatch: { key: "O" },
  guard: { key: "V" },
  "clear-jam": { key: "J", button: "rare" },
  reload: { key: "J", button: "rare" },
  powers: { key: "S", icon: "psi" },
  prescience: POWER,
  "rune-of-command": POWER,
  barrier: POWER,
  divination: { ...POWER, tone: "use" },
  storm: { ...POWER, ...BLAST },
  "storm-section": { ...POWER, ...BLAST },
  lightning: { ...POWER, ...BLAST },
  hurricane: { ...POWER, ...BLAST },
  convert: { key: "C" },
  leave: { key: "L", button: "rare" },
  "take-cat": { ...HANDING, key: "T", button: "rare" },
  "pass-cat": { ...HANDING, key: "G", button: "rare" },
  "self-destruct": { key: "K" },
  "use-bonus": { key: "I", button: "none" },
  "assault-through": BLOW,
  "pack-assault": BLOW,
  pounce: BLOW,
  burrow: { tone: "move", aim: "deliberate", arrives: true },
  "hand-over": HANDING,
  "use-console": { tone: "use" },
  harvest: { tone: "use" },
};
