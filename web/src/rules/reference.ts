/** The rules reference as HTML. Loaded only when it is first opened. */

import { marked } from "marked";

const PAGES = import.meta.glob<string>("../../../docs/rules/{classic,modern,solo}.md", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A rule is a heading followed by a line that holds only its id. */
const RULE = /<h3>(.*?)<\/h3>\s*<p><code>([a-z0-9.-]+)<\/code><\/p>(.*?)(?=<h[123]>|$)/gs;

export function toHtml(markdown: string): string {
  return (
    marked
      .parse(markdown, { async: false })
      .replace(RULE, '<section class="rule" id="$2"><h3>$1</h3>$3</section>')
      // The drawer's own title is of the second level.
      .replace(/<(\/?)h([1-4])>/g, (_, slash, level) => `<${slash}h${Number(level) + 2}>`)
      // Links between files lead nowhere in the page, but mentions of a rule can.
      .replace(/<a href="(?!https?:)[^"]*">(.*?)<\/a>/g, "$1")
      .replace(/<a href=/g, '<a target="_blank" rel="noreferrer" href=')
      .replace(
        /<code>((?:classic|modern|solo)\.[a-z-]+\.[a-z0-9.-]+)<\/code>/g,
        '<button type="button" class="mention" data-rule="$1">$1</button>',
      )
  );
}

export const reference = Object.values(PAGES).map(toHtml).join("\n");
