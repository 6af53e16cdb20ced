import { type Bench, fingerprint } from "./bench";
import type { Chart } from "./chart";
import { remove, setDown } from "./held";
import { besideItself, copying, moving, type Selection } from "./selection";
import { placing, UPRIGHT } from "./shapes";
import { SELECT, type Stroke } from "./tools";

export interface Clip extends Selection {
  source: Chart;
  /** What a cut left. Pasted straight into that, it is a move, and keeps all that names it. */
  remains?: string;
}

export function copy(bench: Bench, cut = false): void {
  const { selection } = bench.state;
  if (!selection) return;
  const source = bench.chart;
  if (cut) remove(bench);
  const remains = cut ? fingerprint(bench.chart.document) : undefined;
  bench.set({ clip: { ...selection, source, remains }, note: cut ? undefined : "copied" });
}

/** Takes what was copied in hand, to be set down with a click. */
export function holdClip(bench: Bench): void {
  const { clip } = bench.state;
  if (!clip) return;
  bench.take(SELECT);
  const covers = (_: Chart, { to, pose }: Stroke) =>
    clip.squares.map(placing(clip.pivot, to, pose));
  bench.set({
    pose: UPRIGHT,
    errand: { id: "paste", how: "paste", turns: true, covers, apply() {} },
  });
}

export function paste(bench: Bench, { to, pose }: Stroke): void {
  const clip = bench.state.clip as Clip;
  const { source, squares } = clip;
  const place = placing(clip.pivot, to, pose);
  const done =
    clip.remains === fingerprint(bench.chart.document)
      ? setDown(bench, clip, place, source, moving(squares))
      : setDown(bench, clip, place, bench.chart, copying(source, squares));
  if (done) bench.set({ errand: null });
}

/** Puts a copy of the selection on the first clear ground to its right. */
export function duplicate(bench: Bench): void {
  const { selection } = bench.state;
  if (!selection) return;
  const { squares } = selection;
  setDown(
    bench,
    selection,
    besideItself(bench.chart, squares),
    bench.chart,
    copying(bench.chart, squares),
  );
}
