import type { Board, Square } from "../view";
import { beside, FACINGS } from "./geometry";

/** A board for tests, drawn in text: a letter per section, and `@` for an entry area. */
export function plan(...rows: string[]): Board {
  const groups = new Map<string, Square[]>();
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of [...row].entries()) {
      if (letter !== " ") groups.set(letter, [...(groups.get(letter) ?? []), `${x},${y}`]);
    }
  }
  const areas = groups.get("@") ?? [];
  groups.delete("@");
  const sections = [...groups.values()];
  const entries = areas.map((area, i) => {
    const facing = FACINGS.find((way) => sections.flat().includes(beside(area, way))) ?? "north";
    return { id: `entry-${i + 1}`, area, square: beside(area, facing), facing };
  });
  return { sections, entries, doors: [], zones: [], ducts: [] };
}
