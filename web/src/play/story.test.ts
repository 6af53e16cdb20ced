import { expect, test } from "vitest";
import { event } from "./samples";
import { Story, wording } from "./story";

const step = (piece: string) => event("moved", { piece, square: "1,1" });
const turn = (piece: string) => event("turned", { piece, facing: "north" });

test("one piece's steps and turns fold into a line", () => {
  const { lines } = new Story([step("blip-1"), turn("blip-1"), step("blip-1"), step("blip-2")]);
  expect(lines.map(wording)).toMatchObject([
    { message: "ui-log-walk", args: { piece: "blip-1", steps: 2, turns: 1 } },
    { message: "moved" },
  ]);
});

test("a shot breaks a walk, and a new turn is a heading", () => {
  const events = [event("turn-start"), step("blip-1"), event("shot"), step("blip-1")];
  expect(new Story(events).lines.map(({ heading }) => heading)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
