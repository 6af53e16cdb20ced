/** Panning and zooming. It writes transforms itself, so that no gesture renders a component. */

import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { centredOn, type Frame, LEGIBLE, opening, revealing, usable, whole } from "./framing";
import { type Box, type Point, SIDE } from "./geometry";

export const ZOOM_STEP = 1.5;
const CLOSEST = 200 / SIDE;
const GLIDE_MS = 320;

interface Hooks {
  /** What to show first when the whole map will not fit. */
  focus: () => Point;
  /** With a mouse, the least side of a square at which it does fit. */
  smallest: number;
  animated: () => boolean;
  /** The map has moved under the pointer; `resting` once it has stopped. */
  onMove: (resting: boolean) => void;
  /** Which presses and wheels move the map, where some of them draw instead. */
  moves?: (event: MouseEvent | TouchEvent) => boolean;
}

export type Camera = ReturnType<typeof attachCamera>;

/** Drives every `.board-sheet` inside `element`. */
export function attachCamera(element: HTMLElement, first: Box, hooks: Hooks) {
  let bounds = first;
  const surface = select(element);
  const sheets = element.querySelectorAll<SVGElement>(".board-sheet");
  let size = { width: 0, height: 0 };
  let frame: Frame = { x: 0, y: 0, k: 1 };
  /** Where a glide will end. */
  let goal = frame;
  let glide = 0;
  let mode: "opening" | "whole" | "free" = "opening";

  /** A pan slides the sheets as they are, by whole pixels; only a zoom repaints them. */
  function draw() {
    const snap = (at: number) => `${Math.round(at * devicePixelRatio) / devicePixelRatio}px`;
    const scale = `scale(${frame.k})`;
    for (const sheet of sheets) {
      sheet.style.transform = `translate(${snap(frame.x)}, ${snap(frame.y)})`;
      const world = sheet.firstElementChild;
      if (world?.getAttribute("transform") !== scale) world?.setAttribute("transform", scale);
    }
  }

  const gestures = zoom<HTMLElement, unknown>()
    .clickDistance(6)
    .constrain((wanted) => {
      // Some of the map always stays under the middle of the screen.
      const clamp = (offset: number, start: number, length: number, half: number) =>
        Math.min(half - start * wanted.k, Math.max(half - (start + length) * wanted.k, offset));
      const x = clamp(wanted.x, bounds.x, bounds.width, size.width / 2);
      const y = clamp(wanted.y, bounds.y, bounds.height, size.height / 2);
      return zoomIdentity.translate(x, y).scale(wanted.k);
    })
    .on("end", () => element.classList.remove("board-moving"))
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      frame = transform;
      draw();
      if (!sourceEvent) return;
      element.classList.add("board-moving");
      cancelAnimationFrame(glide);
      [goal, mode] = [frame, "free"];
      hooks.onMove(false);
    });
  if (hooks.moves) gestures.filter(hooks.moves);
  surface.call(gestures).on("dblclick.zoom", null);

  const show = ({ x, y, k }: Frame) =>
    gestures.transform(surface, zoomIdentity.translate(x, y).scale(k));

  function go(to: Frame, animated = hooks.animated()) {
    cancelAnimationFrame(glide);
    goal = to;
    const [from, start] = [frame, performance.now()];
    const tick = () => {
      const time = animated ? Math.min(1, (performance.now() - start) / GLIDE_MS) : 1;
      const eased = 1 - (1 - time) ** 3;
      const mix = (key: keyof Frame) => from[key] + (to[key] - from[key]) * eased;
      show({ x: mix("x"), y: mix("y"), k: mix("k") });
      if (time < 1) glide = requestAnimationFrame(tick);
      else hooks.onMove(true);
    };
    tick();
  }

  const underMiddle = (): Point => ({
    x: (size.width / 2 - goal.x) / goal.k,
    y: (size.height / 2 - goal.y) / goal.k,
  });

  function measure() {
    const { width, height } = usable(element.clientWidth, element.clientHeight);
    if (!width || !height || (width === size.width && height === size.height)) return;
    size = { width, height };
    const all = whole(bounds, size);
    gestures.scaleExtent([all.k * 0.8, CLOSEST]);
    const least = matchMedia("(pointer: coarse)").matches ? LEGIBLE : hooks.smallest;
    const start = opening(bounds, size, hooks.focus(), least);
    // A close-up holds still while panels come and go around it: a finger may be about to land.
    const holds = mode === "free" || (mode === "opening" && start.k === goal.k && start.k > all.k);
    if (holds) go(revealing(goal, hooks.focus(), bounds, size) ?? goal, false);
    else go(mode === "whole" ? all : start, false);
  }
  const resizes = new ResizeObserver(measure);
  resizes.observe(element);
  measure();

  return {
    /** The map has changed its extent, and the picture holds still. */
    extend(to: Box) {
      if (JSON.stringify(to) === JSON.stringify(bounds)) return;
      [bounds, mode] = [to, "free"];
      gestures.scaleExtent([Math.min(goal.k, whole(bounds, size).k * 0.8), CLOSEST]);
    },
    fit() {
      mode = "whole";
      go(whole(bounds, size));
    },
    /** Fills the screen with one part of the map. */
    show(part: Box, animated?: boolean) {
      mode = "free";
      go(whole(part, size), animated);
    },
    zoomBy(factor: number) {
      const [least, most] = gestures.scaleExtent();
      const k = Math.min(most, Math.max(least, goal.k * factor));
      const closer = centredOn(underMiddle(), k, size);
      mode = "free";
      go((factor > 1 && revealing(closer, hooks.focus(), bounds, size)) || closer);
    },
    reveal(point: Point) {
      const to = size.width ? revealing(goal, point, bounds, size) : null;
      if (to) go(to);
    },
    underMiddle,
    /** The point of the drawing that is at a point of the page. */
    pointAt({ x, y }: Point): Point {
      const { left, top } = element.getBoundingClientRect();
      return { x: (x - left - frame.x) / frame.k, y: (y - top - frame.y) / frame.k };
    },
    /** Where the square around a point is on the page. */
    rectOf({ x, y }: Point): DOMRect {
      const { left, top } = element.getBoundingClientRect();
      const side = SIDE * frame.k;
      const [cx, cy] = [left + frame.x + x * frame.k, top + frame.y + y * frame.k];
      return new DOMRect(cx - side / 2, cy - side / 2, side, side);
    },
    detach() {
      cancelAnimationFrame(glide);
      resizes.disconnect();
      surface.on(".zoom", null);
    },
  };
}
