import { expect, it } from "vitest";
import { BERTH_SCALE, layBerths } from "./berths";
import { centre, distance, floorOf, SIDE, squareAt } from "./geometry";
import { plan } from "./plan.fixture";

it.each([
  ["a crossroads", plan("  @  ", "  a  ", "@aaa@", "  a  ")],
  ["neighbouring dead ends", plan("@ @ @", "a a a", "aaaaa")],
  ["a courtyard", plan("aaaaaaa", "a  @  a", "a     a", "a     a", "aaaaaaa")],
])("six pieces wait in each area of %s, off the floor and apart", (_, board) => {
  const places = [...layBerths(board).values()].flat();
  expect(places).toHaveLength(6 * board.entries.length);
  const all = [...places, ...board.entries.map(({ area }) => centre(area))];
  for (const place of places) {
    expect(floorOf(board).has(squareAt(place))).toBe(false);
    expect(all.filter((other) => distance(place, other) < 0.9 * BERTH_SCALE * SIDE)).toEqual([
      place,
    ]);
  }
});
