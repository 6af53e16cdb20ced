/** How a rule set's kinds of action are shown and clicked. */

import type { Tone } from "../board/types";

export interface Kind {
  /** The colour of its marks. By default a walk is "move" and anything else "place". */
  tone?: Tone;
  /**
   * "pressed": it shows on the board only once its button is pressed.
   * "deliberate": likewise, and it waits for a click on its target even when there is only one.
   */
  aim?: "pressed" | "deliberate";
  /** Where offers share a square, a plain click takes the lowest. */
  rank?: number;
  /** By default, the icon named after it. */
  icon?: string;
  /** With a key, its button keeps its place while it cannot be done. */
  key?: string;
  /**
   * "none": it is done on the board, or has a button elsewhere.
   * "control": its button is among the rule set's own controls.
   * "rare": it gives up its place while it cannot be done, if the unit has a lot else to do.
   * "power": it shares a drawer with the other powers.
   */
  button?: "none" | "control" | "rare" | "power";
  /** Its buttons show the weapon that their labels name. */
  armed?: boolean;
  /** It is done at a distance, so a lone door or crate may not be meant. */
  ranged?: boolean;
  /** The piece ends on the offer's square, though it has no path. */
  arrives?: boolean;
  /** The piece ends lying down. */
  prone?: boolean;
}

/** In the order of their buttons. A kind that is left out has all the defaults. */
export type Kinds = Record<string, Kind>;

export const TURNS = ["turn-left", "turn-about", "turn-right"];

/** The start of every rule set's table. */
export const COMMON: Kinds = {
  "turn-left": { key: "Q" },
  "turn-about": { key: "W" },
  "turn-right": { key: "E" },
  walk: { rank: 0, button: "none" },
  move: { button: "none" },
  place: { button: "none" },
  assign: { icon: "place" },
  choose: { icon: "place" },
  accept: { key: "Y" },
  next: { key: "N" },
  undo: { key: "U" },
  hint: { key: "Z" },
  auto: { key: "M" },
  end: { key: "X", button: "none" },
  pass: { key: "P", button: "none" },
  "pass-turn": { key: "R" },
};
