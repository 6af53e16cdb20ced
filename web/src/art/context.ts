import { createContext } from "preact";

/** The id of the rule set whose figures are drawn: the same unit id may look different in each. */
export const RulesContext = createContext("classic");
