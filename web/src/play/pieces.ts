/** What can be told of a piece from its id or its seat. */

import type { Piece } from "../view";

export const unitOf = (id: string) => id.replace(/-\d+$/, "");

/** The number that ends a piece's or an entry's id. */
export const numberOf = (id: string) => /\d+$/.exec(id)?.[0] ?? "";

/** Whether it is on the side that explores, and so carries a lamp and a numbered tag. */
export const isTrooper = ({ seat }: Pick<Piece, "seat">) => seat !== "aliens" && seat !== "enemy";
