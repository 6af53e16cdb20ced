/** What a seat knows of a game: the same data that `Game.view` gives to Python programs. */

/** "x,y", counted from the top left. */
export type Square = string;
export type Facing = "north" | "east" | "south" | "west";
export type Seat = string;

/** Text written by a mission's author, by language. It always has "en". Never markup. */
export type Text = Record<string, string>;

/**
 * Arguments of a Fluent message. `piece`, `target`, `other` and `entry` hold ids of the form
 * UNIT-NUMBER ("flamer-5", "entry-2"), which are shown as the message `name-UNIT` with `$number`.
 */
export type Args = Record<string, string | number | string[]>;

/** A message id of the locale files, and the rule behind it. */
export interface Notice {
  message: string;
  args: Args;
  rule: string | null;
}

/**
 * Something that happened. `dice` holds one list per pool rolled, the attacker's first.
 *
 * These messages change the board, with these arguments (`cause` only picks the wording):
 * - appeared: piece, square or entry, facing (figures only)
 * - moved: piece, square
 * - turned: piece, facing
 * - removed: piece (it converts, exits or is lost)
 * - killed: piece, square
 * - shot: piece, square (aimed at), need, result ("hit" or "miss")
 * - assault: piece, square (attacked), result
 * - flamed: squares, piece (if fired by one)
 * - flames-out
 * - door: square, state
 * - marked, unmarked: piece, marker
 * - object: object, square (absent once it is destroyed)
 */
export interface GameEvent extends Notice {
  dice: number[][];
}

export interface Entry {
  id: string;
  /** Where the area is drawn: off the map, next to its entry square. */
  area: Square;
  square: Square;
  /** The way from the area onto the map. */
  facing: Facing;
}

export type ZoneRole = "deploy" | "target" | "exit" | "protect" | "no-flames";

export interface Zone {
  id: string;
  roles: ZoneRole[];
  squares: Square[];
  name: Text | null;
}

export interface Board {
  /** Every floor square, grouped by section. Anything else is wall. */
  sections: Square[][];
  doors: Square[];
  entries: Entry[];
  zones: Zone[];
  /** Walls that the aliens must pierce: the side of each square that carries the duct. */
  ducts: { square: Square; facing: Facing }[];
}

export type DoorState = "closed" | "open" | "destroyed";
export type Marker = "overwatch" | "jammed" | "lurking";

export interface Piece {
  id: string;
  seat: Seat;
  /** "sergeant", "marine", "flamer", "genestealer" or "blip". */
  unit: string;
  /** Null in an entry area, and while the piece waits to be placed. */
  square: Square | null;
  entry: string | null;
  /** Null for a blip. */
  facing: Facing | null;
  ap: number;
  activation: "ready" | "active" | "done";
  markers: Marker[];
  /** Counted from 1; null for aliens. */
  squad: number | null;
  /** Flamer shots left. */
  shots: number | null;
  /** A blip's value, for the seat that may know it. */
  value: number | null;
  /** A run of sustained fire: the piece or door square aimed at, and the misses so far. */
  sustained: { target: string; misses: number } | null;
}

export interface BoardObject {
  /** "cat". */
  id: string;
  square: Square | null;
  carrier: string | null;
  state: "intact" | "damaged" | "destroyed";
}

/** One way for the Marines to win, worded by the message `goal-KIND` with `$done` and `$total`. */
export interface Goal {
  kind: string;
  done: number;
  total: number;
}

export interface Outcome {
  result: "win" | "draw" | "unfinished";
  winner: Seat | null;
  reason: Notice;
}

export interface View {
  seat: Seat | null;
  /** 0 during set-up. */
  round: number;
  /** Whose turn it is; null during set-up. */
  turn: Seat | null;
  phase: "setup" | "action" | "reinforcement" | "end";
  pieces: Piece[];
  doors: Record<Square, DoorState>;
  flames: Square[];
  /** The squares that the Marines see. */
  seen: Square[];
  /** Ids of the target zones already set on fire. */
  burnt: string[];
  objects: BoardObject[];
  /** `drawn` is null for a seat that may not know it. */
  command: { spent: number; drawn: number | null };
  goals: Goal[];
  /** Seconds allowed for this Marine turn; null without the timer. */
  time_limit: number | null;
  decision: { seat: Seat; role: string; prompt: string } | null;
  outcome: Outcome | null;
}
