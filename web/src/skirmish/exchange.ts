/** The shot or the close combat that the log ends on, read back from its lines. */

import { kindOf, textArg } from "../play/reduce";
import type { GameEvent } from "../view";

/** All that can come between an attack's first dice and its last. */
const WITHIN = new Set(
  `shot assault blasted disengages reroll parry rends wound too-tough save tended field-lost bionics
  stray overheat killed marked wrecked door relic`.split(/\s+/),
);

function opens(event: GameEvent, before: GameEvent | undefined): boolean {
  const kind = kindOf(event);
  if (kind === "blasted") return event.args.cause === "flame";
  if (kind !== "assault") return kind === "shot" || kind === "disengages";
  // A split attack and a servo-arm roll several pools in a row.
  const split = before?.message === event.message && before.args.piece === event.args.piece;
  const other = ["square", "weapon"].some((key) => before?.args[key] !== event.args[key]);
  return event.args.cause === "attack" && !(split && other);
}

/** From its first event to its last; empty if something else has rolled dice since. */
export function lastExchange(events: GameEvent[]): GameEvent[] {
  const start = events.findLastIndex((event, at) => opens(event, events[at - 1]));
  if (start < 0) return [];
  const rest = events.slice(start);
  const length = rest.findIndex((event) => !WITHIN.has(kindOf(event)));
  if (length < 0) return rest;
  return rest.slice(length).some(({ dice }) => dice.length) ? [] : rest.slice(0, length);
}

/** Who began it, and the first model on the other side. */
export function partiesOf(exchange: GameEvent[]): string[] {
  const named = exchange.flatMap((event) => ["piece", "target"].map((key) => textArg(event, key)));
  return [...new Set(named.filter((id) => id !== null))].slice(0, 2);
}
