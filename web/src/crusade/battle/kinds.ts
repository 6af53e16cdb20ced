/** The crusade's kinds of action, in the order of their buttons. */

import { COMMON, type Kind, type Kinds } from "../../play/kinds";

const GRENADE: Kind = { tone: "target", aim: "deliberate", button: "power" };
/** The panels over the board have these buttons. */
const ON_PANEL: Kind = { button: "control" };

export const DECLARATIONS = ["advance", "charge", "ready", "reload", "pounce", "depart"];

export const KINDS: Kinds = {
  "file-in": { key: "M", icon: "people" },
  ...COMMON,
  advance: { key: "V", button: "control" },
  charge: { key: "C", button: "control" },
  ready: { key: "B", button: "control" },
  reload: { key: "J", button: "control" },
  pounce: { button: "control" },
  depart: { button: "control" },
  react: { key: "Y" },
  snap: { tone: "target", rank: 2, key: "F", ranged: true },
  aim: { tone: "target", rank: 3, key: "H", ranged: true },
  attack: { tone: "target", rank: 4, key: "A" },
  door: { tone: "use", rank: 1, key: "D" },
  cover: { tone: "move", aim: "deliberate", key: "T" },
  "leave-cover": { aim: "deliberate", key: "T" },
  leap: { key: "L" },
  duck: { key: "T" },
  dive: { key: "G", prone: true },
  overwatch: { key: "O" },
  powers: { key: "S", icon: "frag-grenade" },
  throw: GRENADE,
  plant: GRENADE,
  hold: { button: "power" },
  withdraw: { key: "L", aim: "pressed" },
  stand: {},
  choose: { tone: "target", icon: "quarry" },
  convert: { tone: "use" },
  land: { button: "none", prone: true, icon: "prone" },
  point: { button: "none", icon: "place" },
  ...Object.fromEntries(
    ["unveil", "concede", "summon", "send", "shift", "join"].map((kind) => [kind, ON_PANEL]),
  ),
};
