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

/** Enough is checked for it to be listed. What is not a draft is left as it is. */
export function keptDraft(key: string): Kept | null {
  const { document, filed = null, unsaved = true, time } = recall<Partial<Kept>>(PREFIX + key, {});
  if (typeof document?.rules !== "string") return null;
  // An unfinished file may have no title.
  const titled = { ...document, title: document.title ?? {} };
  return { document: titled, filed, unsaved, time: Number(time) || 0 };
}

/** The drafts whose changes the browser refused to store, and which would go with the page. */
const endangered = new Set<string>();

const askFirst = (leaving: Event) => leaving.preventDefault();

function watch(key: string, inDanger: boolean): void {
  if (inDanger) endangered.add(key);
  else endangered.delete(key);
  if (endangered.size) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
}

function keep(key: string, kept: Kept): void {
  watch(key, !remember(PREFIX + key, kept) && kept.unsaved);
}

/** The latest first. */
export function keptDrafts(): (Kept & { key: string })[] {
  const keys = recallNames(PREFIX).map((name) => name.slice(PREFIX.length));
  const drafts = keys.flatMap((key) => {
    const kept = keptDraft(key);
    return kept ? { ...kept, key } : [];
  });
  return drafts.sort((a, b) => b.time - a.time);
}

export function discard(key: string): void {
  forget(PREFIX + key);
  watch(key, false);
}

/** Gives the new draft's key. */
export function begin(document: MissionDocument, filed: Filed | null, unsaved = false): string {
  const spare = keptDrafts().filter((it) => !it.unsaved);
  for (const { key } of spare.slice(MOST_SPARE)) discard(key);
  const key = Math.random().toString(36).slice(2, 10);
  keep(key, { document, filed, unsaved, time: Date.now() });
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
    super({ ...kept, past: [], future: [], fleeting: endangered.has(key) });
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

  /** `document` may be behind the draft by now, which may even have been closed and reopened. */
  savedAs(document: MissionDocument, filed: Filed): void {
    this.follow();
    this.saved = document;
    this.show({ filed });
  }

  /** Takes up what another tab has made of it, as one more step. */
  follow = (): void => {
    const { document, past } = this.state;
    const kept = keptDraft(this.key);
    if (!kept || kept.time === this.state.time) return;
    this.saved = kept.unsaved ? null : kept.document;
    this.set({ ...kept, past: [...past, document], future: [] });
  };

  private show(change: Partial<State>): void {
    const { document, filed } = { ...this.state, ...change };
    const kept: Kept = { document, filed, unsaved: document !== this.saved, time: Date.now() };
    this.gesture = undefined;
    keep(this.key, kept);
    this.set({ ...change, ...kept, fleeting: endangered.has(this.key) });
  }
}
