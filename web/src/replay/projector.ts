/** Plays a stored game to a session, as the server would a live one. It can change no game. */

import { settings } from "../app/settings";
import { Store } from "../app/store";
import { noticeOf } from "../locale/words";
import { Refusal } from "../net/api";
import type { Listener } from "../net/connection";
import { stepsIn } from "../play/playback";
import { Session, STEP_MS } from "../play/session";
import type { GameCard, Status } from "../protocol";
import type { Notice, View } from "../view";
import { loadChapter, loadProgramme, type Source } from "./api";
import { Reel } from "./reel";

export const RATES = [0.5, 1, 2, 4];
export const UNDRAWABLE = noticeOf("replay-undrawable");

/** A watcher needs longer than a player, who knows what was just done. */
const STEP = 1.5 * STEP_MS.normal;
const FEWEST_STEPS = 0.7;

export interface Showing {
  reel: Reel | null;
  /** The one asked for, which the picture follows as soon as it can. */
  position: number;
  playing: boolean;
  rate: number;
  problem: Notice | null;
}

export class Projector extends Store<Showing> {
  readonly session: Session;
  private listener: Listener | undefined;
  private drawn: { reel: Reel; position: number } | null = null;
  private drawing = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The latest asked for. */
  private opening: object | null = null;

  constructor(readonly source: Source) {
    super({ reel: null, position: 0, playing: false, rate: 1, problem: null });
    const link = (_: string, listener: Listener) => {
      this.listener = listener;
      return { send: () => false, close: () => {} };
    };
    const pace = () => (settings.state.speed === "off" ? 0 : STEP / this.state.rate);
    this.session = new Session(source.id, link, pace);
  }

  close(): void {
    this.opening = null;
    this.pause();
    this.session.close();
  }

  /** A finished game's frames are numbered alike for all eyes, so the position holds. */
  async look(eyes?: string, position?: number): Promise<void> {
    const opening = {};
    this.opening = opening;
    try {
      const programme = await loadProgramme(this.source, eyes);
      if (this.opening !== opening) return;
      const fetch = (chapter: number) => loadChapter(this.source, programme.eyes, chapter);
      this.set({ reel: new Reel(programme, fetch) });
      await this.go(position ?? this.state.position);
    } catch (error) {
      this.fail(error);
    }
  }

  seek(position: number): Promise<void> {
    this.pause();
    return this.go(position);
  }

  /** To the start of the next turn; or back to that of this one, and from there to the last. */
  turn(by: 1 | -1): Promise<void> | undefined {
    const { reel, position } = this.state;
    if (!reel) return;
    const chapter = reel.chapterAt(position);
    const within = by < 0 && position > reel.openingOf(chapter) && !this.state.playing;
    return this.go(reel.openingOf(within ? chapter : chapter + by));
  }

  toggle(): void {
    const { playing, position, reel } = this.state;
    if (playing) {
      this.pause();
      return;
    }
    this.set({ playing: true });
    this.go(position === reel?.length ? 0 : position + 1);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.set({ playing: false });
  }

  /** One fetch at a time, so that a scrub asks only for what it lingers on. */
  private async go(wanted: number): Promise<void> {
    clearTimeout(this.timer);
    const last = this.state.reel?.length ?? 0;
    this.set({ position: Math.max(0, Math.min(wanted, last)), problem: null });
    if (this.drawing) return;
    this.drawing = true;
    try {
      for (let { reel, position } = this.state; reel; { reel, position } = this.state) {
        await reel.prepare(position);
        this.draw(reel, position);
        if (reel !== this.state.reel || position !== this.state.position) continue;
        reel.readAhead(position);
        this.playOn(reel, position);
        break;
      }
    } catch (error) {
      this.fail(error);
    } finally {
      this.drawing = false;
    }
  }

  private playOn(reel: Reel, position: number): void {
    const { playing, rate } = this.state;
    if (position === reel.length) this.pause();
    else if (playing) {
      const steps = Math.max(FEWEST_STEPS, stepsIn(reel.frameAt(position)));
      this.timer = setTimeout(() => this.go(position + 1), (steps * STEP) / rate);
    }
  }

  /** A jump lands one frame short and skips through that, which brings the camera and the dice. */
  private draw(reel: Reel, position: number): void {
    const before = this.drawn?.reel === reel ? this.drawn.position : null;
    if (before === position) return;
    this.drawn = { reel, position };
    const jumps = before !== position - 1;
    if (jumps) this.start(reel, Math.max(0, position - 1));
    if (position === 0) return;
    const frame = reel.frameAt(position);
    const status = statusOf(frame.view, position);
    this.listener?.onReply({ type: "update", frames: [frame], status });
    if (jumps) this.session.catchUp();
  }

  private start(reel: Reel, position: number): void {
    const { mission, catalogue } = reel.programme;
    const table = { game: cardOf(this.source, reel), mission, catalogue };
    const [log, status] = [reel.logAt(position), statusOf(reel.frameAt(position).view, position)];
    this.listener?.onReply({ type: "snapshot", ...table, log, status, notices: [] });
  }

  private fail(error: unknown): void {
    this.pause();
    const problem = error instanceof Refusal ? error.notice : UNDRAWABLE;
    this.set({ problem, position: this.drawn?.position ?? 0 });
  }
}

function statusOf(view: View, number: number): Status {
  return { number, view, peek: {}, prompt: null, undo: false, inputs: [], orders: {}, clock: null };
}

/** The watcher sits where a player apart would: in one seat, or in none. */
function cardOf({ id }: Source, { programme }: Reel): GameCard {
  const { mission, seats, outcome, eyes } = programme;
  const online = { seat: mission.seats.includes(eyes) ? eyes : null, names: {}, lobby: false };
  const about = { mission: mission.id, title: mission.title, rules: mission.rules };
  return { id, ...about, seats, round: 0, updated: 0, outcome, deciding: null, online };
}
