import { expect, test } from "vitest";
import { toHtml } from "./reference";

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
