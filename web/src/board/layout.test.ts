import { expect, test } from "vitest";
import type { Board, Terrain, TerrainState } from "../view";
import { layBerths, positions } from "./berths";
import { stopsOf } from "./cursor";
import { featuresOf } from "./features";
import { cell, centre, spread } from "./geometry";
import { linksOf } from "./Levels";
import { layOut } from "./layout";
import { plan } from "./plan.fixture";

const TERRAIN: Terrain = {
  shafts: [
    { kind: "ladder", top: "1,0", bottom: "1,0,1" },
    { kind: "pit", top: "2,0,1", bottom: null },
  ],
  ducts: [["1,1", "1,2", "2,2", "3,2", "3,1"]],
  scenery: { "2,0": "crate", "3,0": "tank" },
  consoles: [{ square: "4,0,1", facing: "west" }],
  lifts: [],
  docks: [],
  airlocks: [],
};

const top = plan("@aaa", " aaa");
const BOARD: Board = {
  ...top,
  sections: [...top.sections, ["1,0,1", "2,0,1", "3,0,1"]],
  terrain: TERRAIN,
};

test("a map of one level is drawn as it is", () => {
  const layout = layOut(top, 1.6);
  expect(layout.laid(top)).toBe(top);
  expect(layout.levels).toEqual([]);
});

test.each([0.5, 2])("each square has its own place, and its name back, at aspect %d", (aspect) => {
  const { laid, named } = layOut(BOARD, aspect);
  const squares = spread(BOARD);
  expect(new Set(laid(squares)).size).toBe(squares.length);
  expect(laid(squares).every((square) => square.split(",").length === 2)).toBe(true);
  expect(named(laid(BOARD))).toEqual(BOARD);
  expect(laid({ "1,0,1": "open" })).toEqual({ [laid("1,0,1")]: "open" });
});

test("levels stand side by side on a wide screen and are stacked on a tall one", () => {
  const [wide, tall] = [layOut(BOARD, 2), layOut(BOARD, 0.5)];
  expect(cell(wide.laid("1,0,1"))).toEqual({ x: 8, y: 0 });
  expect(cell(tall.laid("1,0,1"))).toEqual({ x: 0, y: 7 });
  expect(wide.apart(centre("1,0"), centre("8,0"))).toBe(true);
  expect(wide.apart(centre("1,0"), centre("3,1"))).toBe(false);
});

test("only what has two ends gets a tag, which points to the other", () => {
  expect(
    linksOf(TERRAIN).map(({ letter, ends }) => [letter, ends.map(({ down }) => down)]),
  ).toEqual([["A", [true, false]]]);
});

test("the cursor reaches duct tiles, consoles and the level below", () => {
  const { laid, named } = layOut(BOARD, 2);
  const keys = named(stopsOf(laid(BOARD), [], new Map()).map(({ key }) => key));
  expect(keys).toEqual(expect.arrayContaining(["2,2", "4,0,1", "3,0,1"]));
});

test("every figure of a crowded entry area has its own place", () => {
  const crowd = Array.from({ length: 22 }, (_, i) => ({
    id: `genestealer-${i}`,
    square: null,
    entry: "entry-1",
  }));
  const places = positions(crowd, layBerths(layOut(BOARD, 2).laid(BOARD)));
  expect(new Set([...places.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(22);
});

test("a smashed crate leaves rubble, and a tank its wreck", () => {
  const none = {
    absent: [],
    barriers: [],
    charged: [],
    breaches: [],
    vacuum: [],
    stuck: [],
    sealed: [],
    consoles_used: [],
    lifts: [],
  };
  const things = (now: TerrainState) =>
    featuresOf(TERRAIN, now)
      .filter(([at]) => at in TERRAIN.scenery)
      .map(([, thing]) => thing);
  expect(things({ ...none, standing: ["2,0", "3,0"], rubble: [] })).toEqual(["crate", "tank"]);
  expect(things({ ...none, standing: [], rubble: ["2,0"] })).toEqual(["rubble", "tank-wrecked"]);
});
