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

test("a shot breaks a walk", () => {
  expect(new Story([step("blip-1"), event("shot"), step("blip-1")]).lines).toHaveLength(3);
});

test("command points spent on the way are added up", () => {
  const paid = event("command-spent", { piece: "marine-2", count: 1 });
  const { lines } = new Story([step("marine-2"), paid, step("marine-2"), paid, turn("marine-2")]);
  expect(lines).toMatchObject([{ index: 0, steps: 2, turns: 1, cp: 2 }]);
});

test("a rule set's own steps fold too, but not a teleport", () => {
  const moved = (cause: string) =>
    event("crusade-moved", { piece: "blip-1", square: "1,1", cause });
  const { lines } = new Story([moved("step"), moved("step"), moved("teleport")]);
  expect(lines.map(({ steps }) => steps)).toEqual([2, 0]);
});
