/** A close combat, read back from the log: both pools, the parries and the verdict. */

import type { Fighter, GameEvent } from "../../view";
import type { Crusade } from "../view";

export interface Side extends Fighter {
  /** The faces that a parry took away. */
  parried: number[];
}

export interface Bout {
  attacker: Side;
  defender: Side;
  /** The latest thing to have happened in it. */
  told: GameEvent | null;
  over: boolean;
}

/** No fight takes more events than this, from its dice to whatever follows its verdict. */
export const LONGEST_BOUT = 16;

function side(piece: unknown, faces: string | undefined, score: unknown): Side {
  const dice = faces ? faces.split(" ").map(Number) : [];
  const bonus = dice.length ? Number(score) - Math.max(...dice) : 0;
  return { piece: String(piece), dice, bonus, score: Number(score), parried: [] };
}

function parry(fighter: Side, { args }: GameEvent): Side {
  if (fighter.piece !== args.target) return fighter;
  const was = Number(args.was);
  const dice = fighter.dice.with(fighter.dice.indexOf(was), Number(args.face));
  return { ...fighter, dice, parried: [was], score: Math.max(...dice) + fighter.bonus };
}

/** A reaction roll follows most fights at once, and must not sweep the verdict away. */
function movesOn({ message, dice }: GameEvent): boolean {
  return dice.length ? message !== "crusade-reaction" : message === "crusade-declared";
}

/** The fight that the latest events tell of, unless play has moved on. */
export function boutOf(events: GameEvent[]): Bout | null {
  let bout: Bout | null = null;
  for (const event of events) {
    const { message, args } = event;
    if (message === "crusade-blows") {
      const [first, second] = Array.isArray(args.faces) ? args.faces : [];
      const attacker = side(args.piece, first, args.score);
      bout = {
        attacker,
        defender: side(args.target, second, args.against),
        told: null,
        over: false,
      };
    } else if (!bout || (bout.over && movesOn(event))) {
      bout = null;
    } else if (message === "crusade-parried") {
      const attacker: Side = parry(bout.attacker, event);
      const defender: Side = parry(bout.defender, event);
      bout = { attacker, defender, told: event, over: false };
    } else if (message === "crusade-assault") {
      bout = { ...(bout as Bout), told: event, over: true };
    }
  }
  return bout;
}

/** A fight that waits for a choice before its dice are kept. */
export function opening({ attacker, defender }: NonNullable<Crusade["bout"]>): Bout {
  const sides = { attacker: { ...attacker, parried: [] }, defender: { ...defender, parried: [] } };
  return { ...sides, told: null, over: false };
}
