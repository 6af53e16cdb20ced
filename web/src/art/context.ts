import { createContext } from "preact";
import type { Model } from "./looks";

/** The id of the rule set whose figures are drawn: the same unit id may look different in each. */
export const RulesContext = createContext("classic");

/** What a game knows of a unit's looks. A figure's own props come first. */
export const OutfitContext = createContext<(unit: string) => Pick<Model, "weapons" | "chaos">>(
  () => ({}),
);
