/** A bench worked by calls instead of a pointer, and the real checker to judge what it makes. */

import { execFileSync } from "node:child_process";
import { shift } from "../../board/geometry";
import type { Square } from "../../view";
import type { Finding, Tile } from "../api";
import { type HulkDocument, type MissionDocument, plansOf } from "../document";
import { Bench } from "./bench";
import { begin, finish } from "./gestures";
import { shelvesOf } from "./shelves";
import { HAND_TOOLS, SELECT, type Tool } from "./tools";

function python<T>(expression: string, given: unknown = null): T {
  const program = `
import json, sys, msgspec
from voidwreck.missions import drafts, library, tiles
given = json.load(sys.stdin)
sys.stdout.buffer.write(msgspec.json.encode(${expression}))`;
  const options = { input: JSON.stringify(given), encoding: "utf8" } as const;
  return JSON.parse(execFileSync("../.venv/bin/python", ["-X", "utf8", "-c", program], options));
}

type Documents = Record<string, MissionDocument>;

export const [TILES, BLANK, BUNDLED] = python<[Tile[], Documents, Documents]>(`[
    tiles.TILES,
    {rules: drafts.blank(rules) for rules in drafts.DESIGNS},
    {it.id: drafts.document_of(it.source) for it in library.bundled_missions(*drafts.DESIGNS)},
]`);

export const findingsOf = (documents: MissionDocument[]) =>
  python<Finding[][]>("[drafts.review(it).findings for it in given]", documents);

export class Hand {
  readonly bench: Bench;
  readonly tools: Tool[];

  constructor(document: MissionDocument) {
    this.bench = new Bench(document, SELECT, () => {});
    this.tools = [...HAND_TOOLS, ...shelvesOf(document.rules, TILES).flatMap((it) => it.tools)];
  }

  get document() {
    return this.bench.chart.document as HulkDocument;
  }

  /** The file's name for a square of the canvas. */
  named = (square: Square) => shift(square, -this.bench.chart.origin.x, -this.bench.chart.origin.y);

  /** A drawing's rows, less the wall around them. */
  rows(drawing = plansOf(this.document)[0] ?? ""): string[] {
    const rows = drawing.split("\n").filter((row) => /[^#]/.test(row));
    const left = Math.min(...rows.map((row) => row.search(/[^#]/)));
    return rows.map((row) => row.slice(left).replace(/#+$/, ""));
  }

  /** Each stroke is a square to click, or two to drag between. Without a tool, the one in hand. */
  use(id: string | null, ...strokes: string[]): this {
    const { bench } = this;
    if (id) bench.take(this.tools.find((it) => it.id === id) as Tool);
    for (const [from = "", to = from] of strokes.map((it) => it.split(" "))) {
      bench.point(from);
      begin(bench);
      bench.point(to);
      finish(bench);
    }
    return this;
  }
}
