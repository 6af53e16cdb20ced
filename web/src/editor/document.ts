/** A mission file as JSON: the editor's only state. It may be unfinished or wrong in any way. */

import type { Square } from "../view";

export type Wording = { en?: string; fr?: string };

export interface Level {
  plan: string;
  sections: string;
}

export interface Squad {
  marines: string[];
  deploy?: string[];
  shots?: number;
  cat?: boolean;
  airlock?: string;
  torpedo?: number;
}

/** Each place is a square or a zone's letter. */
export interface Piece {
  kind: string;
  at?: string[];
  to?: string[];
  opens?: string[];
  seals?: string[];
  stops?: { cabin: string[]; gate: string }[];
  number?: number;
  squad?: number;
  fragile?: boolean;
}

export interface Objective {
  kind: string;
  zones?: string[];
  exits?: string[];
  duct?: string;
  count?: number;
  rounds?: number;
  unit?: string;
  object?: string;
}

interface Heading {
  format: number;
  title: Wording;
  briefing?: Wording;
  number?: number;
  lean?: { wins: number; games: number };
}

export interface HulkDocument extends Heading {
  rules: "classic" | "modern";
  level: Level[];
  squad: Squad[];
  objective: Objective[];
  zones?: Record<string, Wording>;
  piece?: Piece[];
  blips?: { start?: number; per_turn?: number; mix?: number[]; large?: boolean; finite?: boolean };
  aliens?: { breach_zones?: string[]; [key: string]: unknown };
  special?: { no_flames?: string[]; beacon_zones?: string[]; [key: string]: unknown };
  solo?: { key_marines?: string[] };
}

export interface Line {
  unit: string;
  items?: string[];
  crafted?: string;
  count?: number;
}

export interface Team {
  team?: string;
  models?: Line[];
}

export interface SkirmishDocument extends Heading {
  rules: "skirmish";
  plan: string;
  budget?: number;
  faction?: string;
  objective?: string;
  events?: boolean;
  joker?: number;
  round_limit?: number;
  red?: Team;
  blue?: Team;
  roster?: { value: number; models: Line[] }[];
}

export type MissionDocument = HulkDocument | SkirmishDocument;

export type Path = (string | number)[];
/** Changes in a row that share a `gesture` are undone together. */
export type Change = (next: MissionDocument, gesture?: string) => void;
export type Heat = Record<Square, number>;

export const isHulk = (document: MissionDocument): document is HulkDocument =>
  document.rules !== "skirmish";

export const plansOf = (document: MissionDocument) =>
  isHulk(document) ? document.level.map(({ plan }) => plan) : [document.plan];

export const lettersOf = (document: HulkDocument) =>
  [...new Set(plansOf(document).join().match(/[A-Z]/g))].sort();

export const valueAt = (document: unknown, path: Path): unknown =>
  path.reduce((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], document);

/** A copy with one value changed. Undefined takes its key out, and any table left empty. */
export function withValue<T>(outer: T, [key = "", ...rest]: Path, value: unknown): T {
  const inner = rest.length ? withValue(valueAt(outer, [key]) ?? {}, rest, value) : value;
  if (Array.isArray(outer)) {
    return outer.flatMap((it, i) => (i !== key ? [it] : inner === undefined ? [] : [inner])) as T;
  }
  const emptied = rest.length && key !== "title" && JSON.stringify(inner) === "{}";
  const pairs = Object.entries({ ...outer, [key]: emptied ? undefined : inner });
  return Object.fromEntries(pairs.filter(([, it]) => it !== undefined)) as T;
}

/** The same for two documents that differ only in words, which simulated games never read. */
export function gameOf(document: MissionDocument): string {
  const unread = ["title", "briefing", "number", "lean", "zones"];
  const pairs = Object.entries(document).filter(([key]) => !unread.includes(key));
  return JSON.stringify(pairs.sort(([a], [b]) => a.localeCompare(b)));
}
