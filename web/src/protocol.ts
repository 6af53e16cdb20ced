/** What the page and the server say to each other. None of it is promised to other programs. */

import type { Level } from "./menu/Level";
import type { SocialReply, SocialRequest } from "./online/types";
import type {
  Board,
  Facing,
  GameEvent,
  Goal,
  Notice,
  Outcome,
  Seat,
  Square,
  Text,
  View,
} from "./view";

/** GET /api/missions gives a list of these. */
export interface MissionCard {
  id: string;
  /** Those that it is shown under, all that can play it, and whether these have a builder. */
  rules: string;
  playable: string[];
  builder: boolean;
  /** The editor knows its rules. */
  editable: boolean;
  seats: Seat[];
  /** A seat's jobs that may go to another controller, under the key "SEAT/ROLE". */
  roles: string[];
  /** The names of the options that these rules know. */
  options: string[];
  title: Text;
  briefing: Text;
  /** Of the simulated games that somebody won, how many this seat did. */
  lean: { seat: Seat; wins: number; games: number } | null;
  board: Board;
  goals: Goal[];
  /** Whether the Marines need every goal, or any one. */
  needs_all: boolean;
  /** The forces and special rules, a line each. */
  facts: Notice[];
}

/** A mistake in a mission file. One that concerns the whole file has no line. */
export interface Problem extends Notice {
  line: number | null;
  column: number | null;
}

/**
 * POST /api/missions?name=FILE takes the bytes of a mission file and answers with this. The card's
 * id then serves in previews and new games like any other, until the server stops.
 */
export interface OpenedMission {
  /** Null if there are problems. */
  mission: MissionCard | null;
  problems: Problem[];
  warnings: Problem[];
}

/** "solo" is for the aliens only. Two humans share one screen; a "guest" is sent a link. */
export type Controller = "human" | "guest" | "solo" | Level | "baseline" | "random" | "idle";

/** The options that change the mission itself. */
export interface Variant {
  rules?: string;
  /** For each squad, the units that replace it; null keeps the mission's. */
  forces?: (string[] | null)[];
  grey_knights?: boolean;
  aliens?: string;
  grenades?: boolean;
  ducts?: [Square, Square][];
}

/** The rule set checks them. "solo" and "max_rounds" are the server's own. */
export type Options = Variant & { timer?: boolean; novice?: boolean; [name: string]: unknown };

/** The lists and profiles in force. For the modern rules, a Profile by unit. */
export type Catalogue = Record<string, unknown>;

/** POST /api/preview takes `{ mission, options }`. Rules with no builder give no review. */
export interface Preview<Review = { problems: Notice[] }> {
  /** As the draft makes it, or as it stands if the draft has problems. */
  mission: MissionCard;
  review: Review | null;
  catalogue: Catalogue;
}

/** GET and POST /api/forces; DELETE /api/forces/ID. It replaces its namesake of the same kind. */
export interface SavedForce<Payload = unknown> {
  id: string;
  name: string;
  rules: string;
  /** Modern: "squad", a list of unit ids. Skirmish: "team" or "roster", as in its options. */
  kind: string;
  payload: Payload;
}

/** POST /api/games takes this and answers with a GameCard. Any error answers with a Notice. */
export interface NewGame {
  mission: string;
  /** By seat, and by "SEAT/ROLE" for a job handed on. Bidding may then exchange the seats. */
  seats: Record<string, Controller>;
  options: Options | Variant;
  /** The host's, if there is a guest. */
  name?: string;
}

/** GET /api/games gives a list of these, latest first. DELETE /api/games/ID removes one. */
export interface GameCard {
  id: string;
  mission: string;
  title: Text;
  rules: string;
  seats: Record<Seat, Controller>;
  round: number;
  /** Seconds since 1970. */
  updated: number;
  outcome: Outcome | null;
  deciding: Seat | null;
  /** Its `seat` is the visitor's own, or null for a spectator. */
  online: { seat: Seat | null; names: Record<Seat, string>; lobby: boolean } | null;
}

