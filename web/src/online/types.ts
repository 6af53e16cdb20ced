/** What the server says about the people at an online game. */

import type { GameCard, MissionCard } from "../protocol";
import type { Seat } from "../view";

export type Player = "host" | "guest";
export const PLAYERS: Player[] = ["host", "guest"];

export interface Party {
  seat: Seat;
  /** It may be empty. */
  name: string;
  seated: boolean;
  ready: boolean;
  present: boolean;
}

export interface Company extends Record<Player, Party> {
  type: "company";
  /** The gallery watches. Someone invited has yet to take the guest's seat. */
  you: Player | "gallery" | "invited";
  spectators: number;
  /** The passes that go in links, for those who may hand them out. */
  invitation: string | null;
  watching: string | null;
  rematch: { id: string; by: Player } | null;
}

export interface Line {
  by: Player;
  name: string;
  /** Seconds since 1970. */
  time: number;
  text: string;
  event: "reinvited" | null;
}

/** It comes in place of a snapshot, until the game has started and the visitor has a place. */
export interface Lobby {
  type: "lobby";
  game: GameCard;
  mission: MissionCard;
  timer: boolean;
  /** The option that each player chooses alone, and the visitor's choice so far. */
  brings: string | null;
  choice: unknown;
  hash: string;
}

export type SocialRequest =
  /** From someone invited, it also takes the seat. */
  | { type: "ready"; name: string; choice: unknown }
  | { type: "rename"; name: string }
  | { type: "say"; text: string }
  | { type: "reinvite" }
  | { type: "rematch" };

export type SocialReply =
  | Company
  | Lobby
  /** With `all`, they replace the lines so far. */
  | { type: "chat"; lines: Line[]; all: boolean }
  /** To whoever asked for it. */
  | { type: "rematch"; id: string };
