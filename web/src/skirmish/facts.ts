/** What is said of a model in the roster, the dock and the tips. */

import type { Words } from "../locale/words";
import { said } from "../locale/words";
import type { Scene } from "../play/scene";
import type { Piece, Seat } from "../view";
import type { Catalogue } from "./view";
import { kitNames, statLine } from "./wording";

export const rivalOf = (seat: Seat | null): Seat => (seat === "red" ? "blue" : "red");

export const catalogueOf = (scene: Scene) => scene.catalogue as unknown as Catalogue;

export function pieceFacts(words: Words, piece: Piece): string[] {
  const { ap, wounds = 0, most_wounds: most = 0, quarry, markers, relic, value } = piece;
  return said([
    ap > 0 && words.say("ui-ap", { count: ap }),
    quarry && words.say("skirmish-hunts", { seat: quarry }),
    most > 1 && words.say("skirmish-wounds", { count: wounds, most }),
    typeof value === "number" && words.say("ui-blip-value", { count: value }),
    ...markers.map((marker) => words.say(`marker-${marker}`)),
    relic && words.say("skirmish-bears-relic"),
  ]);
}

export function unitFacts(words: Words, { stats, weapons = [], gear = [] }: Piece): string[] {
  return stats ? [...kitNames(words, [...weapons, ...gear]), statLine(words, stats)] : [];
}

/** What is wrong with one of its items just now. */
export function troubleWith(words: Words, piece: Piece, item: string): string[] {
  const { jams = {}, empty = [], spent = [], used = [], crafted } = piece;
  const own = (barrel: string) => barrel.split("/")[0] === item;
  return said([
    ...Object.entries(jams)
      .filter(([barrel]) => own(barrel))
      .map(([, count]) => words.say("skirmish-jam-left", { count })),
    empty.some(own) && words.say("marker-empty"),
    spent.some(own) && words.say("skirmish-spent"),
    used.includes(item) && words.say("skirmish-used"),
    crafted === item && words.say("skirmish-build-crafted"),
  ]);
}
