/**
 * A script is a list of steps, and the coach says the first that applies. Since that depends only
 * on the log, the view and the offers, any detour, undo or reload leads to a step that makes sense.
 */

import type { Offer } from "../protocol";
import type { Piece } from "../view";
import type { Situation } from "./situation";

/** What the player is to do: take an offer, select a piece, press an element, or look at one. */
export type Aim = Offer | { select: string } | { press: string[] } | { look: string | Piece };

export interface Step {
  /** It is worded by `coach-ID`. */
  id: string;
  rule: string | null;
  /** Nothing, if it does not apply now. */
  aim: (now: Situation) => Aim | false | undefined;
  /** A step that teaches is said only until it has been done. Advice has no end. */
  done?: (now: Situation) => unknown;
  /** An explanation, which is done once it has been read. */
  read?: boolean;
}

export type Script = Step[];

export const advice = (id: string, rule: string | null, aim: Step["aim"]): Step => ({
  id,
  rule,
  aim,
});

export const teach = (id: string, rule: string, aim: Step["aim"], done: Step["done"]): Step => ({
  id,
  rule,
  aim,
  done,
});

/** `look` gives the piece or the selector of what is being explained, when the time has come. */
export function explain(
  id: string,
  rule: string,
  look: (now: Situation) => string | Piece | false | undefined,
): Step {
  const aim = (now: Situation) => {
    const seen = look(now);
    return seen ? { look: seen } : undefined;
  };
  return { id, rule, aim, read: true };
}

/** The same steps, for one kind of question. */
export const when = (asked: string, ...steps: Step[]): Step[] =>
  steps.map((step) => ({ ...step, aim: (now) => now.asked === asked && step.aim(now) }));

export const AUTO: Aim = { press: ['[data-command="auto"]'] };

export interface Cue {
  step: Step;
  aim: Aim;
}

/** Chooses the steps of one game. */
export class Prompter {
  /** The pieces for which the script had nothing more, as they then stood. */
  private readonly idle = new Set<string>();

  constructor(private readonly script: Script) {}

  cue(now: Situation, read: string[]): Cue {
    for (const step of this.script) {
      if (step.read ? read.includes(step.id) : step.done?.(now)) continue;
      const aim = step.aim(now);
      if (aim) return { step, aim };
    }
    return now.asked === "act" ? this.moveOn(now) : answer(now);
  }

  /** Only the selected piece's offers are known, so each piece that can still act gets a look. */
  private moveOn(now: Situation): Cue {
    const { view, piece, scene } = now;
    const key = ({ id, ap }: Piece) => [view.round, view.turn, view.phase, id, ap].join();
    if (piece) this.idle.add(key(piece));
    const next = view.pieces.find(
      (it) => scene.prompt?.pieces.includes(it.id) && isFresh(it) && !this.idle.has(key(it)),
    );
    if (next) return plain("next", { select: next.id });
    const end = now.offer("end");
    return end ? plain("end", end) : answer(now);
  }
}

/** A crusade's model has no points until it declares an action. */
const isFresh = ({ ap, acted, markers }: Piece) =>
  (ap > 0 || acted === 0) && !markers.includes("overwatch") && !markers.includes("guard");

const plain = (id: string, aim: Aim): Cue => ({ step: advice(id, null, () => aim), aim });

/** For a question that the script does not foresee. */
function answer(now: Situation): Cue {
  const { prompt, choices } = now.scene;
  const [first] = choices.offers;
  const offer = now.offer("accept") ?? now.offer("pass") ?? now.offer("end") ?? first;
  const aim = prompt?.chore || !offer ? AUTO : offer;
  return { step: advice("answer", prompt?.notice.rule ?? null, () => aim), aim };
}
