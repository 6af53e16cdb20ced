import type { Board, Facing, GameEvent, Square, View } from "../view";

/**
 * Something to point at: `{square}`, `{entry}`, `{piece}`, `{edge}`, or the turn handle `{facing, at}`.
 * The board reports a piece together with its square or its entry area.
 */
export interface Spot {
  square?: Square;
  entry?: string;
  piece?: string;
  /** The line between two squares, where a piece takes cover. Reported as its mark has it. */
  edge?: [Square, Square];
  facing?: Facing;
  at?: Square;
}

export type Tone = "move" | "command" | "target" | "use" | "place";

/** A spot that can be clicked, and what that costs. */
export interface Mark {
  spot: Spot;
  tone: Tone;
  ap?: number;
  cp?: number;
}

/** Played once per id, in about two steps. */
export interface Effect {
  id: number;
  event: GameEvent;
  /** The acting piece's square. */
  from?: Square;
  unit?: string;
}

/** What an action would do. */
export interface Preview {
  /** Whose ghost to draw; the selected piece's by default. */
  piece?: string;
  path?: Square[];
  square?: Square;
  /** The ghost ends in cover on this line. */
  edge?: [Square, Square];
  /** The ghost ends lying down. */
  prone?: boolean;
  facing?: Facing;
  sees?: Square[];
  area?: Square[];
  /** The icon on each square of the area; a flame by default. "smoke" draws a cloud instead. */
  emblem?: string;
  danger?: boolean;
}

export interface BoardProps {
  board: Board;
  view: View;
  effects: Effect[];
  marks: Mark[];
  selected: string | null;
  threat: string | null;
  preview: Preview | null;
  /** A square to keep in sight. */
  follow: Square | null;
  /** Milliseconds of one step; 0 for no animation. */
  speed: number;
  /**
   * The text for "board", "zoom-in", "zoom-out", "zoom-fit", "level-N", "terrain-THING", or the
   * id of a piece, an object, an area or a zone.
   */
  label: (key: string) => string;
  /** `pointerType` is "mouse", "touch", "pen" or "keyboard". */
  onPick: (spot: Spot, pointerType: string) => void;
  /** Hovering, and the keyboard's cursor. The rectangle is null when the spot is. */
  onPoint: (spot: Spot | null, rect: DOMRect | null) => void;
}
