/** The plan's letters, and the keys of the document that name them. */

import type { Square, ZoneRole } from "../../view";
import { type HulkDocument, isHulk, type Path, valueAt, withValue } from "../document";
import { type Chart, isDoor, isFloor, isLetter, lettersIn, MARKS, markAt, setMark } from "./chart";
import { around } from "./shapes";

export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** What the three zone tools are for. */
export type Purpose = "deploy" | "goal" | "exit";

/** A key that takes zones. */
export interface Use {
  path: Path;
  /** How the board shows them, if it does. */
  role: ZoneRole | null;
  purpose?: Purpose;
  letters: string[];
}

const OBJECTIVES: Record<string, [key: string, role: ZoneRole] | undefined> = {
  burn: ["zones", "target"],
  destroy: ["zones", "wreck"],
  seek: ["zones", "wreck"],
  protect: ["zones", "protect"],
  hold: ["duct", "protect"],
  rescue: ["exits", "exit"],
  escape: ["exits", "exit"],
  retrieve: ["exits", "exit"],
};
/** The letter from which each looks for a free one. */
const FIRST_LETTER: Record<Purpose, string> = { deploy: "A", goal: "C", exit: "X" };

function usesOf(document: HulkDocument): Use[] {
  const use = (path: Path, role: Use["role"], purpose?: Purpose): Use => {
    const letters = [valueAt(document, path) ?? []].flat() as string[];
    return { path, role, purpose, letters };
  };
  return [
    ...document.squad.map((_, i) => use(["squad", i, "deploy"], "deploy", "deploy")),
    ...document.objective.flatMap(({ kind }, i) => {
      const [key, role = null] = OBJECTIVES[kind] ?? [];
      return key ? use(["objective", i, key], role, role === "exit" ? "exit" : "goal") : [];
    }),
    use(["special", "no_flames"], "no-flames"),
    use(["special", "beacon_zones"], "beacon"),
    use(["aliens", "breach_zones"], null),
  ];
}

export const usesOfLetter = ({ document }: Chart, letter: string): Use[] =>
  isHulk(document) ? usesOf(document).filter(({ letters }) => letters.includes(letter)) : [];

export const takersOf = ({ document }: Chart, purpose: Purpose): Use[] =>
  isHulk(document) ? usesOf(document).filter((use) => use.purpose === purpose) : [];

const takesOne = ({ path }: Use) => path.at(-1) === "duct";

function withLetters(document: HulkDocument, use: Use, letters: string[]): HulkDocument {
  return withValue(document, use.path, takesOne(use) || !letters.length ? letters[0] : letters);
}

export function withoutZone(document: HulkDocument, letter: string): HulkDocument {
  const others = ({ letters }: Use) => letters.filter((it) => it !== letter);
  return usesOf(document)
    .filter(({ letters }) => letters.includes(letter))
    .reduce(
      (next, use) => withLetters(next, use, others(use)),
      document.zones?.[letter] ? withValue(document, ["zones", letter], undefined) : document,
    );
}

/** A door's square has no room for a letter. */
export const canBeZone = (chart: Chart, square: Square) =>
  isFloor(chart, square) && !isDoor(chart, square);

export function paintLetter(chart: Chart, squares: Square[], letter: string): void {
  for (const square of squares.filter((it) => canBeZone(chart, it))) {
    const kind = (["rubble", "crate"] as const).find((it) => MARKS[it] === markAt(chart, square));
    if (kind) chart.pieces.push({ kind, at: [square] });
    setMark(chart, square, letter);
  }
}

function freeLetter(chart: Chart, from = "A"): string | undefined {
  const drawn = lettersIn(chart);
  const order = [...ALPHABET.slice(ALPHABET.indexOf(from)), ...ALPHABET];
  return order.find((it) => !drawn.includes(it) && !usesOfLetter(chart, it).length);
}

/** Who gets a new zone if the designer does not say: the first that is in want of one. */
function neediest(chart: Chart, purpose: Purpose): Use | undefined {
  const { document } = chart;
  const drawn = lettersIn(chart);
  const boards = ({ path: [table, i] }: Use) => {
    const squad = table === "squad" && isHulk(document) ? document.squad[Number(i)] : undefined;
    return Boolean(squad?.airlock ?? squad?.torpedo);
  };
  const takers = takersOf(chart, purpose);
  const afoot = takers.filter((use) => !boards(use));
  const wanting = afoot.find(({ letters }) => !letters.some((it) => drawn.includes(it)));
  return wanting ?? afoot[0] ?? takers[0];
}

/**
 * Paints a zone and gives it to the squad or the objective of that number. What touches one of
 * its zones adds to that zone. Gives the reason, if the zone could not be put to use.
 */
export function paintZone(chart: Chart, squares: Square[], purpose: Purpose, owner?: number) {
  const floor = squares.filter((it) => canBeZone(chart, it));
  if (!floor.length || !isHulk(chart.document)) return "needs-floor";
  const near = [...floor, ...floor.flatMap(around)].map((it) => markAt(chart, it)).filter(isLetter);
  const touched = ({ letters }: Use) => near.find((it) => letters.includes(it ?? ""));
  const takers = takersOf(chart, purpose);
  const use =
    takers.find(({ path }) => path[1] === owner) ??
    takers.find(touched) ??
    neediest(chart, purpose);
  const drawn = lettersIn(chart);
  const own =
    use && (touched(use) ?? use.letters.find((it) => takesOne(use) || !drawn.includes(it)));
  // A zone that lies under the whole stroke gains a use, instead of losing its squares.
  const [under, ...others] = new Set(floor.map((it) => markAt(chart, it)));
  const whole = [...chart.cells.values()].filter(({ mark }) => mark === under).length;
  const shared = !others.length && isLetter(under) && whole === floor.length ? under : undefined;
  const letter = own ?? shared ?? freeLetter(chart, FIRST_LETTER[purpose]);
  if (!letter) return "no-letter";
  paintLetter(chart, floor, letter);
  if (!use) return `no-taker-${purpose}`;
  chart.document = withLetters(chart.document, use, [...new Set([...use.letters, letter])]);
  if (purpose === "deploy") {
    const squad = Number(use.path[1]);
    chart.airlocks[squad] = undefined;
    chart.document = withValue(chart.document, ["squad", squad, "torpedo"], undefined);
  }
  return undefined;
}
