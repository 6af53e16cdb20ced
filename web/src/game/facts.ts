/** What is said of a piece in the roster, the dock and the tips. */

import { rollName, said, type Words } from "../locale/words";
import type { Scene } from "../play/scene";
import type { BoardObject, Piece, View } from "../view";

/** The C.A.T. and a canister have signs of their own. */
export function carriedBy({ id }: Piece, { objects = [] }: View): BoardObject[] {
  return objects.filter(
    ({ carrier, kind }) => carrier === id && !["cat", "canister"].includes(kind),
  );
}

/** How it stands now. */
export function pieceFacts(words: Words, piece: Piece, { view, profiles }: Scene): string[] {
  const { ap, shots, psi, value, markers, square, entry, sustained, master } = piece;
  const misses = Math.min(sustained?.misses ?? 0, profiles[piece.unit]?.sustained ?? Infinity);
  return said([
    ap > 0 && words.say("ui-ap", { count: ap }),
    typeof shots === "number" && words.say("ui-shots", { count: shots }),
    typeof psi === "number" && words.say("ui-psi", { count: psi }),
    typeof value === "number" && words.say("ui-blip-value", { count: value }),
    misses > 0 && words.say("ui-sustained", { count: misses }),
    entry && words.name(entry),
    piece.squad && view.round > 0 && !square && !entry && words.say("ui-aboard"),
    master && words.say("ui-master", { other: master }),
    ...markers.map((marker) => words.say(`marker-${marker}`)),
    ...carriedBy(piece, view).map(({ id }) => words.name(id)),
  ]);
}

/** Its arms and its close assault roll. */
export function unitFacts(words: Words, { unit }: Piece, { profiles }: Scene): string[] {
  const profile = profiles[unit];
  if (!profile) return [];
  const { arms, dice, bonus } = profile;
  const roll = rollName(dice, bonus, 6);
  return [...arms.map((arm) => words.say(`arm-${arm}`)), words.say("ui-assault-roll", { roll })];
}
