import { expect, test } from "vitest";
import ENGLISH from "../../../src/voidwreck/locales/en/tutorial.ftl?raw";
import { Words } from "../locale/words";
import { SCRIPTS } from "./scripts";
import { LESSONS } from "./syllabus";

const BOOKS = import.meta.glob<string>("../../../docs/rules/*.md", {
  query: "?raw",
  import: "default",
  eager: true,
});
const MISSIONS = Object.keys(import.meta.glob("../../../src/voidwreck/missions/*/*.toml"));
const hasMission = (id: string) => MISSIONS.some((path) => path.endsWith(`/${id}.toml`));

const words = new Words("en", [ENGLISH]);
const books = Object.values(BOOKS).join("\n");

test.each(LESSONS)("$name has its mission, its words and real rules to link to", (lesson) => {
  const { name, rules, leadsTo } = lesson;
  const steps = SCRIPTS[name] ?? [];
  const messages = [
    `lesson-${name}`,
    `lesson-${name}-learnt`,
    ...steps.map(({ id }) => `coach-${id}`),
  ];
  expect(steps.length).toBeGreaterThan(3);
  expect(messages.filter((id) => !words.has(id))).toEqual([]);
  expect(steps.filter(({ rule }) => rule && !books.includes(`\n\`${rule}\`\n`))).toEqual([]);
  expect(hasMission(`lessons/${name}`)).toBe(true);
  if (leadsTo) expect(hasMission(`${rules}/${leadsTo}`)).toBe(true);
});
