import { expect, test } from "vitest";
import { Choices, toolOf } from "./choices";
import { KINDS } from "./hulk-kinds";
import { event, offer, piece, view } from "./samples";

const marine = piece("marine-2", "1,1");
const now = view([marine, piece("marine-3", "1,2")]);
const all = (...kinds: string[]) => kinds.map((kind) => offer(kind, { square: "2,1" }));
const there = { square: "2,1" };

test.each([
  [all("flame", "door", "walk"), "walk"],
  [all("assault", "shoot", "door"), "door"],
  [all("assault", "shoot"), "shoot"],
  [all("flame", "barrier", "frag", "storm", "burrow"), undefined],
])("a plain click takes the safest offer: %#", (offers, kind) => {
  expect(new Choices(offers, now, marine, null, KINDS).chosenAt(there)?.kind).toBe(kind);
});

test("aiming leaves only that action's marks", () => {
  const choices = new Choices(all("walk", "flame"), now, marine, "flame", KINDS);
  expect(choices.chosenAt(there)?.kind).toBe("flame");
  expect(choices.marks()).toMatchObject([{ spot: there, tone: "target" }]);
});

test("a turn is a handle on the piece, and a walk that ends facing that way is not", () => {
  const turn = offer("turn", { facing: "north" });
  const walk = offer("walk", { ...there, facing: "north", path: ["2,1"], cp: 1 });
  const choices = new Choices([walk, turn], now, marine, null, KINDS);
  expect(choices.at({ facing: "north", at: "1,1" })).toEqual([turn]);
  expect(choices.marks().map(({ tone }) => tone)).toEqual(["command", "move"]);
});

test("an offer on a piece is found from its square", () => {
  const choose = offer("choose", { piece: "marine-3" });
  expect(new Choices([choose], now, undefined, null, KINDS).chosenAt({ square: "1,2" })).toBe(
    choose,
  );
});

test("a walk that is pointed at gets a handle for each facing that it can end with", () => {
  const other = offer("walk", { ...there, facing: "north", path: ["2,1"] });
  const walk = offer("walk", { ...there, facing: "east", path: ["2,1"], facings: [other] });
  const turn = offer("turn", { facing: "north" });
  const choices = new Choices([walk, turn], now, marine, null, KINDS);
  const handles = (pointed = {}) => choices.marks(pointed).filter(({ spot }) => spot.at === "2,1");
  expect(handles()).toEqual([]);
  expect(handles(there).map(({ spot }) => spot.facing)).toEqual(["east", "north"]);
  expect(choices.chosenAt({ facing: "north", at: "2,1" })).toBe(other);
  expect(choices.chosenAt({ facing: "north", at: "1,1" })).toBe(turn);
});

test("each object that could be handed over is aimed on its own", () => {
  const handing = (other: string) =>
    offer("hand-over", { ...there, label: event("label-hand-over", { other }) });
  const [archive, loot] = [handing("archive-1"), handing("loot-2")];
  expect(new Choices([archive, loot], now, marine, toolOf(loot), KINDS).chosenAt(there)).toBe(loot);
});
