/** Missions being edited. The browser keeps each under a key of its own, so tabs do not clash. */

import { forget, recall, recallNames, remember } from "../app/memory";
import { Store } from "../app/store";
import type { Filed } from "./api";
import { gameOf, type MissionDocument } from "./document";

const PREFIX = "draft.";
const MOST_STEPS = 300;
/** A draft with nothing unsaved is kept only so that its address still opens. */
const MOST_SPARE = 8;

export interface Kept {
  document: MissionDocument;
  filed: Filed | null;
  /** It has changes that are in no file. */
  unsaved: boolean;
  time: number;
}

export function keptDraft(key: string): Kept | null {
  const kept = recall<Partial<Kept>>(PREFIX + key, {});
  return kept.document ? (kept as Kept) : null;
}

/** The latest first. */
export function keptDrafts(): (Kept & { key: string })[] {
  const keys = recallNames(PREFIX).map((name) => name.slice(PREFIX.length));
  const drafts = keys.flatMap((key) => [keptDraft(key) ?? []].flat().map((it) => ({ ...it, key })));
  return drafts.sort((a, b) => b.time - a.time);
}

export const discard = (key: string) => forget(PREFIX + key);

/** Gives the new draft's key. */
export function begin(document: MissionDocument, filed: Filed | null, unsaved = false): string {
  const spare = keptDrafts().filter((it) => !it.unsaved);
  for (const { key } of spare.slice(MOST_SPARE)) discard(key);
  const key = Math.random().toString(36).slice(2, 10);
  remember(PREFIX + key, { document, filed, unsaved, time: Date.now() } satisfies Kept);
  return key;
}

interface State extends Kept {
  past: MissionDocument[];
  future: MissionDocument[];
  /** The browser refused to store it. */
  fleeting: boolean;
}

/** An open draft, with its undo and redo. */
export class Draft extends Store<State> {
  private gesture: string | undefined;
  private saved: MissionDocument | null;

  constructor(
    private readonly key: string,
    kept: Kept,
  ) {
    super({ ...kept, past: [], future: [], fleeting: false });
    this.saved = kept.unsaved ? null : kept.document;
  }

  change = (next: MissionDocument, gesture?: string): void => {
    const { document, past } = this.state;
    if (JSON.stringify(next) === JSON.stringify(document)) return;
    // A lean was measured on the mission as it was.
    const { lean: _, ...unmeasured } = next;
    const goesOn = gesture !== undefined && gesture === this.gesture;
    this.show({
      document: next.lean && gameOf(next) !== gameOf(document) ? unmeasured : next,
      past: goesOn ? past : [...past.slice(1 - MOST_STEPS), document],
      future: [],
    });
    this.gesture = gesture;
  };

  undo = (): void => {
    const { document, past, future } = this.state;
    const last = past.at(-1);
    if (last) this.show({ document: last, past: past.slice(0, -1), future: [document, ...future] });
  };

  redo = (): void => {
    const { document, past, future } = this.state;
    const [next, ...later] = future;
    if (next) this.show({ document: next, past: [...past, document], future: later });
  };

  /** `document` may be behind the draft by now. */
  savedAs(document: MissionDocument, filed: Filed): void {
    this.saved = document;
    this.show({ filed });
  }

  /** Takes up what another tab has made of it, as one more step. */
  follow = (): void => {
    const { document, past } = this.state;
    const kept = keptDraft(this.key);
    if (!kept || kept.time <= this.state.time) return;
    this.saved = kept.unsaved ? null : kept.document;
    this.set({ ...kept, past: [...past, document], future: [] });
  };

  private show(change: Partial<State>): void {
    const { document, filed } = { ...this.state, ...change };
    const kept: Kept = { document, filed, unsaved: document !== this.saved, time: Date.now() };
    this.gesture = undefined;
    this.set({ ...change, ...kept, fleeting: !remember(PREFIX + this.key, kept) });
  }
}
