/** What the skirmish rules add to a view, and what they tell the team and roster builders. */

import type { Notice, Seat, Square } from "../view";

export const TEAMS: Seat[] = ["red", "blue"];

export type Faction = "chaos" | "dark-eldar" | "orks" | "genestealers";
export type Objective = "relic" | "sabotage" | "breakthrough";
export type Role = "hq" | "sub-hq" | "troop" | "elite";

/** One line of a list: a unit and what is bought for it. */
export interface Model {
  unit: string;
  /** Options for troops and elites; armoury items and "extra-wound" for characters. */
  items: string[];
  /** The weapon that "master-crafted" improves; null is the first one bought. */
  crafted?: string | null;
}

/** The id of a ready-made team, or its models. */
export type Team = string | Model[];

/** One of the things that a blip of this value may turn out to be. */
export interface Group {
  value: number;
  models: Model[];
}

/** Null or absent leaves a choice to the mission. */
export interface SkirmishOptions {
  budget?: number | null;
  faction?: Faction | "random" | null;
  objective?: Objective | "random" | null;
  events?: boolean | null;
  /** What a 0 blip stands for; 0 is a ghost. */
  joker?: 0 | 4 | 5 | 6 | null;
  red?: Team | null;
  blue?: Team | null;
  /** It needs a named faction. */
  roster?: Group[] | null;
  max_rounds?: number | null;
}

/** A model's figures. A save of null is none. */
export interface Stats {
  ws: number;
  bs: number;
  s: number;
  t: number;
  w: number;
  a: number;
  armour: number | null;
  invulnerable: number | null;
  /** The invulnerable save in close combat, which may be better. */
  dodge: number | null;
  ap: number;
}

/** Something that a unit may buy. Its name is the message `weapon-ID`. */
export interface Purchase {
  id: string;
  cost: number;
  /** The weapons and wargear that it brings, and those that it takes away. */
  gives: string[];
  replaces: string[];
}

/** Its name is the message `unit-ID`. */
export interface UnitProfile extends Stats {
  id: string;
  faction: Faction | "imperial";
  role: Role;
  cost: number;
  weapons: string[];
  purchases: Purchase[];
  /** The most that a character may spend in the armoury; null for other units. */
  armoury: number | null;
}

/** One way to fire a weapon. Each trait is worded by `skirmish-trait-ID`. */
export interface Gun {
  /** The weapon's id, or WEAPON/MODE such as "cyclone/krak": the name used in a "shoot" action. */
  id: string;
  /** Null for a flame. */
  range: number | null;
  s: number | null;
  pierce: number | null;
  class: "pistol" | "rapid-fire" | "assault" | "heavy";
  dice: number;
  /** In AP: one shot, and rapid fire if it can. */
  shot: number;
  rapid: number | null;
  traits: string[];
}

/** Named by `weapon-ID`; wargear is explained by `skirmish-effect-ID`. */
export interface Item {
  id: string;
  kind: "one-handed" | "two-handed" | "pair" | "armour" | "wargear";
  guns: Gun[];
  /** It strikes at the bearer's S times `times`, plus `plus`. */
  melee: { times: number; plus: number; wounds_on: number | null; traits: string[] } | null;
  rule: string;
}

export interface Catalogue {
  units: Record<string, UnitProfile>;
  items: Record<string, Item>;
  factions: Faction[];
  objectives: Objective[];
  budgets: { least: number; most: number };
  /** How many blips there are of each value, from 0. */
  blips: number[];
  /** The role that each blip value holds, from 0, and its most models. */
  blip_roles: ({ role: Role; most: number } | null)[];
  /** Named by `skirmish-team-ID`. Each id comes in several budgets. */
  teams: { id: string; budget: number; points: number; models: Model[] }[];
  ready_rosters: { faction: Faction; budget: number; groups: Group[] }[];
  /** The roster in force, for each faction that this game may bring. */
  rosters: Partial<Record<Faction, GroupReview[]>>;
}

export interface ModelReview extends Model {
  points: number;
  /** What it has spent of its armoury limit. */
  armoury: number;
  /** After purchases; null for an unknown unit. */
  stats: Stats | null;
  weapons: string[];
  gear: string[];
  problems: Notice[];
  /** Why a purchase could not be added, the budget apart. */
  barred: Record<string, Notice>;
}

export interface ListReview {
  models: ModelReview[];
  points: number;
  /** The budget, or the blip's allowance. */
  allowance: number;
  /** Those of the list as a whole; each model has its own. */
  problems: Notice[];
  /** Why one more model of a unit could not be added. */
  barred: Record<string, Notice>;
}

export interface TeamReview extends ListReview {
  /** The id of the ready-made team, if it is one. */
  ready: string | null;
}

export interface GroupReview extends ListReview {
  value: number;
}

/** A draft as it would be played, the mission's defaults filled in. Legal if it has no problems. */
export interface Review {
  /** Every problem, those of the teams, groups and models included. */
  problems: Notice[];
  budget: number;
  blip_point: number;
  faction: Faction | "random";
  objective: Objective | "random";
  events: boolean;
  joker: number;
  round_limit: number;
  teams: Record<Seat, TeamReview>;
  /** Empty while the faction is "random". */
  roster: GroupReview[];
  /** The roster is the mission's or a ready-made one, not the players' own. */
  ready_roster: boolean;
}

/** What each piece has besides the common keys. Enemies and blips have the seat "enemy". */
export interface SkirmishPiece {
  wounds: number;
  most_wounds: number;
  weapons: string[];
  gear: string[];
  /** The team that an enemy hunts. The other seat runs it. */
  quarry: Seat | null;
  relic: boolean;
  /** After purchases; null for a blip. */
  stats: Stats | null;
  points: number;
  crafted: string | null;
  /** The AP still to pay for each jammed weapon or barrel. */
  jams: Record<string, number>;
  /** The weapons that need reloading. */
  empty: string[];
  /** What is gone for good: a combi-weapon's one shot, a failed shadow field. */
  spent: string[];
  /** Used in this phase: "parry", "master-crafted", "spiky-bits", "signum"; round: "narthecium". */
  used: string[];
}

/** `board.skirmish`. Partition squares are floor in `sections`. */
export interface SkirmishBoard {
  rooms: Square[][];
  partitions: Square[];
  objectives: Square[];
}

/** `view.skirmish`. */
export interface SkirmishView {
  /** Null until drawn, if random. */
  objective: Objective | null;
  faction: Faction | null;
  budget: number;
  events: boolean;
  joker: number;
  round_limit: number;
  /** The seat that has the first turn of each round. */
  first: Seat | null;
  /** Those still standing. */
  partitions: Square[];
  /** Loose relics; a square is listed once for each. */
  relics: Square[];
  /** The teams that have worked each console. Empty under another objective. */
  consoles: Record<Square, Seat[]>;
  /** The id in `board.zones` ("A" or "B") of each team's entry zone, once picked. */
  zones: Record<Seat, string>;
  /** `done` of `total` wins; `progress`, then the points `slain`, settle the round limit. */
  scores: Record<Seat, { done: number; total: number; progress: number; slain: number }>;
  /** The event's pool, for the team whose turn it is. */
  extra_ap: number;
  /** How many blips of each value, from 0, are still face down. */
  unrevealed: number[];
  /** The blips still to be placed. */
  unplaced: number;
  /** The squares picked so far for a flame or a blast. */
  area: Square[];
}
