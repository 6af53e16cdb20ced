/** What each rule set supplies to the menu and to the new-game dialog. */

import type { ComponentType } from "preact";
import type { MissionCard, Options, Preview } from "../protocol";
import type { Notice } from "../view";
import { CRUSADE } from "./crusade";
import { HULK } from "./hulk";
import type { Mode, Modes } from "./modes";
import { SKIRMISH } from "./skirmish";

export interface PanelProps {
  mission: MissionCard;
  mode: Mode;
  /** The options chosen so far. */
  draft: Options;
  /** The server's word on the latest draft that it accepted, and why it refused one since. */
  preview: Preview<unknown> | undefined;
  failure: Notice | undefined;
  /** An option set to undefined goes back to its default. */
  onChange: (change: Options) => void;
  onReset: () => void;
}

export interface BringProps {
  game: string;
  seat: string;
  /** Null or undefined leaves it to the rules. */
  choice: unknown;
  onChange: (choice: unknown) => void;
}

export interface RuleSet {
  modes: Modes;
  /** Above the briefing: forces and variants. */
  Toolbar?: ComponentType<PanelProps>;
  /** Beside the Start button. */
  Footer?: ComponentType<PanelProps>;
  /** In an online game's lobby: what a player chooses alone. */
  Bring?: ComponentType<BringProps>;
  /** For a mission with no map of its own. */
  Picture?: ComponentType<{ mission: MissionCard }>;
  /** The options to play with: the draft, less whatever does not suit the mode. */
  settle?: (draft: Options, mode: Mode) => Options;
  /** Who plays, where the draft adds to the mode. */
  seats?: (draft: Options, mode: Mode) => Mode["seats"];
  /** Those options without the secrets that a preview would give away. */
  veil?: (options: Options) => Options;
}

const RULE_SETS: Record<string, RuleSet> = {
  classic: HULK,
  modern: HULK,
  crusade: CRUSADE,
  skirmish: SKIRMISH,
};

export const ruleSet = (rules: string): RuleSet => RULE_SETS[rules] ?? HULK;

/** Rule sets are listed in this order. */
export const RULES = Object.keys(RULE_SETS);
