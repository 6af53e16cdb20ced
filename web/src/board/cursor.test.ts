import { expect, it } from "vitest";
import type { Facing, Piece } from "../view";
import { layBerths, positions } from "./berths";
import { nextStop, stopsOf } from "./cursor";
import { FACINGS } from "./geometry";
import { plan } from "./plan.fixture";

const board = plan("  @    ", "aaaaa@ ", "a   a  ", "a   aaa");
const pieces = [
  { id: "marine-1", square: "1,1", entry: null },
  ...[1, 2, 3, 4, 5, 6].map((n) => ({ id: `blip-${n}`, square: null, entry: "entry-2" })),
] as Piece[];
const stops = stopsOf(board, pieces, positions(pieces, layBerths(board)));

const go = (from: string, way: Facing) =>
  nextStop(stops, stops.find(({ key }) => key === from) ?? stops[0], way);

it("steps to the next square, and names the piece on it", () => {
  expect(go("0,1", "east").spot).toEqual({ square: "1,1", piece: "marine-1" });
});

it("steps into an entry area", () => {
  expect(go("2,1", "north").spot).toEqual({ entry: "entry-1" });
});

it("jumps a wall in a straight line", () => {
  expect(go("0,3", "east").key).toBe("4,3");
});

it("stays put at the edge", () => {
  expect(go("0,3", "west").key).toBe("0,3");
});

it("reaches every square, area and waiting piece", () => {
  const reached = new Set(["0,1"]);
  for (const key of reached) for (const way of FACINGS) reached.add(go(key, way).key);
  expect(reached.size).toBe(stops.length);
});
