/** What a seat knows of a game: the same data that `Game.view` gives to Python programs. */

import type { Crusade, CrusadePiece, HiveBoard } from "./crusade/view";
import type { SkirmishBoard, SkirmishPiece, SkirmishView } from "./skirmish/view";

/** "x,y", counted from the top left; "x,y,1" on the level below the first, and so on. */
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
 * - object, item: object, square (absent once it is out of play), piece (its carrier)
 * - blasted: squares, piece (a section is struck, and nothing keeps burning)
 * - wrecked: square, thing; cut: piece, square; breached, barrier: square; barriers-down
 * - docked: squares; lift-moved: lift, stop; console-used: square; entry-sealed: entry
 * - thrown, planted: piece, square; bounced, scattered: square; smoke: squares (grenades)
 * - cover: piece, square (the other one), facing; stood: piece, facing; withdrew: piece
 * - fired: piece, square, weapon (before its blast); portal: square, result
 *
 * `crusade-KIND` and `skirmish-KIND` count as KIND. `sides` is the dice's, if not the usual.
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

export type ZoneRole = "deploy" | "target" | "exit" | "protect" | "no-flames" | "wreck" | "beacon";

export interface Zone {
  id: string;
  roles: ZoneRole[];
  squares: Square[];
  name: Text | null;
}

/** What never changes of the later editions' pieces. */
export interface Terrain {
  /** A pit with no level below has no bottom. */
  shafts: { kind: "ladder" | "pit"; top: Square; bottom: Square | null }[];
  /** Ventilation ducts: an access square, the tiles (which are not floor), an access square. */
  ducts: Square[][];
  scenery: Record<Square, "crate" | "tank" | "control" | "pump" | "field">;
  /** Each is in the wall, and faces the floor. */
  consoles: { square: Square; facing: Facing }[];
  /** A gate is a lift's door or a turbo-lift's landing. A lift with one stop leaves the map. */
  lifts: { turbo: boolean; stops: { cabin: Square[]; gate: Square }[] }[];
  /** Where a torpedo may dock: the ramp, then five squares. They are in no section. */
  docks: { number: number; squares: Square[]; facing: Facing }[];
  /** Marine controlled areas, where Marines wait as aliens do in an entry area. */
  airlocks: Entry[];
}

/** How those pieces stand now. */
export interface TerrainState {
  /** The crates, tanks and controls not yet wrecked. */
  standing: Square[];
  rubble: Square[];
  /** Cabins whose lift is elsewhere, and docks with no torpedo. */
  absent: Square[];
  barriers: Square[];
  /** Flames with a psi point in them. */
  charged: Square[];
  breaches: Square[];
  vacuum: Square[];
  /** Doors. */
  stuck: Square[];
  /** Entry areas. */
  sealed: string[];
  consoles_used: Square[];
  lifts: { stop: number; wrecked: boolean }[];
}

export interface Fighter {
  /** A piece; in a trap, the creature as "tentacle-0"; empty for an object. */
  piece: string;
  dice: number[];
  bonus: number;
  /** Null until the dice are rolled. */
  score: number | null;
}

export interface Board {
  /** Every floor square, grouped by section. Anything else is wall. */
  sections: Square[][];
  doors: Square[];
  entries: Entry[];
  zones: Zone[];
  /** Walls that the aliens must pierce: the side of each square that carries the duct. */
  ducts?: { square: Square; facing: Facing }[];
  terrain?: Terrain;
  hive?: HiveBoard;
  skirmish?: SkirmishBoard;
}

export type DoorState = "closed" | "open" | "destroyed";
export type Marker =
  | "overwatch"
  | "guard"
  | "jammed"
  | "burdened"
  | "lurking"
  | "stunned"
  | "fallen"
  | "prone"
  | "empty"
  | "blinded"
  | "phased"
  | "field"
  | "dying"
  | "enslaved"
  | "engaged";

export interface Piece extends Partial<CrusadePiece>, Partial<SkirmishPiece> {
  id: string;
  seat: Seat;
  /** A unit id of the rule set. */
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
  /** What is left for a weapon that counts its shots. */
  shots?: number | null;
  /** A blip's value, for the seat that may know it. */
  value?: number | null;
  /** A run of sustained fire: the piece or door square aimed at, and the misses so far. */
  sustained?: { target: string; misses: number } | null;
  psi?: number | null;
  /** A wolf's. */
  master?: string | null;
}

export interface BoardObject {
  /** "cat", or KIND-NUMBER. */
  id: string;
  kind: "cat" | "archive" | "loot" | "survivor" | "canister" | "beacon" | "body";
  square: Square | null;
  carrier: string | null;
  state: "intact" | "damaged" | "destroyed" | "out" | "used";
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
  /** Present where the board changes during a game; otherwise the mission has it. */
  board?: Board;
  /** 0 during set-up. */
  round: number;
  /** Whose turn it is; null during set-up. */
  turn: Seat | null;
  phase: "setup" | "action" | "reinforcement" | "end" | (string & {});
  pieces: Piece[];
  doors: Record<Square, DoorState>;
  flames?: Square[];
  /** The squares that the Marines see. */
  seen: Square[];
  /** Ids of the target zones already set on fire. */
  burnt?: string[];
  objects?: BoardObject[];
  /** `drawn` is null for a seat that may not know it. */
  command?: {
    spent: number;
    drawn: number | null;
    /** Added to the counter, as everyone knows. */
    bonus?: number;
    /** The mission's bonus points: those called on and spent first, and those in reserve. */
    extra?: number;
    reserve?: number;
  };
  terrain?: TerrainState;
  /** The species that the mission allows, Genestealers apart. */
  species?: { unit: string; left: number; total: number }[];
  /** The blips left in a finite stack. */
  stack?: number | null;
  /** The close assault being resolved. `parried` indexes the alien's dice that a parry rolls. */
  assault?: { attacker: string; parried: number[]; marine: Fighter; alien: Fighter } | null;
  crusade?: Crusade;
  skirmish?: SkirmishView;
  goals: Goal[];
  /** Seconds allowed for this Marine turn; null without the timer. */
  time_limit?: number | null;
  decision: { seat: Seat; role: string; prompt: string } | null;
  outcome: Outcome | null;
}
