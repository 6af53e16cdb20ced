/** Which part of the drawing the screen shows. */

import { type Box, middle, type Point, SIDE } from "./geometry";

/** A point of the drawing appears at `point * k + (x, y)`. */
export interface Frame extends Point {
  k: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Sides of a square, in pixels. */
const LARGEST_FIT = 84;
export const SMALLEST_FOR_MOUSE = 19;
/** Large enough for a finger, and to tell one small figure from another. */
export const LEGIBLE = 28;
const CLOSE_UP = 36;
const PHONE_WIDTH = 700;
const BUTTONS_WIDTH = 46;

/** The part of the screen to fit the map to: all but the zoom buttons' strip, if it can be spared. */
export const usable = (width: number, height: number): Size => ({
  width: width < PHONE_WIDTH + BUTTONS_WIDTH ? width : width - BUTTONS_WIDTH,
  height,
});

export const centredOn = (point: Point, k: number, size: Size): Frame => ({
  k,
  x: size.width / 2 - point.x * k,
  y: size.height / 2 - point.y * k,
});

export function whole(bounds: Box, size: Size): Frame {
  const k = Math.min(size.width / bounds.width, size.height / bounds.height, LARGEST_FIT / SIDE);
  return centredOn(middle(bounds), k, size);
}

/** The nearest frame that wastes no screen beyond the bounds. */
function tight({ x, y, k }: Frame, bounds: Box, size: Size): Frame {
  const axis = (offset: number, start: number, length: number, screen: number) =>
    length * k <= screen
      ? (screen - length * k) / 2 - start * k
      : Math.min(-start * k, Math.max(screen - (start + length) * k, offset));
  return {
    k,
    x: axis(x, bounds.x, bounds.width, size.width),
    y: axis(y, bounds.y, bounds.height, size.height),
  };
}

/** The whole map if its squares would be at least `least` across, or else a close-up of `focus`. */
export function opening(bounds: Box, size: Size, focus: Point, least: number): Frame {
  const all = whole(bounds, size);
  const smallest = size.width < PHONE_WIDTH ? LEGIBLE : least;
  if (all.k * SIDE >= smallest) return all;
  return tight(centredOn(focus, CLOSE_UP / SIDE, size), bounds, size);
}

/** A frame that shows `point` and some ground around it; null if this one does already. */
export function revealing(frame: Frame, point: Point, bounds: Box, size: Size): Frame | null {
  const { k } = frame;
  const shows = (at: number, offset: number, start: number, length: number, screen: number) => {
    const margin = Math.min(2.5 * SIDE, screen / k / 4);
    const low = Math.max(at - margin, start) * k + offset;
    const high = Math.min(at + margin, start + length) * k + offset;
    return low >= -1 && high <= screen + 1;
  };
  const across = shows(point.x, frame.x, bounds.x, bounds.width, size.width);
  const down = shows(point.y, frame.y, bounds.y, bounds.height, size.height);
  if (across && down) return null;
  const goal = tight(centredOn(point, k, size), bounds, size);
  return { k, x: across ? frame.x : goal.x, y: down ? frame.y : goal.y };
}
