import { describe, expect, it } from "vitest";
import { piece, view } from "../play/samples";
import type { Board, Facing, Piece, Square } from "../view";
import { positions } from "./berths";
import { stopsOf } from "./cursor";
import { frontierOf } from "./Frontier";
import { centre, distance, floorOf, SIDE } from "./geometry";
import { cornersOf, landingsOf, signOf } from "./landings";
import { contacts } from "./Outposts";
import { plan } from "./plan.fixture";
import { turnRows } from "./TilePicture";

const DOORS = ["84,50", "92,50", "80,55", "96,55", "84,60", "92,60"];

/** One section at 80,50, of which only the doors matter. */
function section(exits: Square[], facing: Facing, corners = ["80,50"]): Board {
  const tiles = corners.map((corner, i) => ({ number: i + 1, corner, width: 17, height: 11 }));
  const landings = [{ id: "landing-1", seat: "marines", exits, facing }];
  const hive = { kit: "sections" as const, tiles, portals: [], mouths: [], landings };
  return { sections: [DOORS], doors: DOORS, entries: [], zones: [], hive };
}

const company = (count: number): Piece[] =>
  Array.from({ length: count }, (_, i) =>
    piece(`scout-${i}`, null, { entry: "landing-1", squad: 1 + Math.floor(i / 5) }),
  );
const placesOf = (board: Board, pieces: Piece[]) => positions(pieces, new Map(), landingsOf(board));

describe("a landing", () => {
  it.each<[Facing, Square[], (x: number, y: number) => boolean]>([
    ["north", ["84,60", "92,60"], (x, y) => y > 61 && x > 81 && x < 96],
    ["south", ["84,50", "92,50"], (x, y) => y < 50 && x > 81 && x < 96],
    ["east", ["80,55"], (x, y) => x < 80 && y > 51 && y < 60],
    ["west", ["96,55"], (x, y) => x > 97 && y > 51 && y < 60],
  ])("facing %s holds 45 pieces apart, beside its own tile", (facing, exits, beside) => {
    const board = section(exits, facing);
    const [landing] = landingsOf(board);
    const places = [...placesOf(board, company(45)).values()];
    expect(places).toHaveLength(45);
    for (const { x, y } of [...places, ...cornersOf(landing)]) {
      expect(beside(x / SIDE, y / SIDE)).toBe(true);
    }
    for (const place of places) {
      expect(place.scale).toBeGreaterThan(0.65);
      expect(places.filter((it) => distance(it, place) < place.scale * SIDE)).toEqual([place]);
      expect(distance(place, signOf(landing))).toBeGreaterThan(80);
    }
  });

  it("keeps the others still when one of a squad steps out", () => {
    const board = section(["84,60", "92,60"], "north");
    const before = placesOf(board, company(10));
    const after = placesOf(board, company(10).with(0, piece("scout-0", "84,60", { squad: 1 })));
    for (const { id } of company(10).slice(1)) expect(after.get(id)).toEqual(before.get(id));
  });
});

describe("on the floor", () => {
  const board = plan("aaa", "aaa");
  const spots = (pieces: Piece[]) =>
    stopsOf(board, pieces, placesOf(board, pieces)).map(({ spot }) => spot);

  it("a piece in cover stands on the line, and leaves both squares to be picked", () => {
    const pieces = [piece("scout-1", "0,0", { cover: "1,0" })];
    expect(placesOf(board, pieces).get("scout-1")).toMatchObject({ x: 100, y: 50 });
    expect(spots(pieces)).toEqual(
      expect.arrayContaining([
        { square: "0,0" },
        { square: "1,0" },
        { square: "0,0", piece: "scout-1" },
      ]),
    );
  });

  it("two on one square stand apart within it, and each can be picked", () => {
    const pieces = [piece("scout-1", "1,1"), piece("scout-2", "1,1")];
    const [a, b] = [...placesOf(board, pieces).values()];
    expect(distance(a, b)).toBeGreaterThan(a.scale * SIDE);
    expect(distance(a, centre("1,1"))).toBeLessThan(SIDE / 2);
    expect(spots(pieces).flatMap((it) => it.piece ?? [])).toEqual(["scout-1", "scout-2"]);
  });

  it("a marked cover line is a stop for the keyboard", () => {
    const spot = { edge: ["0,0", "0,1"] as [Square, Square] };
    const stops = stopsOf(board, [], new Map(), [{ spot, tone: "use" }]);
    expect(stops.find((it) => it.spot === spot)).toMatchObject({ x: 50, y: 100 });
  });
});

it("the unknown lies behind every door but the landing's and those between sections", () => {
  const board = section(["84,60", "92,60"], "north", ["80,50", "96,50"]);
  board.sections.push(["97,55"]);
  expect(Object.fromEntries(frontierOf(board))).toEqual({
    "84,50": "north",
    "92,50": "north",
    "80,55": "west",
  });
});

it("links engaged foes, but not rivals, nor round a corner", () => {
  const engaged = (id: string, square: Square, seat: string) =>
    piece(id, square, { seat, markers: ["engaged"] });
  const pieces = [
    engaged("marine-1", "1,1", "red"),
    engaged("marine-2", "1,2", "blue"),
    engaged("ork-3", "2,2", "enemy"),
    engaged("ork-4", "0,0", "enemy"),
  ];
  expect(contacts(view(pieces), floorOf(plan("a a", "aaa", "aaa")))).toEqual([
    ["1,1", "2,2"],
    ["1,2", "2,2"],
  ]);
});

it("turns a tile clockwise", () => {
  expect(turnRows(["+..", "##P"], 1)).toEqual(["#+", "#.", "P."]);
  expect(turnRows(["+..", "##P"], 2)).toEqual(["P##", "..+"]);
});
