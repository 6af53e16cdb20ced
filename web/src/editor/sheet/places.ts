/** What a mission's zones and consoles are for, which the screen shows and paper must say. */

import type { Words } from "../../locale/words";
import type { Board } from "../../view";
import type { HulkDocument } from "../document";

export function placesOf(words: Words, document: HulkDocument, board: Board): string[] {
  const { squad, objective, piece = [], special, aliens, zones: names } = document;
  const named = (letter: string) => {
    const name = words.authored(names?.[letter] ?? {});
    return name ? words.say("sheet-zone-named", { letter, name }) : letter;
  };
  const zoned = (key: string, letters?: string[]) =>
    letters?.length ? words.say("sheet-zone", { key, zones: letters.map(named) }) : [];
  const area = (place: string) => {
    const entry = board.entries.find((it) => [it.area, it.square].includes(place));
    return words.name(entry?.id ?? place.toLowerCase());
  };
  const consoles = piece.flatMap(({ at = [], opens = [], seals = [] }) =>
    at.flatMap((square) => [
      opens.length ? words.say("sheet-opens", { square, doors: opens.join(" · ") }) : [],
      seals.length ? words.say("sheet-seals", { square, areas: seals.map(area) }) : [],
    ]),
  );
  return [
    ...squad.map(({ deploy }, index) =>
      deploy?.length
        ? words.say("sheet-deploys", { squad: index + 1, zones: deploy.map(named) })
        : [],
    ),
    ...objective.flatMap(({ kind, zones, exits, duct }) => [
      zoned(words.say(`editor-goal-${kind}`), zones),
      zoned(words.say("editor-key-exits"), exits),
      zoned(words.say("editor-key-duct"), duct ? [duct] : []),
    ]),
    zoned(words.say("editor-key-no_flames"), special?.no_flames),
    zoned(words.say("editor-key-beacon_zones"), special?.beacon_zones),
    zoned(words.say("editor-key-breach_zones"), aliens?.breach_zones),
    ...consoles,
  ].flat();
}
