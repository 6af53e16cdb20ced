/** What the force builder and the server say to each other. */

import type { Preview as AnyPreview, Variant } from "../protocol";
import type { Notice, Square } from "../view";

export interface Recruit {
  unit: string;
  chapter: string;
  /** Null for a unit that only a mission can field. */
  points: number | null;
  arms: string[];
  assault_dice: number;
  assault_bonus: number;
  abilities: Notice[];
}

export type Ends = [Square, Square];

/** A draft as it would be played. It is legal if it has no problems. */
export interface Review {
  squads: { units: string[]; points: number; most: number; swapped: boolean }[];
  points: number;
  problems: Notice[];
  warnings: Notice[];
  /** The choice of aliens in force, and their force, a line for each part. */
  aliens: string;
  answer: Notice[];
  /** Those that could still be added. */
  ducts: { ends: Ends; tiles: number }[];
  bonus: Notice;
  roster: Recruit[];
}

export type Preview = AnyPreview<Review>;

export type Change = (change: Variant) => void;