/** One thing that a click can do. Its label is the message `action-KIND`. */
export interface Offer {
  /** An action's kind, or "walk" for a whole path. */
  kind: string;
  /** What to send back in an `act` request. */
  actions: string[];
  /** Where to click; with none of the three, the offer is a button. */
  square?: Square;
  entry?: string;
  piece?: string;
  /** The facing that the piece ends with. With no square, the offer is a turn on the spot. */
  facing?: Facing;
  ap: number;
  cp: number;
  /** The squares walked, in order, without the starting one. */
  path?: Square[];
  /** What a Marine would then see. */
  sees?: Square[];
  /** The squares that would burn. */
  area?: Square[];
  /** Exact chances, such as "11/36", each labelled by the message `odds-LABEL`. */
  odds?: { label: string; chance: string }[];
  /** Worth showing before the click. */
  notes?: Notice[];
  /** The player must confirm these. */
  warnings?: Notice[];
  /** Its name, where its kind alone would not tell it from another. */
  label?: Notice;
  /** The same walk at the same cost, ending with each other facing that it could. */
  facings?: Offer[];
  /** The two squares of a line, where that is the place to click. */
  edge?: [Square, Square];
  /** What to draw on its area, if not the sign of its kind. */
  emblem?: string;
  /** It is set apart from the usual, as command points are. */
  apart?: boolean;
  /** It shows on the board only once its button is pressed. */
  quiet?: boolean;
}

/** Why a kind of action, or a click on one square, is not on offer. */
export interface Unavailable {
  kind: string;
  square?: Square;
  reason: Notice;
}

/** A decision that a person at this screen must take. */
export interface Prompt {
  seat: Seat;
  /**
   * "act", "react", "deploy" and "reinforce" list `pieces` to inspect. The others ("face",
   * "carrier", "expose", "place", "free-shot", "free-turn", "cat", "entry") have only `offers`.
   */
  kind: string;
  /** What is being asked. */
  notice: Notice;
  pieces: string[];
  /** The piece selected by default, or the one that the question is about. */
  piece: string | null;
  /** The enemy being answered. */
  threat: string | null;
  /** What needs no selection: "end", "pass", or every choice of a simple question. */
  offers: Offer[];
  /** An `auto` request would do this chore for the player. */
  chore: boolean;
  /** The choice needs the seat's secrets: on one screen, a curtain falls first. */
  secret: boolean;
}

/** Which points go first: action points, command points, or one of each. */
export type Payment = "ap" | "cp" | "split";

/** A standing order, worded by the messages `order-ID` and `order-ID-CHOICE`. */
export interface Order {
  id: string;
  /** The kind of prompt that it answers. */
  prompt: string;
  choices: string[];
  choice: string;
}

/** An input that waits for no decision, labelled by `action-KIND`: "resign", "drop-overwatch". */
export interface Input {
  seat: Seat;
  kind: string;
  piece: string | null;
  text: string;
}

/** What a unit carries, and its close assault roll to the front. */
export interface Profile {
  arms: string[];
  dice: number;
  bonus: number;
  flamer: boolean;
  /** The most that sustained fire adds. */
  sustained: number;
}

/** Where the game stands now. */
export interface Status {
  /** Requests quote it; a stale one is refused. */
  number: number;
  /** The view of the seat played here, or the public one for two seats or none. */
  view: View;
  /** On one screen, each seat's own view, for hold-to-peek and behind the curtain. */
  peek: Record<Seat, View>;
  prompt: Prompt | null;
  undo: boolean;
  inputs: Input[];
  orders: Record<Seat, Order[]>;
  /** `left` is in seconds, as of this message. */
  clock: { left: number; running: boolean; paused: boolean } | null;
  /** The seed comes once the game is over. */
  dice?: { hash: string; seed: string | null };
}

/** The events of one action, and the view after them. */
export interface Frame {
  events: GameEvent[];
  view: View;
}

/** Sent over /api/games/ID/socket. Close code 4404 means that there is no such game for this visitor. */
export type Request =
  | { type: "act"; number: number; actions: string[] }
  | { type: "inspect"; number: number; piece: string; payment: Payment }
  | { type: "auto"; number: number }
  | { type: "undo"; number: number }
  /** Pass this reaction and all the others of this turn. */
  | { type: "pass-turn"; number: number }
  | { type: "input"; seat: Seat; text: string }
  | { type: "order"; seat: Seat; id: string; choice: string }
  | { type: "pause"; paused: boolean }
  | SocialRequest;

export type Reply =
  /** On connecting and after an undo: replaces everything. */
  | {
      type: "snapshot";
      game: GameCard;
      mission: MissionCard;
      catalogue: Catalogue;
      log: GameEvent[];
      status: Status;
      notices: Notice[];
    }
  | { type: "update"; frames: Frame[]; status: Status }
  | {
      type: "inspection";
      number: number;
      piece: string;
      payment: Payment;
      /** The ways of paying that this piece has now. */
      payments: Payment[];
      offers: Offer[];
      unavailable: Unavailable[];
      /** Why any other square is out of reach. */
      beyond: Notice | null;
    }
  | { type: "refused"; reason: Notice }
  | SocialReply;
