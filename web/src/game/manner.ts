/** What each rule set supplies to the game screen. */

import type { ComponentType } from "preact";
import type { FigureProps } from "../art/Figure";
import { CRUSADE } from "../crusade/battle/manner";
import type { Words } from "../locale/words";
import type { Kinds } from "../play/kinds";
import type { Scene } from "../play/scene";
import type { Offer, Prompt } from "../protocol";
import { SKIRMISH } from "../skirmish/manner";
import type { Piece, Seat, View } from "../view";
import { HULK } from "./hulk";

export interface Manner {
  kinds: Kinds;
  /** The message that is the most useful to someone whose action phase it is. */
  advice: (scene: Scene, prompt: Prompt) => string;
  /** How a piece stands now, and what it carries, for the roster, the dock and the tips. */
  pieceFacts: (words: Words, piece: Piece, scene: Scene) => string[];
  unitFacts: (words: Words, piece: Piece, scene: Scene) => string[];
  /** An offer in full, where a hint needs more than its button says. */
  spell?: (words: Words, offer: Offer, scene: Scene) => string | null;
  /** In place of the usual board, roster and dock. */
  Screen?: ComponentType;
  /** The standing order that does a chore, where one answer would not finish it. */
  choreOrder?: (prompt: Prompt) => { id: string; choice: string } | null;
  /** The seats that have no secret to peek at. */
  candid?: Seat[];
  /** In the bar, after the round. */
  Gauges?: ComponentType;
  /** In the dock, after the question. */
  Controls?: ComponentType;
  /** Over the board: the fight under way or just over, or else the latest dice. */
  Fight: ComponentType;
  /** The pending question is answered on that panel rather than in the dock. */
  fighting: (scene: Scene) => boolean;
  /** Units have so much to do that the bar must be tight. */
  crowded: (scene: Scene) => boolean;
  /** Whose portrait stands for a seat, on the curtain or at the end. */
  emblem: (seat: Seat | null, hidden: boolean) => FigureProps;
  /** Where the reference opens; null for its start. */
  firstRule: (view: View) => string | null;
}

const MANNERS: Record<string, Manner> = {
  classic: HULK,
  modern: HULK,
  crusade: CRUSADE,
  skirmish: SKIRMISH,
};

export const mannerOf = (rules: string): Manner => MANNERS[rules] ?? HULK;
