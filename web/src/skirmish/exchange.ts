/** The shot or the close combat that the log ends on, read back from its lines. */

import { kindOf, textArg } from "../play/events";
import type { GameEvent } from "../view";

/** All that can come between an attack's first dice and its last. */
const WITHIN = new Set(
  `shot assault blasted disengages reroll parry rends wound too-tough save tended field-lost bionics
  stray overheat killed marked wrecked door relic`.split(/\s+/),
);

function opens(event: GameEvent, run: GameEvent[]): boolean {
  const { cause, piece, target } = event.args;
  const [kind, before] = [kindOf(event), run.at(-1)];
  if (kind === "blasted") return cause === "flame";
  // The fire that an attack draws must not hide its result.
  if (cause === "overwatch") return !partiesOf(run).includes(String(target));
  if (kind !== "assault") return kind === "shot" || kind === "disengages";
  // A split attack and a servo-arm roll several pools in a row.
  const split = before?.message === event.message && before.args.piece === piece;
  const other = ["square", "weapon"].some((key) => before?.args[key] !== event.args[key]);
  return cause === "attack" && !(split && other);
}

/** From its first event to its last; empty if something else has rolled dice since. */
export function lastExchange(events: GameEvent[]): GameEvent[] {
  let exchange: GameEvent[] = [];
  let over = true;
  for (const event of events) {
    if (opens(event, over ? [] : exchange)) [exchange, over] = [[], false];
    over ||= !WITHIN.has(kindOf(event));
    if (!over) exchange.push(event);
    else if (event.dice.length) exchange = [];
  }
  return exchange;
}

/** Who began it, and the first model on the other side. */
export function partiesOf(exchange: GameEvent[]): string[] {
  const named = exchange.flatMap((event) => ["piece", "target"].map((key) => textArg(event, key)));
  return [...new Set(named.filter((id) => id !== null))].slice(0, 2);
}
