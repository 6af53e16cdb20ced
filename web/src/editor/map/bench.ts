/** The designer's hands: the tool held, the cursor and the selection, and what each gesture does. */

import { Store } from "../../app/store";
import { depthOf, type Point, shift } from "../../board/geometry";
import type { Square } from "../../view";
import { type Change, type MissionDocument, plansOf } from "../document";
import { type Chart, copyOf, floorIn, isFloor, isInWall, readChart } from "./chart";
import { type Errand, locate } from "./errands";
import { addLevel, clear, removeLevel } from "./painting";
import { bulkOf, moveThing, removeThing, type Thing, thingsAt, thingsOf } from "./pieces";
import { cutIntoTiles } from "./sections";
import {
  besideItself,
  copying,
  type Laying,
  moving,
  picked,
  type Selection,
  selectionOf,
} from "./selection";
import { onLevel, type Placing, type Pose, placing, UPRIGHT } from "./shapes";
import { type Chosen, type Outcome, SELECT, type Stroke, type Tool } from "./tools";
import { writeChart } from "./writing";

/** As many as there are steps to undo, and some to spare. */
const MOST_ORIGINS = 400;

interface Clip extends Selection {
  source: Chart;
  /** What a cut left. Pasted straight into that, it is a move, and keeps all that names it. */
  remains?: string;
}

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
const fingerprint = (document: MissionDocument) => JSON.stringify({ ...document, lean: undefined });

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

  private get stroke(): Stroke | null {
    const { cursor, anchor, pose, fitting, loose, owner, letter } = this.state;
    if (!cursor) return null;
    const from = (this.tool.drags && anchor) || cursor;
    return { from, to: cursor, pose, fitting: loose ? null : fitting, owner, letter };
  }

  /** What a drag from this square would carry: the selection, a piece, or nothing. */
  private load(from: Square): { squares: Square[]; thing?: Thing } | null {
    const { selection } = this.state;
    if (selection?.squares.includes(from)) return selection;
    const here = thingsAt(this.chart, from).filter(({ stop }) => stop === undefined);
    const thing = here.find(({ kind }) => kind === this.thing?.kind) ?? here.at(-1);
    if (!thing) return null;
    return { thing, squares: thing.kind === "pump" ? bulkOf(this.chart, thing) : [from] };
  }

  /** What would be covered if the gesture ended now. */
  get ghost(): { squares: Square[]; objection: string | false; carried: boolean } | null {
    const { stroke, tool, chart } = this;
    if (!stroke) return null;
    const { from, to } = stroke;
    const load = tool === SELECT && from !== to && this.load(from);
    const squares = load ? load.squares.map(placing(from, to)) : tool.covers(chart, stroke);
    return { squares, objection: tool.objects?.(chart, squares) ?? false, carried: Boolean(load) };
  }

  /** A finger cannot hover, so what can be turned is first shown, then confirmed. */
  get previews(): boolean {
    return Boolean(this.state.touch && this.tool.turns && !this.tool.drags);
  }

  confirm(): void {
    this.finish();
    if (!this.state.note) this.point(null);
  }

  begin(): void {
    this.set({ anchor: this.state.cursor });
  }

  /** Ends a click or a drag. With `adding`, what is picked out joins the selection. */
  finish(adding = false): void {
    const { stroke, tool, ghost } = this;
    this.set({ anchor: null });
    if (!stroke || !ghost) return;
    if (tool === SELECT) this.select(stroke, adding);
    else if (ghost.objection) this.set({ note: ghost.objection });
    else if (tool.id === "paste") this.paste(stroke);
    else if (ghost.squares.length) {
      if (!this.state.errand) this.set({ chosen: null });
      const done = this.edit((chart) => tool.apply(chart, ghost.squares, stroke));
      if (done && !tool.lasts) this.set({ errand: null, fitting: 0 });
    }
  }

  private select({ from, to }: Stroke, adding: boolean): void {
    const { chart } = this;
    const load = from !== to && !adding && this.load(from);
    if (load) {
      if (load.thing) this.carry(load.thing, placing(from, to));
      else this.move(placing(from, to));
      return;
    }
    // Each click goes one deeper: the pieces from the top down, then the tile.
    const here = from === to && !adding ? thingsAt(chart, to).reverse() : [];
    const held = this.thing?.square === to ? this.thing.kind : undefined;
    const next = here[here.findIndex(({ kind }) => kind === held) + 1];
    const kept = adding ? this.state.selection?.squares : [];
    this.set({
      chosen: next ? { kind: next.kind, square: to } : null,
      selection: next ? null : selectionOf(picked(chart, from, to, kept)),
      note: undefined,
    });
  }

  private carry(thing: Thing, place: Placing): void {
    const walled = isInWall(thing.kind);
    const landing =
      thing.kind === "pump" ? bulkOf(this.chart, thing) : [walled ? thing.home : thing.square];
    if (landing.some((it) => isFloor(this.chart, place(it)) === walled)) {
      this.set({ note: walled ? "needs-wall" : "needs-floor" });
      return;
    }
    this.edit((chart) => {
      moveThing(chart, thing, place);
      return { chosen: { kind: thing.kind, square: place(landing[0] as Square) } };
    });
  }

  /** Makes an edit that sets squares down, and selects them. */
  private setDown(held: Selection, place: Placing, base: Chart, lay: Laying): boolean {
    if (!this.edit((chart) => lay(chart, place), base)) return false;
    const afloat: Selection["afloat"] = {
      base,
      result: fingerprint(this.chart.document),
      lay: (chart, onward) => lay(chart, (it) => onward(place(it))),
    };
    this.set({ selection: { squares: held.squares.map(place), pivot: place(held.pivot), afloat } });
    return true;
  }

  private move(place: Placing): void {
    const { selection } = this.state;
    if (!selection) return;
    const { afloat, squares } = selection;
    if (afloat?.result === fingerprint(this.chart.document)) {
      this.setDown(selection, place, afloat.base, afloat.lay);
    } else this.setDown(selection, place, this.chart, moving(squares));
  }

  nudge({ x, y }: Point): void {
    const { thing } = this;
    const place = (square: Square) => shift(square, x, y);
    if (thing?.square && thing.stop === undefined) this.carry(thing, place);
    else this.move(place);
  }

  /** Turns or mirrors the selection, or else what is about to be laid. */
  turn(mirror = false): void {
    const { selection, pose, fitting } = this.state;
    if (selection && !this.tool.turns) {
      const by = { turns: mirror ? 0 : 1, mirrored: mirror };
      this.move(placing(selection.pivot, selection.pivot, by));
      return;
    }
    // Seen in a mirror, a turn goes the other way.
    const turns = (pose.turns + (mirror ? 0 : pose.mirrored ? 3 : 1)) % 4;
    this.set({ pose: { turns, mirrored: pose.mirrored !== mirror }, fitting: fitting + 1 });
  }

  selectAll(): void {
    const all = [...this.chart.cells.keys(), ...thingsOf(this.chart).map(({ home }) => home)];
    const here = [...new Set(all)].filter((it) => depthOf(it) === this.state.level);
    this.take(SELECT);
    this.set({ selection: selectionOf(here) });
  }

  remove(): void {
    const { thing } = this;
    const { selection } = this.state;
    if (selection) this.edit((chart) => clear(chart, selection.squares));
    else if (thing?.square) this.edit((chart) => removeThing(chart, thing));
    else if (thing) this.edit((chart) => void chart.pieces.splice(thing.index, 1));
    this.set({ selection: null, chosen: null, errand: null });
  }

  copy(cut = false): void {
    const { selection } = this.state;
    if (!selection) return;
    const source = this.chart;
    if (cut) this.remove();
    const remains = cut ? fingerprint(this.chart.document) : undefined;
    this.set({ clip: { ...selection, source, remains }, note: cut ? undefined : "copied" });
  }

  /** Takes what was copied in hand, to be set down with a click. */
  holdClip(): void {
    const { clip } = this.state;
    if (!clip) return;
    this.take(SELECT);
    const covers = (_: Chart, { to, pose }: Stroke) =>
      clip.squares.map(placing(clip.pivot, to, pose));
    this.set({
      pose: UPRIGHT,
      errand: { id: "paste", how: "paste", turns: true, covers, apply() {} },
    });
  }

  private paste({ to, pose }: Stroke): void {
    const clip = this.state.clip as Clip;
    const { source, squares } = clip;
    const place = placing(clip.pivot, to, pose);
    const done =
      clip.remains === fingerprint(this.chart.document)
        ? this.setDown(clip, place, source, moving(squares))
        : this.setDown(clip, place, this.chart, copying(source, squares));
    if (done) this.set({ errand: null });
  }

  /** Puts a copy of the selection on the first clear ground to its right. */
  duplicate(): void {
    const { selection } = this.state;
    if (!selection) return;
    const { squares } = selection;
    this.setDown(
      selection,
      besideItself(this.chart, squares),
      this.chart,
      copying(this.chart, squares),
    );
  }

  /** The selection, or else the whole level. */
  recut(): void {
    const { selection, level } = this.state;
    const cabins = thingsOf(this.chart).flatMap((it) => (it.stop === undefined ? [] : it.square));
    const squares = selection?.squares ?? floorIn(this.chart, level);
    this.edit((chart) =>
      cutIntoTiles(
        chart,
        squares.filter((it) => !cabins.includes(it)),
      ),
    );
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
