/** The designer's hands: the tool held, the cursor and the selection, over the chart that they work on. */

import { Store } from "../../app/store";
import type { Point } from "../../board/geometry";
import type { Square } from "../../view";
import { type Change, type MissionDocument, plansOf } from "../document";
import { type Chart, copyOf, readChart } from "./chart";
import type { Clip } from "./clipboard";
import { type Errand, locate } from "./errands";
import { addLevel, removeLevel } from "./painting";
import type { Thing } from "./pieces";
import type { Selection } from "./selection";
import { onLevel, type Pose, UPRIGHT } from "./shapes";
import { type Chosen, type Outcome, SELECT, type Tool } from "./tools";
import { writeChart } from "./writing";

/** As many as there are steps to undo, and some to spare. */
const MOST_ORIGINS = 400;

interface State {
  tool: Tool;
  errand: Errand | null;
  level: number;
  cursor: Square | null;
  /** Where the drag in hand began. */
  anchor: Square | null;
  pose: Pose;
  fitting: number;
  /** Tiles do not snap. */
  loose: boolean;
  owner: number | undefined;
  letter: string;
  selection: Selection | null;
  chosen: Chosen | null;
  clip: Clip | null;
  note: string | undefined;
  /** The last press was a finger's. */
  touch: boolean;
  routeShown: boolean;
}

/** A lean is dropped by whoever keeps the draft, so it tells nothing. */
export const fingerprint = (document: MissionDocument) =>
  JSON.stringify({ ...document, lean: undefined });

export class Bench extends Store<State> {
  chart: Chart;
  /** Where each drawing lay on the canvas, so that undoing a shift does not make the map jump. */
  private readonly origins = new Map<string, Point>();

  constructor(
    document: MissionDocument,
    tool: Tool,
    public onChange: Change,
  ) {
    super({
      tool,
      errand: null,
      level: 0,
      cursor: null,
      anchor: null,
      pose: UPRIGHT,
      fitting: 0,
      loose: false,
      owner: undefined,
      letter: "A",
      selection: null,
      chosen: null,
      clip: null,
      note: undefined,
      touch: false,
      routeShown: true,
    });
    this.chart = this.read(document, { x: 0, y: 0 });
  }

  private read(document: MissionDocument, origin: Point): Chart {
    const key = plansOf(document).join();
    this.origins.delete(key);
    this.origins.set(key, origin);
    for (const old of [...this.origins.keys()].slice(0, -MOST_ORIGINS)) this.origins.delete(old);
    return readChart(document, origin);
  }

  /** Takes up the draft, which an undo or a form may have changed. For use while rendering. */
  follow(document: MissionDocument): void {
    const old = this.chart;
    if (document === old.document) return;
    if (fingerprint(document) === fingerprint(old.document)) {
      this.chart = { ...old, document };
      return;
    }
    const plans = plansOf(document).join();
    this.chart = this.read(document, this.origins.get(plans) ?? old.origin);
    const level = Math.min(this.state.level, this.chart.levels - 1);
    const redrawn = plans !== plansOf(old.document).join();
    this.state = { ...this.state, level, errand: null, ...(redrawn && { selection: null }) };
  }

  get tool(): Errand {
    return this.state.errand ?? this.state.tool;
  }

  get thing(): Thing | undefined {
    return locate(this.chart, this.state.chosen);
  }

  /** A finger cannot hover, so what can be turned is first shown, then confirmed. */
  get previews(): boolean {
    return Boolean(this.state.touch && this.tool.turns && !this.tool.drags);
  }

  /** Makes one undoable step. False if the file could not hold the result. */
  edit(change: (chart: Chart) => ReturnType<Tool["apply"]>, base = this.chart): boolean {
    const draft = copyOf(base);
    const { note, chosen }: Outcome = change(draft) ?? {};
    const written = writeChart(base, draft);
    if ("refusal" in written) {
      this.set({ note: written.refusal });
      return false;
    }
    this.chart = this.read(written.document, written.origin);
    this.set({ note, ...(chosen && { chosen, selection: null }) });
    this.onChange(written.document);
    return true;
  }

  take(tool: Tool): void {
    const dropped = { errand: null, anchor: null, selection: null, chosen: null, note: undefined };
    const cursor = this.state.touch ? null : this.state.cursor;
    this.set({ ...dropped, tool, cursor, fitting: 0, owner: undefined });
  }

  choose(chosen: Chosen): void {
    this.take(SELECT);
    this.set({ chosen });
  }

  send(errand: Errand | null): void {
    this.set({ errand, anchor: null, note: undefined });
  }

  /** One step back: out of a drag, an errand, a selection, then the tool. */
  cancel(): void {
    const { anchor, errand, selection } = this.state;
    if (anchor) this.set({ anchor: null });
    else if (errand) this.send(null);
    else if (selection || this.thing) this.set({ selection: null, chosen: null });
    else this.take(SELECT);
  }

  goTo(level: number): void {
    const { cursor, errand, chosen } = this.state;
    if (level < 0 || level >= this.chart.levels || level === this.state.level) return;
    const kept = { cursor: cursor && onLevel(cursor, level), chosen: errand && chosen };
    this.set({ ...kept, level, anchor: null, selection: null });
  }

  point(square: Square | null, loose = false): void {
    const cursor = square && onLevel(square, this.state.level);
    if (cursor === this.state.cursor && loose === this.state.loose) return;
    this.set({
      cursor,
      loose,
      fitting: 0,
      ...(this.state.note === "overlap" && { note: undefined }),
    });
  }

  addLevel(): void {
    this.edit(addLevel);
    this.goTo(this.chart.levels - 1);
  }

  removeLevel(): void {
    const { level } = this.state;
    this.edit((chart) => removeLevel(chart, level));
    this.take(this.state.tool);
    this.set({ level: Math.min(level, this.chart.levels - 1), cursor: null });
  }
}
