import { expect, test } from "vitest";
import { BOOKS, bookOf } from "./books";
import { readBook, toHtml } from "./reference";

const PAGE = `## Overwatch

### Jams
\`classic.overwatch.jam\`

A double jams. See \`classic.overwatch.set\` and [solo](solo.md).

## Flamer
`;

test("a rule becomes a section that its id leads to", () => {
  expect(toHtml(PAGE)).toMatch(
    /<section class="rule" id="classic.overwatch.jam"><h5>Jams<\/h5>.*<\/section><h4>Flamer/s,
  );
});

test("a mention of a rule is a button, and a link to a file is plain text", () => {
  expect(toHtml(PAGE)).toContain('data-rule="classic.overwatch.set"');
  expect(toHtml(PAGE)).not.toContain("solo.md");
});

test("a rule's id, or a book's name, leads to its book", () => {
  expect(["crusade.move.step", "skirmish", null].map(bookOf)).toEqual([
    "crusade",
    "skirmish",
    "classic",
  ]);
});

test.each(BOOKS)(
  "every rule of the %s book is a section, and no table is left raw",
  async (book) => {
    const html = await readBook(book);
    expect(html.split(`<section class="rule" id="${book}.`).length).toBe(html.split("<h5>").length);
    expect(html).not.toContain("| ---");
  },
);

test("the asterisks of reconstructed values survive, and so do the drawings", async () => {
  const html = await readBook("crusade");
  expect(html).toContain("<td>1* marine-sergeant, 3* marine, 1 heavy</td>");
  expect(html).toContain("<td>9*, 10, 11*, 12*</td>");
  expect(html).toMatch(/<pre>[^/]*####\+#######\+####/);
});
