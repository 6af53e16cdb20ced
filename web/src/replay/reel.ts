/** A game's frames as one pair of eyes saw them. A position counts the frames shown so far. */

import { changed } from "../net/changes";
import { reduce } from "../play/reduce";
import type { Frame } from "../protocol";
import type { GameEvent, View } from "../view";
import type { Chapter, Programme } from "./api";

interface Developed {
  opening: View;
  frames: Frame[];
}

/** Gives every frame a view. Where the server sent none, the events are drawn on the last. */
export function develop({ view: opening, frames }: Chapter): Developed {
  let known = opening;
  const sent = frames.map(({ change }) => {
    if (change) known = changed(known, change);
    return change && known;
  });
  let view = opening;
  return {
    opening,
    frames: frames.map(({ events }, index) => {
      const next = sent[index] ?? sent.slice(index).find(Boolean) ?? view;
      view = sent[index] ?? events.reduce((now, event) => reduce(now, event, next), view);
      return { events, view };
    }),
  };
}

/** Chapters are fetched as they are needed, since a long game has hundreds. */
export class Reel {
  /** The position at which each chapter begins. */
  readonly starts: number[] = [];
  readonly length: number = 0;
  private readonly asked = new Map<number, Promise<void>>();
  private readonly chapters = new Map<number, Developed>();

  constructor(
    readonly programme: Programme,
    private readonly fetch: (chapter: number) => Promise<Chapter>,
  ) {
    for (const { length } of programme.chapters) {
      this.starts.push(this.length);
      this.length += length;
    }
  }

  /** That of the last frame shown. */
  chapterAt(position: number): number {
    return Math.max(
      0,
      this.starts.findLastIndex((start) => start < position),
    );
  }

  /** Where a chapter's title has just been shown. */
  openingOf(chapter: number): number {
    return chapter <= 0 ? 0 : (this.starts[chapter] ?? this.length - 1) + 1;
  }

  /** Fetches a position's chapter, and the one before it for the log. */
  async prepare(position: number): Promise<void> {
    const chapter = this.chapterAt(position);
    await Promise.all([chapter, Math.max(0, chapter - 1)].map((it) => this.load(it)));
  }

  /** So that playing on need not wait. A failure is reported when the chapter is needed. */
  readAhead(position: number): void {
    const next = this.chapterAt(position) + 1;
    if (next < this.starts.length) this.load(next).catch(() => {});
  }

  /** The frame that leads to a prepared position. */
  frameAt(position: number): Frame {
    const chapter = this.chapterAt(position);
    const { opening, frames } = this.chapters.get(chapter) as Developed;
    // An undo may have shortened the game since its programme was sent.
    const index = Math.min(position - (this.starts[chapter] ?? 0), frames.length) - 1;
    const { events, view } = frames[index] ?? { events: [], view: opening };
    const outcome = position === this.length ? this.programme.outcome : null;
    return { events, view: { ...view, outcome } };
  }

  /** As far back as the chapters have been fetched. */
  logAt(position: number): GameEvent[] {
    const last = this.chapterAt(position);
    let first = last;
    while (this.chapters.has(first - 1)) first--;
    return this.starts.slice(first, last + 1).flatMap((start, offset) => {
      const frames = this.chapters.get(first + offset)?.frames.slice(0, position - start);
      return frames?.flatMap(({ events }) => events) ?? [];
    });
  }

  private load(chapter: number): Promise<void> {
    const loading =
      this.asked.get(chapter) ??
      this.fetch(chapter).then(
        (sent) => void this.chapters.set(chapter, develop(sent)),
        (error) => {
          this.asked.delete(chapter);
          throw error;
        },
      );
    this.asked.set(chapter, loading);
    return loading;
  }
}
