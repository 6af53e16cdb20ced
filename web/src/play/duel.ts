/** A close assault of the later editions, followed from its first dice to its result. */

import type { Fighter, GameEvent, View } from "../view";
import { textArg } from "./events";

export type Role = "marine" | "alien";

export interface Side extends Fighter {
  squad: number | null;
  /** The places in `dice` of those since rolled again. Their successors come last. */
  spent: number[];
}

export interface Duel extends Record<Role, Side> {
  /** It changes with each fight, so that the next is drawn afresh. */
  number: number;
  attacker: string;
  /** The latest thing to have happened in it. */
  told: GameEvent | null;
  over: boolean;
}

/** Whose each pool of the event is, if it belongs to such a fight. */
export function rollers({ message, args }: GameEvent): Role[] | null {
  if (message === "melee-rolled") {
    return args.attacker === args.piece ? ["marine", "alien"] : ["alien", "marine"];
  }
  if (message === "melee-guarded") return ["marine"];
  return message.startsWith("melee-") ? ["alien"] : null;
}

function open(last: Duel | null, view: View, attacker: string, ...fighters: [Fighter, Fighter]) {
  const side = (fighter: Fighter): Side => {
    const squad = view.pieces.find(({ id }) => id === fighter.piece)?.squad ?? null;
    return { ...fighter, squad, spent: [] };
  };
  const [marine, alien] = [side(fighters[0]), side(fighters[1])];
  return { number: (last?.number ?? 0) + 1, attacker, marine, alien, told: null, over: false };
}

/** Agrees with a view: a fight may wait for a choice before any die, or end without one. */
export function resume(duel: Duel | null, view: View): Duel | null {
  const { assault } = view;
  if (!assault) return duel?.over ? duel : null;
  if (duel && !duel.over) return duel;
  return open(duel, view, assault.attacker, assault.marine, assault.alien);
}

/** `view` is the picture just before the event. */
export function fight(duel: Duel | null, event: GameEvent, view: View): Duel | null {
  const roles = rollers(event);
  const { args, message, dice } = event;
  if (!roles) {
    if (!duel || duel.over) return dice.length ? null : duel;
    if (message === "assault") return { ...duel, told: event, over: true };
    return dice.length ? { ...duel, told: event } : duel;
  }
  const text = (name: string) => textArg(event, name) ?? "";
  const fighter = (name: string) => ({ piece: text(name), dice: [], bonus: 0, score: null });
  const same = duel && !duel.over && duel.alien.piece === args.other;
  const now = same ? duel : open(duel, view, text("attacker"), fighter("piece"), fighter("other"));
  const side = (role: Role, bonus: unknown): Side => {
    const before = now[role];
    const fresh = dice[roles.indexOf(role)];
    const again = message === "melee-parried" ? view.assault?.parried : [...before.dice.keys()];
    return {
      ...before,
      dice: [...before.dice, ...(fresh ?? [])],
      spent: (fresh && again) ?? before.spent,
      bonus: Number(bonus),
      score: Number(args[role]),
    };
  };
  const [marine, alien] = [side("marine", args.bonus), side("alien", args.against)];
  return { ...now, marine, alien, told: event };
}
