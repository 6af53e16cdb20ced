import { expect, test } from "vitest";
import type { Args } from "../view";
import { talesOf } from "./chronicle";

function told(...log: (string | [string, Args])[]) {
  const lines = log.map((line, index) => {
    const [kind, args = {}] = typeof line === "string" ? [line] : line;
    return { index, event: { message: `crusade-${kind}`, args, rule: null, dice: [] } };
  });
  const kinds = (events: { message: string }[]) =>
    events.map((it) => it.message.slice(8)).join(" ");
  return talesOf(lines).map(({ events, battle }) => [kinds(events), battle && kinds(battle)]);
}

test("an encounter lasts until the next, or until the assault moves on", () => {
  expect(
    told("card", "encounter", "trap", "killed", "encounter", "stranger", "reinforced", "sight"),
  ).toEqual([
    ["encounter trap killed", null],
    ["encounter stranger", null],
  ]);
});

test("the Tyranid player's own reinforcements are no part of an encounter", () => {
  expect(told("encounter", "trap", "reinforced-own")).toEqual([["encounter trap", null]]);
});

test("an ambush is announced, fought out of any tale, and then summed up", () => {
  const log = told(
    "encounter",
    ["ambush", { count: 2 }],
    "identified",
    "killed",
    "battle-over",
    "vp",
  );
  expect(log).toEqual([
    ["encounter ambush", null],
    ["battle-over vp", "ambush identified killed"],
  ]);
});

test("an artefact tried at once stays in its tale, and one tried later gets its own", () => {
  const [found, tried] = ["artefact", "identified"].map((it): [string, Args] => [
    it,
    { piece: "scout-2" },
  ]);
  expect(told("encounter", found, tried, "strategic-turn", tried, "killed")).toEqual([
    ["encounter artefact identified", null],
    ["identified killed", null],
  ]);
});
