import { describe, expect, it } from "vitest";
import { changed } from "../net/changes";
import type { GameEvent, View } from "../view";
import type { Chapter, Programme } from "./api";
import { develop, Reel } from "./reel";

const moved = (square: string): GameEvent => ({
  message: "moved",
  args: { piece: "marine-1", square },
  rule: null,
  dice: [],
});
const at = (square: string) => ({ pieces: [{ id: "marine-1", square }] }) as View;
const to = (square: string) => ({ pieces: { 0: { square: [square] as [string] } } });
const squareIn = ({ view }: { view: View }) => view.pieces[0]?.square;

describe("a change", () => {
  it("replaces, adds, deletes and goes into lists, and leaves the original alone", () => {
    const before = { a: 1, b: 2, list: [{ x: 1 }, { x: 2 }] };
    const after = changed(before, { a: [null], b: [], c: [[3]], list: { 1: { x: [5] } } });
    expect(after).toEqual({ a: null, c: [3], list: [{ x: 1 }, { x: 5 }] });
    expect(after.list[0]).toBe(before.list[0]);
    expect(before).toEqual({ a: 1, b: 2, list: [{ x: 1 }, { x: 2 }] });
  });

  it("takes any key of a stranger's file as a plain one", () => {
    const after = changed<object>({}, JSON.parse('{"__proto__": [{"odd": true}]}'));
    expect(Object.getPrototypeOf(after)).toBe(Object.prototype);
  });
});

it("draws the events of a frame that has no view, and takes the next change from the last view", () => {
  const frames = [
    { events: [moved("1,0")], change: null },
    { events: [], change: {} },
  ];
  expect(develop({ view: at("0,0"), frames }).frames.map(squareIn)).toEqual(["1,0", "0,0"]);
});

describe("a reel", () => {
  const outcome = { result: "draw" };
  const programme = { chapters: [2, 2, 2].map((length) => ({ length })), outcome } as Programme;
  const chapter = (number: number): Chapter => ({
    view: at(`${2 * number},0`),
    frames: [1, 2]
      .map((step) => `${2 * number + step},0`)
      .map((square) => ({ events: [moved(square)], change: to(square) })),
  });

  it("fetches only what a position needs, once, and gives the outcome only at the end", async () => {
    const asked: number[] = [];
    const reel = new Reel(programme, async (number) => {
      asked.push(number);
      return chapter(number);
    });
    await reel.prepare(5);
    await reel.prepare(6);
    expect(asked).toEqual([2, 1]);
    expect([5, 6].map((it) => reel.frameAt(it).view.outcome)).toEqual([null, outcome]);
    expect(reel.logAt(5).map(({ args }) => args.square)).toEqual(["3,0", "4,0", "5,0"]);
    await reel.prepare(0);
    expect([0, 1, 2, 3].map((it) => squareIn(reel.frameAt(it)))).toEqual([
      "0,0",
      "1,0",
      "2,0",
      "3,0",
    ]);
  });

  it("asks again for a chapter that failed to come", async () => {
    let down = true;
    const reel = new Reel(programme, async (it) => (down ? Promise.reject("down") : chapter(it)));
    await expect(reel.prepare(1)).rejects.toBe("down");
    down = false;
    await reel.prepare(1);
    expect(squareIn(reel.frameAt(1))).toBe("1,0");
  });
});
