import { describe, expect, it } from "vitest";
import { seeded } from "../art/seeded";
import {
  floorOf,
  inRoom,
  nearestAngle,
  outline,
  type Point,
  passage,
  SIDE,
  seams,
} from "./geometry";
import { plan } from "./plan.fixture";

const floor = (...rows: string[]) => floorOf(plan(...rows));

/** In squares; negative for a loop around a hole. */
const area = (loop: Point[]) =>
  loop.reduce((sum, a, i) => {
    const b = loop[(i + 1) % loop.length];
    return sum + a.x * b.y - b.x * a.y;
  }, 0) /
  (2 * SIDE * SIDE);

describe("wall outlines", () => {
  it("keep only the corners", () => {
    expect(outline(floor("aaaa")).map((loop) => loop.length)).toEqual([4]);
    expect(outline(floor("aaa", " a ")).map((loop) => loop.length)).toEqual([8]);
  });

  it("go the other way around a hole", () => {
    expect(outline(floor("aaa", "a a", "aaa")).map(area)).toEqual([9, -1]);
  });

  it("keep apart squares that touch at a corner", () => {
    expect(outline(floor("a ", " a")).map(area)).toEqual([1, 1]);
  });

  it("enclose exactly the floor of any map", () => {
    const random = seeded("maps");
    for (let map = 0; map < 100; map++) {
      const row = () => Array.from({ length: 9 }, () => (random() < 0.6 ? "a" : " ")).join("");
      const squares = floor(...Array.from({ length: 9 }, row));
      expect(outline(squares).reduce((sum, loop) => sum + area(loop), 0)).toBe(squares.size);
    }
  });
});

describe("a door", () => {
  it("stands across its corridor", () => {
    expect(passage(floor("aaa"), "1,0")).toBe("east-west");
    expect(passage(floor("a", "a", "a"), "0,1")).toBe("north-south");
  });

  it("stands across a room's mouth, and a dead end", () => {
    expect(passage(floor("aa  ", "aaab", "aa  "), "2,1")).toBe("east-west");
    expect(passage(floor("aa"), "1,0")).toBe("east-west");
  });
});

it("leaves a room's doorway out of the room", () => {
  const squares = floor("aa ", "aaa");
  expect([...squares].filter((square) => !inRoom(squares, square))).toEqual(["2,1"]);
});

it("lists each seam between sections once", () => {
  expect(seams(plan("aab", "c  ").sections)).toEqual([
    { square: "0,0", side: "south" },
    { square: "1,0", side: "east" },
  ]);
});

it.each([
  [0, 270, -90],
  [270, 0, 360],
  [-450, 0, -360],
  [720, 90, 810],
  [90, 90, 90],
])("turns from %i to face %i the short way", (from, to, angle) => {
  expect(nearestAngle(from, to)).toBe(angle);
});
