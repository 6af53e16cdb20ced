/**
 * What the crusade rules add to a view. The view's `round`, `turn` and `phase` are the battle's
 * while there is one. Its `board` grows as sections are revealed, and is empty between battles.
 */

import type { Facing, Fighter, Seat, Square } from "../view";

export type LineId = "left" | "centre" | "right";
/** "reserve", "LINE-assault" or "LINE-recon". */
export type DisplayBox = string;
/** "hive", "LINE-second", "LINE-first" or "LINE-ambush". */
export type NetworkBox = string;

/** What `board.hive` holds. `board.sections` lists the revealed floor, and `entries` is empty. */
export interface HiveBoard {
  /** Sections are organic; geomorphs are a hulk's steel corridors. */
  kit: "sections" | "geomorphs";
  /** The rectangle of each revealed tile, its shared outer ring included. */
  tiles: { number: number; corner: Square; width: number; height: number }[];
  portals: Square[];
  /** Corridor mouths of a geomorph beyond which nobody has looked yet. */
  mouths: Square[];
  /** Entry zones: off the board, without squares or limit. `facing` is the way in. */
  landings: { id: string; seat: Seat; exits: Square[]; facing: Facing }[];
}

/** What the crusade rules add to a piece. One in an entry zone has that zone's id as `entry`. */
export interface CrusadePiece {
  /** In cover it stands on the line between `square` and this one. */
  cover: Square | null;
  /** The actions that it has taken this turn. */
  acted: number;
  /** The weapons that must be reloaded. */
  empty: string[];
  /** The grenade that it holds on overwatch. */
  grenade: string | null;
  /** What a blip stands for, for the Tyranid seat. Its `facing` is then known on overwatch. */
  models: string[] | null;
}

export interface Battle {
  kind: "objective" | "ambush" | "big-battle";
  line: LineId | null;
  /** The objective card. */
  card: string | null;
  /** Extra actions left to the side whose turn it is. */
  extra: number;
  /** The action under way. */
  doing: { piece: string; kind: string; points: number } | null;
  /** Two by two, or one square on a geomorph. */
  marker: { card: string; squares: Square[]; wrecked: boolean } | null;
  cells: Square[];
  smoke: Square[];
  /** Space Marines lost in this battle. */
  casualties: number;
}

/** A Marine model, in battle or not. Its id is that of its piece. */
export interface Trooper {
  id: string;
  unit: string;
  /** Afflictions and a stranger's nature, each worded by `condition-ID`. */
  conditions: string[];
  /** A nature, or null while it is unknown. */
  artefacts: (string | null)[];
  fate: number;
  psi: number;
  stranger: boolean;
}

export interface Counter {
  /** "A" to "X". */
  id: string;
  squad: string;
  /** Null once the squad is lost. */
  box: DisplayBox | null;
  imprisoned: boolean;
  /** It has moved in this deployment. */
  moved: boolean;
  /** The models that it started with. */
  strength: number;
  members: Trooper[];
}

export interface Line {
  id: LineId;
  /** The face-down cards in each pile. */
  perimeter: number;
  core: number;
  in_core: boolean;
  /** A duct is kept for later. */
  duct: boolean;
  face_up: string | null;
  /** A wipe-out there forbids another attack. */
  barred: boolean;
  /** Every card turned on this line, oldest first. */
  turned: string[];
}

export interface Blip {
  /** "A" to "P"; or "slave-A", "hulk-A", "hybrid-A", "purestrain-A", "turned-A". */
  id: string;
  /** Its surviving models that are not on the board. */
  models: string[];
  /** A network box, "pool", or "battle". */
  box: NetworkBox;
  moved: boolean;
  teleports: boolean;
}

/** A tile of the hidden map. `column` and `row` count whole tiles, and may be negative. */
export interface Placement {
  tile: number;
  column: number;
  row: number;
  /** Quarter turns, clockwise. */
  turns: number;
}

export interface HiddenMap {
  kit: "sections" | "geomorphs";
  stage: "muster" | "map" | "entry" | "defend" | "done";
  laid: Placement[];
  /** While building: the tile to lay next, and the one drawn for it to join. */
  next: number | null;
  anchor: number | null;
  /** The tile that holds the objective. */
  objective: number;
  entry: { tile: number; side: Facing } | null;
  revealed: number[];
  /** The blips in the battle and not yet on the board, with their tile once they have one. */
  blips: { id: string; tile: number | null }[];
  /** The tile of each hidden teleport cell. */
  cells: number[];
  cells_left: number;
}

/** Only the Tyranid seat has this. */
export interface Hive {
  blips: Blip[];
  spent: number;
  map: HiddenMap | null;
}

export interface Crusade {
  game: "first-game" | "assault" | "big-battle";
  /** The strategic turn; 0 before the first. */
  round: number;
  phase: "forces" | "setup" | "deployment" | "exploration" | "encounters" | "network" | "battle";
  /** The attackers are Chaos Space Marines. */
  chaos: boolean;
  budget: Record<Seat, number>;
  /** What the Marines have spent. */
  spent: number;
  column: "skirmish" | "raid" | "all-out";
  vp: number;
  /** Null where victory points do not decide the game. */
  vp_to_win: number | null;
  lines: Line[];
  counters: Counter[];
  captives: Trooper[];
  objectives: { card: string; result: "captured" | "destroyed" | "bypassed" }[];
  /** Squads that the dermal sphincter can still restore. */
  restorations: number;
  /** The blips in each network box, once the sensory cluster is captured. */
  network: Record<NetworkBox, number> | null;
  hive: Hive | null;
  battle: Battle | null;
  /** The close combat being fought, on the board or in a trap. */
  bout: { attacker: Fighter; defender: Fighter } | null;
}

export interface Volley {
  range: number;
  dice: number;
  bonus: number;
}

/** What the players have agreed. */
export interface Terms {
  /** The options that this kind of game allows. */
  options: string[];
  variants: Record<string, boolean | string>;
  budget: Record<Seat, number>;
  column: Crusade["column"];
  /** The players buy their own forces. */
  buying: boolean;
}

/** The lists in force in one game, sent once as the snapshot's `catalogue`. */
export interface Catalogue {
  units: Record<
    string,
    {
      speed: number;
      unmanoeuvrable: boolean;
      reaction: number;
      exposed: number;
      covered: number;
      guns: string[];
      blades: string[];
      dice: number;
      modifier: number;
      parry: boolean;
      grenades: string[];
      bonus: number;
      traits: string[];
    }
  >;
  /** `ammo` is "single", "unlimited" or the highest die that empties it. */
  weapons: Record<
    string,
    { ammo: string | number; target: string; snap: Volley | null; aimed: Volley | null }
  >;
  /** For the action "buy ID N", where N counts the loadouts from 1. */
  squads: { id: string; cost: number; hero: boolean; loadouts: string[][] }[];
  /** For "breed ID": what a Tyranid blip may stand for. */
  blips: { id: string; models: string[] }[];
  blip_cost: number;
  /** The blips to be given a line before any is drawn. */
  pool: number;
  /** The most that a box holds, by the last word of its id. The others have no limit. */
  room: Record<string, number>;
  terms: Terms;
  /** For "enlist ID": mind slaves, hybrids and purestrains. "hybrid" is a model yet to be rolled. */
  slaves: { id: string; cost: number; models: string[] }[];
  cards: { id: string; kind: string; count: number }[];
  /** Drawings by number: # wall, . and o floor, P portal, + door. */
  tiles: Record<"sections" | "geomorphs", Record<string, string[]>>;
}
