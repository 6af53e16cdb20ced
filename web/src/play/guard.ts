/** Decides which presses may change the game. */

const DOUBLE_PRESS_MS = 550;
const DOUBLE_TAP_PIXELS = 30;
/** A click this long after any key or pointer comes from assistive software. */
const UNPROMPTED_MS = 1000;
const REPEATABLE = /^(Arrow|Page|Tab$|[-+=]$)/;

export const isTyping = ({ target }: Event) =>
  target instanceof HTMLInputElement && ["text", "search"].includes(target.type);

interface Press {
  time: number;
  x: number;
  y: number;
}

/**
 * The second half of a double click, a held key, and a press aimed at a picture that was out of
 * date are all let through to the page, but `allow` refuses them.
 */
export class Guard {
  /** How the latest press was made: "mouse", "touch", "pen" or "keyboard". */
  pointer = "mouse";
  private blocked = false;
  private press: Press = { time: 0, x: 0, y: 0 };
  /** The press that last changed the game: at first, the one that opened it. */
  private spent: Press | null = this.press;
  private lastInput = 0;

  /** `catchUp` skips to the present, and says whether the picture was misleading. */
  constructor(private readonly catchUp: () => boolean) {}

  get open(): boolean {
    return !this.blocked;
  }

  /** Call before anything that a repeated press must not do twice. */
  allow(): boolean {
    if (this.blocked) return false;
    this.spent = this.press;
    return true;
  }

  /** Watches every press in the window until the returned function is called. */
  watch(target: Window): () => void {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const note = (event: Event) => {
      this.lastInput = event.timeStamp;
    };
    target.addEventListener("pointerdown", (event) => this.onPointer(event), options);
    target.addEventListener("mousedown", (event) => this.onMouse(event), options);
    target.addEventListener("keydown", (event) => this.onKey(event), options);
    target.addEventListener("click", (event) => this.onClick(event), options);
    for (const type of ["pointerup", "keydown", "keyup"]) {
      target.addEventListener(type, note, options);
    }
    return () => stop.abort();
  }

  private begin(pointer: string, press: Press): void {
    // A harmless press in between ends the run.
    if (this.press !== this.spent && !this.blocked) this.spent = null;
    this.pointer = pointer;
    this.press = press;
    this.blocked = this.catchUp();
    if (this.blocked) this.spent = press;
  }

  private soonAfterSpending(): boolean {
    return this.spent !== null && this.press.time - this.spent.time < DOUBLE_PRESS_MS;
  }

  private onPointer({ pointerType, timeStamp, clientX: x, clientY: y }: PointerEvent): void {
    this.begin(pointerType, { time: timeStamp, x, y });
    // Not every browser counts taps as it counts clicks.
    if (pointerType !== "mouse" && this.spent && this.soonAfterSpending()) {
      this.blocked ||= Math.hypot(x - this.spent.x, y - this.spent.y) < DOUBLE_TAP_PIXELS;
    }
  }

  private onMouse({ detail }: MouseEvent): void {
    // Past the second click, someone is firing shot after shot and only needs slowing down.
    this.blocked ||= detail === 2 ? this.spent !== null : detail > 2 && this.soonAfterSpending();
  }

  private onKey(event: KeyboardEvent): void {
    if (isTyping(event)) return;
    if (!event.repeat) {
      this.begin("keyboard", { time: event.timeStamp, x: Number.NaN, y: Number.NaN });
    } else if (!REPEATABLE.test(event.key)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  private onClick({ timeStamp }: MouseEvent): void {
    if (timeStamp - this.lastInput < UNPROMPTED_MS) return;
    this.begin("keyboard", { time: timeStamp, x: Number.NaN, y: Number.NaN });
  }
}
