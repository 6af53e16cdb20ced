import { expect, it } from "vitest";
import { LEGIBLE, opening, revealing, SMALLEST_FOR_MOUSE, whole } from "./framing";
import { SIDE } from "./geometry";

const bounds = { x: 0, y: 0, width: 30 * SIDE, height: 40 * SIDE };
const desktop = { width: 1100, height: 820 };
const phone = { width: 390, height: 500 };
const corner = { x: 50, y: 50 };

it("opens on the whole map on a desktop, and then follows nothing", () => {
  const frame = opening(bounds, desktop, corner, SMALLEST_FOR_MOUSE);
  expect(frame).toEqual(whole(bounds, desktop));
  expect(revealing(frame, corner, bounds, desktop)).toBeNull();
});

it("opens on a phone with squares that a finger can hit, around the focus", () => {
  const frame = opening(bounds, phone, corner, LEGIBLE);
  expect(frame.k * SIDE).toBeGreaterThanOrEqual(28);
  expect(revealing(frame, corner, bounds, phone)).toBeNull();
});

it("opens on a close-up on a desktop too, if the figures need more room than the whole map gives", () => {
  const frame = opening(bounds, desktop, corner, LEGIBLE);
  expect(whole(bounds, desktop).k * SIDE).toBeLessThan(LEGIBLE);
  expect(frame.k * SIDE).toBeGreaterThanOrEqual(LEGIBLE);
});

it("pans only along the axis that needs it, without zooming", () => {
  const frame = opening(bounds, phone, corner, LEGIBLE);
  const far = { x: 2950, y: 50 };
  const moved = revealing(frame, far, bounds, phone) ?? frame;
  expect(moved).toMatchObject({ k: frame.k, y: frame.y });
  expect(far.x * moved.k + moved.x).toBeLessThan(phone.width);
});
