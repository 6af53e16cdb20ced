import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { GameEvent } from "../view";
import { Playback } from "./playback";
import { event, piece, view } from "./samples";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const at = (x: number) => view([piece("genestealer-1", `${x},0`)]);

function walking(steps: number, pace = 150) {
  const told: GameEvent[] = [];
  const playback = new Playback(
    at(0),
    () => pace,
    (it) => told.push(it),
    () => {},
  );
  const frames = Array.from({ length: steps }, (_, x) => ({
    events: [event("moved", { piece: "genestealer-1", square: `${x + 1},0` })],
    view: at(x + 1),
  }));
  const present = at(steps);
  playback.add(frames, present);
  return { playback, told, present };
}

test("a walk is shown step by step, with the view following", () => {
  const { playback, present } = walking(3);
  expect(playback.picture).toMatchObject({ view: at(1), follow: "1,0", playing: true });
  vi.advanceTimersByTime(150);
  expect(playback.picture).toMatchObject({ view: at(2), follow: "2,0", playing: true });
  vi.advanceTimersByTime(150);
  expect(playback.picture.view).toBe(present);
  expect(playback.picture.playing).toBe(false);
});

test.each([0, 100, 1000])("a skip after %i ms shows the present and loses no event", (time) => {
  const { playback, told, present } = walking(20);
  vi.advanceTimersByTime(time);
  playback.skip();
  vi.runAllTimers();
  expect(playback.picture).toMatchObject({ effects: [], playing: false });
  expect(playback.picture.view).toBe(present);
  expect(told).toHaveLength(20);
});

test("a hundred steps take under six seconds", () => {
  const { playback } = walking(100);
  vi.advanceTimersByTime(6000);
  expect(playback.picture.playing).toBe(false);
});

test("with animation off there is nothing to wait for", () => {
  const { playback, present } = walking(5, 0);
  expect(playback.picture.view).toBe(present);
  expect(vi.getTimerCount()).toBe(0);
});

test("only a piece's own walk counts as harmless", () => {
  const { playback } = walking(3);
  expect(playback.onlyWalking("genestealer-1")).toBe(true);
  expect(playback.onlyWalking("marine-2")).toBe(false);
});

test("a grenade flies from its thrower, then on from wherever it fell", () => {
  const { playback, present } = walking(0);
  const events = [
    event("crusade-thrown", { piece: "genestealer-1", square: "5,0" }),
    event("crusade-bounced", { square: "5,1" }),
    event("crusade-scattered", { square: "6,2" }, [[5]]),
  ];
  playback.add([{ events, view: present }], present);
  vi.runAllTimers();
  expect(playback.picture.effects.map(({ from }) => from)).toEqual(["0,0", "5,0", "5,1"]);
});
