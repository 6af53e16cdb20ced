import { expect, test } from "vitest";
import type { Board, TerrainState } from "../view";
import { reduce } from "./reduce";
import { event, piece, view } from "./samples";

const before = view([piece("marine-2", "1,1"), piece("blip-1", null, { entry: "entry-1" })]);
const show = (...args: Parameters<typeof event>) => reduce(before, event(...args), before);

test("a piece that moves leaves its entry area", () => {
  const [, blip] = show("moved", { piece: "blip-1", square: "5,1" }).pieces;
  expect(blip).toMatchObject({ square: "5,1", entry: null });
  expect(before.pieces[1]?.entry).toBe("entry-1");
});

test("the C.A.T. goes with its carrier", () => {
  const cat = { id: "cat", square: "1,1", carrier: "marine-2", state: "intact" } as const;
  const carrying = { ...before, objects: [cat] };
  const after = reduce(carrying, event("moved", { piece: "marine-2", square: "2,1" }), carrying);
  expect(after.objects?.[0]?.square).toBe("2,1");
});

test("a piece appears once, whether or not it was waiting to be placed", () => {
  expect(show("appeared", { piece: "blip-1", square: "4,4" }).pieces).toHaveLength(2);
  const [, , fresh] = show("appeared", { piece: "genestealer-7", square: "4,4" }).pieces;
  expect(fresh).toMatchObject({ unit: "genestealer", square: "4,4" });
});

test("markers come and go, and leave with their piece", () => {
  const args = { piece: "marine-2", marker: "overwatch" };
  const marked = show("marked", args);
  expect(marked.pieces[0]?.markers).toEqual(["overwatch"]);
  expect(reduce(marked, event("unmarked", args), before)).toEqual(before);
  expect(reduce(marked, event("killed", args), before).pieces).toEqual([before.pieces[1]]);
});

test("fire adds up until it goes out", () => {
  const burning = show("flamed", { squares: ["1,1", "2,1"] });
  const more = reduce(burning, event("flamed", { squares: ["2,1", "3,1"] }), before);
  expect(more.flames).toEqual(["1,1", "2,1", "3,1"]);
  expect(reduce(more, event("flames-out"), before).flames).toEqual([]);
});

test("an event that changes nothing on the board gives the same view", () => {
  expect(show("shot", { piece: "marine-2", square: "3,1" })).toBe(before);
});

test("terrain changes with its own event, not with the rest of the frame", () => {
  const laid = (changes: Partial<TerrainState>) =>
    view([], { terrain: { standing: [], rubble: [], barriers: [], ...changes } as TerrainState });
  const after = laid({ rubble: ["1,1", "2,2"], barriers: ["3,3"] });
  const smashed = event("wrecked", { square: "1,1", thing: "crate" });
  expect(reduce(laid({ standing: ["1,1", "2,2"] }), smashed, after).terrain).toEqual({
    standing: ["2,2"],
    rubble: ["1,1"],
    barriers: [],
  });
});

test("a rule set's own wording is shown as its kind", () => {
  const [marine] = show("skirmish-moved", {
    piece: "marine-2",
    square: "2,1",
    facing: "south",
  }).pieces;
  expect(marine).toMatchObject({ square: "2,1", facing: "south" });
  expect(show("crusade-killed", { piece: "marine-2" }).pieces).toHaveLength(1);
});

test.each(["moved", "turned", "marked", "door", "smoke", "wrecked"])(
  "crusade-%s changes nothing without its arguments",
  (kind) => expect(show(`crusade-${kind}`, { piece: "marine-2" })).toEqual(before),
);

test("a piece takes cover, and leaves it by moving", () => {
  const covered = show("crusade-cover", { piece: "marine-2", square: "2,1", facing: "west" });
  expect(covered.pieces[0]).toMatchObject({ square: "1,1", cover: "2,1", facing: "west" });
  const out = reduce(covered, event("crusade-moved", { piece: "marine-2", square: "2,1" }), before);
  expect(out.pieces[0]).toMatchObject({ square: "2,1", cover: null });
});

test("a section is shown as soon as anything happens in it, and no sooner", () => {
  const board = (...sections: string[][]): Board => ({
    sections,
    doors: [],
    entries: [],
    zones: [],
  });
  const now = { ...before, board: board(["1,1", "2,1"]) };
  const after = { ...before, board: board(["1,1", "2,1"], ["3,1"]) };
  const at = (square: string) => reduce(now, event("appeared", { piece: "blip-9", square }), after);
  expect(at("2,1").board).toBe(now.board);
  expect(at("3,1").board).toBe(after.board);
});
