import type { Words } from "../../locale/words";

/** What a tool, or the thing that it lays, is called. The game's own word does for most. */
export function nameOf(words: Words, kind: string): string {
  const ids = ["map-name", "board", "object", "unit"].map((family) => `${family}-${kind}`);
  return words.say(ids.find((id) => words.has(id)) ?? `unit-${kind}`);
}
