/** What the editor and the server say to each other. */

import type { Recruit } from "../forces/types";
import { call, get, post, uploadMission } from "../net/api";
import type { MissionCard, Preview, Problem } from "../protocol";
import type { Notice, Seat, Square } from "../view";
import type { Heat, MissionDocument, Path } from "./document";

type Point = [x: number, y: number];

export interface Tile {
  id: string;
  squares: Point[];
  /** A square of the tile, and the side on which the next one joins it: 0 is north, 1 east. */
  doorways: [square: Point, facing: number][];
  /** Tiles of one pile share its `count` in the box. */
  pile: string;
  count: number;
}

/** A key of the file that a plain control can set. */
export interface Field {
  key: string;
  control: "flag" | "number" | "zone" | "zones" | "word" | "words";
  required: boolean;
  default: unknown;
  least?: number;
  most?: number;
  words?: string[];
}

/** A row of the book's table: the aliens for a force of up to `most` points. */
export interface Answer {
  most: number | null;
  starting_blips: number;
  blips_per_turn: number;
  broodlords: number;
  may_be_raveners: boolean;
}

/** What the forms may offer under one rule set. A skirmish has the keys up to `tables`. */
export interface Vocabulary {
  blank: MissionDocument;
  longest: { name: number; briefing: number };
  tables: Record<string, Field[] | undefined>;
  objectives: Record<string, Field[] | undefined>;
  roster: Recruit[];
  mix: number[];
  largest_blip: number;
  answers: Answer[];
}

export interface Toolbox {
  tiles: Tile[];
  rules: Record<string, Vocabulary | undefined>;
  /** By rule set: the kinds of random mission, and the least and most points. */
  generator: Record<string, { objectives: string[]; points: [number, number] | null } | undefined>;
}

export interface Finding extends Notice {
  path: Path;
  squares: Square[];
  /** A warning, which does not keep the mission from being played. */
  mild: boolean;
}

/** Each is there once the draft says enough to work it out. */
export interface Figures {
  points?: number;
  squads?: number[];
  /** An index in the vocabulary's `answers`. */
  answer?: number;
  walk?: { route: Square[]; squares: number; turns: number; blips: number };
  /** By id, and "other" for sections that are no tile. */
  tiles?: Record<string, number>;
  doors?: number;
  rooms?: { size: [number, number]; count: number }[];
  corridor?: number;
  partitions?: number;
  /** From each entry zone, the steps to the objectives. */
  races?: Record<string, number[]>;
}

export interface Review {
  /** The mission file. */
  text: string;
  findings: Finding[];
  figures: Figures;
}

/** One of the owner's files, as it was when last read or written. */
export interface Filed {
  name: string;
  version: string;
}

export interface Reading {
  document: MissionDocument | null;
  version: string | null;
  problems: Problem[];
}

export interface Folder {
  folder: string;
  files: { name: string; mission: MissionCard | null; problems: Problem[] }[];
}

export interface Played {
  winner: Seat | null;
  result: "win" | "draw" | "unfinished";
  reason: Notice;
  rounds: number;
  /** By side. */
  deaths: Record<string, Heat>;
  traffic: Record<string, Heat>;
  /** How many games the server can play at once. */
  lanes: number;
}

export interface Generated {
  mission: MissionCard;
}

const named = (name: string) => `editor/file?name=${encodeURIComponent(name)}`;

export const fetchToolbox = () => get<Toolbox>("editor/vocabulary");
export const listFiles = () => get<Folder>("editor/files");
export const readFile = (name: string) => get<Reading>(named(name));
export const copyMission = (id: string) =>
  get<Reading>(`editor/copy?mission=${encodeURIComponent(id)}`);
export const deleteFile = (name: string) => call(named(name), { method: "DELETE" });
export const reviewDraft = (document: MissionDocument) =>
  post<Review>("editor/review", { document });
export const saveFile = (document: MissionDocument, filed: Filed | null) =>
  post<Filed>("editor/file", { document, ...filed });
export const reviewForces = <T>(rules: string, options: object) =>
  post<Preview<T>>("editor/forces", { rules, options });
export const importFile = (file: File) => uploadMission<Reading>("editor/import", file);

/** With no objective, the seed picks one. */
export const generateMission = (
  order: { rules: string; objective: string | null; points: number | null; seed: string },
  signal: AbortSignal,
) => post<Generated>("editor/generate", order, signal);

export const playTrial = (
  trial: { mission: string; seats: Record<Seat, string>; seed: string; number: number },
  signal: AbortSignal,
) => post<Played>("editor/trial", trial, signal);
