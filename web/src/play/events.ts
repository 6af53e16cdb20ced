/** Reading an event. */

import type { GameEvent, Square } from "../view";

export function textArg(event: GameEvent, name: string): string | null {
  const value = event.args[name];
  return typeof value === "string" ? value : null;
}

/** What the board makes of an event: a rule set may prefix a message to word it its own way. */
export const kindOf = ({ message }: Pick<GameEvent, "message">) =>
  message.replace(/^(crusade|skirmish)-/, "");

/** Whether the event leaves a live grenade on its square. */
export const lobs = (event: GameEvent) =>
  ["thrown", "bounced", "scattered"].includes(kindOf(event));

export function squaresArg({ args }: GameEvent): Square[] {
  return Array.isArray(args.squares) ? args.squares : [];
}
