import { expect, test } from "vitest";
import { entriesOf, excerpt, readEntries, search, termsOf } from "./search";

const find = async (query: string, language: string, book: "classic" | "crusade" = "classic") =>
  search(await readEntries(language), termsOf(query), book).map(({ id }) => id);

test("a rule is found by its title before those that only mention it", async () => {
  expect((await find("JAMS", "en"))[0]).toBe("classic.overwatch.jam");
  expect((await find("overwatch", "en", "crusade"))[0]).toMatch(/^crusade\./);
  expect(await find("classic.overwatch.jam", "en")).toContain("classic.overwatch.jam");
});

test("French is found without its accents, in the books that have it", async () => {
  const found = await find("etat d'alerte", "fr");
  expect(found[0]).toMatch(/^classic\.overwatch\./);
  expect(found.filter((id) => !/^(classic|solo)/.test(id))).toEqual([]);
  expect(await find("broodlord", "fr")).toContain("modern.broodlord.mighty-blow");
});

test("every word must be there, and signs are not a pattern", async () => {
  expect(await find("flamer zebra", "en")).toEqual([]);
  expect(await find(".*(", "en")).toEqual([]);
});

test("an excerpt is plain text around the first match", () => {
  const page = `## Doors\n\n### Shut\n\n\`classic.door.shut\`\n\n${"Far off. ".repeat(30)}A **Écrou** [turns](x.md).\n`;
  const [entry] = entriesOf(page, "classic", "en");
  const runs = excerpt(entry?.text ?? "", termsOf("ecrou"));
  expect(runs.filter(([, matched]) => matched)).toEqual([["Écrou", true]]);
  expect(runs.map(([text]) => text).join("")).toMatch(/^… [ .Faroff]{30,50}A Écrou turns\. ?$/);
});
