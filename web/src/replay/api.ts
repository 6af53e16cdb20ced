/** The routes of `server/replays.py`. */

import { call, explain, get, post, Refusal } from "../net/api";
import type { Change } from "../net/changes";
import type { Catalogue, Controller, GameCard, MissionCard } from "../protocol";
import type { GameEvent, Outcome, Seat, Text, View } from "../view";

/** A stored game, or one seat's history that was imported. */
export interface Source {
  shelf: "games" | "histories";
  id: string;
}

/** What the timeline shows of a turn. */
export interface Heading {
  title: GameEvent | null;
  /** In frames. */
  length: number;
  losses: [frame: number, side: Seat][];
}

/** Who could take each seat. */
export type Casting = Record<Seat, Controller[]>;
export type Cast = Record<Seat, Controller>;

export interface Programme {
  mission: MissionCard;
  catalogue: Catalogue;
  chapters: Heading[];
  /** A seat, "public" or "all". */
  eyes: string;
  choices: string[];
  outcome: Outcome | null;
  /** Who played. */
  seats: Cast;
  /** Null unless the visitor may branch from this game. */
  casting: Casting | null;
}

export interface Chapter {
  view: View;
  /** A change leads from the last view that was given. */
  frames: { events: GameEvent[]; change: Change | null }[];
}

export interface Luck {
  kind: string;
  count: number;
  expected: number;
  actual: number;
  /** In standard deviations, to the side's good. */
  score: number;
}

export interface Side {
  seat: Seat;
  losses: string[];
  kills: number;
  combat: Luck;
  rows: Luck[];
}

export interface Debrief {
  sides: Side[];
  upsets: { frame: number; event: GameEvent; chance: number; seat: Seat; lucky: boolean }[];
  /** False if some rolls are left out. */
  whole: boolean;
  rounds: number;
  seed: string;
  hash: string;
  branched: boolean;
}

export type Imported =
  | { kind: "history"; id: string }
  | { kind: "game"; id: string; over: boolean }
  | { kind: "unfinished"; title: Text; rules: string; casting: Casting };

export interface Exported {
  file: File;
  kind: "whole" | "partial" | "spoiling";
}

/** It fails only with a refusal, so any other error is the fault of what was fetched. */
async function load<T>(path: string): Promise<T> {
  try {
    return await get<T>(path);
  } catch (error) {
    throw new Refusal(explain(error));
  }
}

const seenBy = (eyes?: string) => (eyes ? `?eyes=${encodeURIComponent(eyes)}` : "");

export const loadProgramme = ({ shelf, id }: Source, eyes?: string) =>
  load<Programme>(`${shelf}/${id}/replay${seenBy(eyes)}`);

export const loadChapter = ({ shelf, id }: Source, eyes: string, number: number) =>
  load<Chapter>(`${shelf}/${id}/replay/${number}${seenBy(eyes)}`);

export const loadDebrief = (game: string) => load<Debrief>(`games/${game}/summary`);

export const branchFrom = (game: string, frames: number, seats: Cast) =>
  post<GameCard>(`games/${game}/branches`, { frames, seats });

export async function exportRecord(game: string): Promise<Exported> {
  const response = await call(`games/${game}/record`);
  const [, name = "game.json"] =
    /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
  const kind = response.headers.get("Voidwreck-Export") as Exported["kind"];
  return { file: new File([await response.blob()], name, { type: "application/json" }), kind };
}

/** An unfinished game is only described, until it comes again with its players. */
export async function importRecord(file: File, seats?: Cast): Promise<Imported> {
  const query = seats ? `?seats=${encodeURIComponent(JSON.stringify(seats))}` : "";
  return (await call(`records${query}`, { method: "POST", body: file })).json();
}
