import type { ComponentType } from "preact";
import type { MissionDocument, Path } from "../document";
import "./forms.css";
import { Goals } from "./Goals";
import { Special } from "./Special";
import { Squads } from "./Squads";
import { Story } from "./Story";
import { Swarm } from "./Swarm";
import { Terms } from "./Terms";

interface Page {
  id: string;
  icon: string;
  Form: ComponentType;
  /** Those of the file's keys that it sets. */
  keys: string[];
}

const STORY = { id: "story", icon: "book", Form: Story, keys: ["title", "briefing", "zones"] };
const HULK: Page[] = [
  STORY,
  { id: "marines", icon: "shield", Form: Squads, keys: ["squad"] },
  { id: "aliens", icon: "assault", Form: Swarm, keys: ["blips", "aliens"] },
  { id: "goals", icon: "goal", Form: Goals, keys: ["objective"] },
  { id: "special", icon: "settings", Form: Special, keys: ["special", "solo"] },
];
const TERMS = ["budget", "faction", "objective", "joker", "round_limit", "red", "blue", "roster"];

export const PAGES: Record<MissionDocument["rules"], Page[]> = {
  classic: HULK,
  modern: HULK,
  skirmish: [STORY, { id: "terms", icon: "people", Form: Terms, keys: TERMS }],
};

/** None for what is drawn on the map. */
export const pageOf = ({ rules }: MissionDocument, [key]: Path) =>
  PAGES[rules].find(({ keys }) => keys.includes(String(key)))?.id;
