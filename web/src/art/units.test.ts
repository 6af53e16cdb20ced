import { expect, test } from "vitest";
import ACTIONS from "../../../src/voidwreck/rules/modern/actions.py?raw";
import TABLE from "../../../src/voidwreck/rules/modern/units.toml?raw";
import { iconPath } from "./Icon";
import { ROSTER } from "./roster";
import { ARMS } from "./terminators";
import { assemble, liveryOf } from "./units";

const lines = TABLE.split("\n");
const UNITS = lines
  .slice(lines.indexOf("[unit]") + 1)
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.split(" ")[0] ?? "");
const MODELS = UNITS.filter((unit) => unit !== "blip");

test("the roster holds every unit of the rules", () => {
  expect(UNITS.length).toBeGreaterThan(50);
  expect([...ROSTER.keys()]).toEqual(UNITS);
  expect(ROSTER.get("arjac")).toEqual({
    arms: ["foehammer", "anvil-shield"],
    rank: "hero",
    chapter: "space-wolves",
  });
});

test("every model has a figure of its own, even without colour", () => {
  const outlines = MODELS.map((unit) =>
    assemble(unit, 1)
      .map(([, ...shape]) => shape)
      .join(),
  );
  const twins = MODELS.filter((_, i) => outlines.indexOf(outlines[i] ?? "") !== i);
  expect(twins).toEqual([]);
});

test("every arm that a Marine carries is drawn", () => {
  const carried = new Set([...ROSTER.values()].flatMap(({ arms }) => arms));
  expect([...carried].filter((arm) => !ARMS[arm])).toEqual(["claws", "fleshborer", "talons"]);
});

test.each(["terminator", "justicar", "lone-wolf"])(
  "four squads of %s differ in mark and colour",
  (unit) => {
    const squads = [1, 2, 3, 4];
    expect(new Set(squads.map((squad) => assemble(unit, squad).join())).size).toBe(4);
    expect(new Set(squads.map((squad) => liveryOf(unit, squad))).size).toBe(4);
  },
);

test("every action of the later editions has an icon of its own", () => {
  const kinds = [...ACTIONS.matchAll(/^class ([A-Z]\w+)/gm)].map(([, name = ""]) =>
    name.replace(/\B[A-Z]/g, "-$&").toLowerCase(),
  );
  expect(kinds).toContain("turn-and-fire");
  expect(new Set([...kinds, "chevron"].map(iconPath)).size).toBe(kinds.length + 1);
});
