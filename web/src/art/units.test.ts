import { expect, test } from "vitest";
import CARDS from "../../../src/voidwreck/rules/crusade/encounters.toml?raw";
import CRUSADE from "../../../src/voidwreck/rules/crusade/models.toml?raw";
import GUNS from "../../../src/voidwreck/rules/crusade/weapons.toml?raw";
import ACTIONS from "../../../src/voidwreck/rules/modern/actions.py?raw";
import TABLE from "../../../src/voidwreck/rules/modern/units.toml?raw";
import ITEMS from "../../../src/voidwreck/rules/skirmish/items.toml?raw";
import SKIRMISH from "../../../src/voidwreck/rules/skirmish/units.toml?raw";
import { ORGANS } from "./cards/organs";
import { SCENES } from "./cards/scenes";
import { FIELD_ICONS } from "./field-icons";
import { iconPath } from "./Icon";
import { lookOf, type Model } from "./looks";
import { weaponOf } from "./models/armoury";
import { armsOf, KITS } from "./models/crusade";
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

const found = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, id = ""]) => id);
const tables = (text: string) => found(text, /^\[([\w-]+)\]$/gm);
const ids = (text: string) => found(text, /^id = "(.*)"/gm);

/** A figure's shapes without their colours. */
const outline = (rules: string, model: Model) =>
  lookOf(rules, model)
    .part.map(([, ...shape]) => shape)
    .join();

const twins = (names: string[], draw: (name: string) => string) => {
  const drawn = names.map(draw);
  return names.filter((_, i) => drawn.indexOf(drawn[i] ?? "") !== i);
};

test.each([
  ["crusade", ids(CRUSADE), 46],
  ["skirmish", tables(SKIRMISH), 33],
])("every %s unit has a figure of its own, even without colour", (rules, units, count) => {
  expect(units).toHaveLength(count);
  expect(twins(["custom", ...units], (unit) => outline(rules, { unit }))).toEqual([]);
});

test("a crusade model holds the weapons of its profile", () => {
  const drawings = (arms: string[]) =>
    arms.map((id) => weaponOf(id)?.id).filter((id) => id !== "combat-knife" && id !== "hellfire");
  const profiles = new Map(CRUSADE.split("[[model]]").map((text) => [ids(text)[0], text]));
  for (const [unit, { arms }] of Object.entries(KITS)) {
    const lists = found(profiles.get(unit) ?? "", /^(?:guns|blades) = (.*)/gm).join();
    expect(drawings(arms.split(" ")), unit).toEqual(drawings(found(lists, /"(.*?)"/g)));
  }
});

test("every crusade weapon is drawn", () => {
  expect(ids(GUNS)).toContain("deathspitter");
  expect(ids(GUNS).filter((id) => !weaponOf(id))).toEqual([]);
});

test("every skirmish item shows on its bearer, and only two factions’ versions look alike", () => {
  const items = tables(ITEMS).filter((id) => id !== "extra-wound");
  const bearing = (id: string) =>
    outline("skirmish", {
      unit: "captain",
      weapons: weaponOf(id) ? [id] : [],
      gear: weaponOf(id) ? [] : [id],
    });
  expect(items.length).toBeGreaterThan(50);
  expect(twins(["nothing", ...items], bearing)).toEqual(["chaos-armour", "cybork-body"]);
});

test.each(["captain", "marine", "scout", "terminator"])(
  "a red %s and a blue one differ in shape",
  (unit) => {
    expect(twins(["red", "blue"], (seat) => outline("skirmish", { unit, seat }))).toEqual([]);
  },
);

test.each(["scout", "marine", "terminator", "librarian"])(
  "a loyal, a Chaos and an enslaved %s differ in shape",
  (unit) => {
    const kinds = [{}, { chaos: true }, { seat: "aliens" }];
    expect(new Set(kinds.map((kind) => outline("crusade", { unit, ...kind }))).size).toBe(3);
  },
);

test("a custom unit is drawn from its weapons, whatever its name", () => {
  const armed = (weapon: string) => outline("crusade", { unit: "constructor", weapons: [weapon] });
  expect(twins(["lasgun", "lascannon", "club", "toString"], armed)).toEqual([]);
  expect(armsOf({ guns: ["ray", "bolter"], blades: ["fan"] })).toEqual([
    "lasgun",
    "bolter",
    "sword",
  ]);
});

test("the same id is drawn by its rule set", () => {
  expect(lookOf("classic", { unit: "marine", squad: 1 }).part).toEqual(assemble("marine", 1));
  expect(outline("crusade", { unit: "marine" })).not.toBe(outline("classic", { unit: "marine" }));
});

test("every card has a picture, and every objective a marker", () => {
  const cards = found(CARDS, /id = "(.*?)", kind/g);
  const objectives = found(CARDS, /id = "(.*?)", kind = "(?:primary|secondary)"/g);
  expect(Object.keys(SCENES).sort()).toEqual(cards.sort());
  expect(Object.keys(ORGANS).sort()).toEqual(objectives.sort());
});

test("no two of the new icons are alike", () => {
  expect(twins(["chevron", ...Object.keys(FIELD_ICONS)], iconPath)).toEqual([]);
});
