/** Asking the planner what it would do, and laying its answer out on the board. */

import type { Mark, Preview } from "../board/types";
import { explain, post } from "../net/api";
import { Choices, isTurn, toolOf } from "../play/choices";
import type { Scene } from "../play/scene";
import type { Session } from "../play/session";
import type { Offer } from "../protocol";
import type { Notice } from "../view";

/** POST /api/games/ID/hint answers with this. */
export interface Advice {
  piece: string | null;
  /** One after another. */
  steps: Offer[];
  reasons: Notice[];
}

export interface Hint {
  /** Null while the planner thinks. */
  advice: Advice | null;
}

export async function askForHint(session: Session, { game, status }: Scene): Promise<void> {
  const hint = { advice: null };
  const wanted = () => session.state.hint === hint;
  session.set({ hint, notices: [] });
  try {
    const advice = await post<Advice>(`games/${game.id}/hint`, {});
    if (!wanted()) return;
    if (advice.piece && status.prompt?.pieces.includes(advice.piece)) session.select(advice.piece);
    session.set({ hint: { advice }, tool: null, pointed: null });
  } catch (error) {
    if (wanted()) session.set({ hint: null, notices: [explain(error)] });
  }
}

/** The hint for the question on screen. */
export const hintOf = ({ hint, prompt }: Scene): Hint | null => prompt && hint;

/** The whole way, the figure as it would end, and a mark on each target. */
export function sketchOf(scene: Scene): { marks: Mark[]; preview: Preview } | null {
  const advice = hintOf(scene)?.advice;
  if (!advice || scene.tool || !scene.ready) return null;
  const marks: Mark[] = [];
  let preview: Preview = {};
  for (const step of advice.steps) {
    const { view } = scene.status;
    const alone = new Choices([step], view, scene.subject, toolOf(step), scene.manner.kinds);
    const shown = Object.entries(alone.preview(step)).filter(
      // A turn is previewed where the piece stands now, not where its walk will have taken it.
      ([key, value]) =>
        value !== undefined && !(isTurn(step) && key === "square" && preview.square),
    );
    const path = [...(preview.path ?? []), ...(step.path ?? [])];
    preview = { ...preview, ...Object.fromEntries(shown), path, sees: [] };
    if (!isTurn(step)) marks.push(...alone.marks());
  }
  return marks.length || preview.facing ? { marks, preview } : null;
}
