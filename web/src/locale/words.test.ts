import { expect, test } from "vitest";
import { Words } from "./words";

const SOURCE = `
name-flamer = Flamer { $number }
unit-zoat = Zoat
killed = { $piece } dies at { $square }.
`;
const words = new Words("en", [SOURCE]);

test("ids in arguments become names", () => {
  expect(words.say("killed", { piece: "flamer-5", square: "1,2" })).toBe("Flamer 5 dies at 1,2.");
});

test("a unit with no message of its own still has a name", () => {
  expect(words.name("zoat-2")).toBe("Zoat 2");
  expect(words.name("mk2-servitor-12")).toBe("Mk2 servitor 12");
});

test("an unknown message shows as its id", () => {
  expect(words.say("from-a-newer-version")).toBe("from-a-newer-version");
});

test("an author's text falls back to English", () => {
  expect(new Words("fr", []).authored({ en: "<b>Hold</b>" })).toBe("<b>Hold</b>");
});

test.each([
  ["11/36", "31%"],
  ["1/1296", "1%"],
  ["1295/1296", "99%"],
  ["0", "0%"],
  ["1", "100%"],
])("the chance %s reads %s", (chance, percent) => {
  expect(words.percent(chance)).toBe(percent);
});
