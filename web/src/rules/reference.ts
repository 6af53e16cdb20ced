/** The rules reference as HTML. A book is fetched only when it is first opened. */

import { marked } from "marked";
import { BOOKS, type Book } from "./books";

const PAGES = import.meta.glob<string>("../../../docs/rules/**/*.md", {
  query: "?raw",
  import: "default",
});

const MENTION = new RegExp(`<code>((?:${BOOKS.join("|")})\\.[a-z-]+\\.[a-z0-9.-]+)</code>`, "g");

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
      .replace(MENTION, '<button type="button" class="mention" data-rule="$1">$1</button>')
      // What is wider than the drawer scrolls by itself, from the keyboard too.
      .replace(/<(table|pre)>.*?<\/\1>/gs, '<div class="rules-wide" tabindex="0">$&</div>')
  );
}

const pageOf = (book: Book, language: string) =>
  PAGES[`../../../docs/rules/${language === "en" ? "" : `${language}/`}${book}.md`];

/** English, for a book that has not been translated. */
export const languageOf = (book: Book, wanted: string) => (pageOf(book, wanted) ? wanted : "en");

export async function readSource(book: Book, language: string): Promise<string> {
  const load = pageOf(book, languageOf(book, language));
  if (!load) throw new Error(`No rules reference for ${book}`);
  return load();
}

export const readBook = async (book: Book, language = "en") =>
  toHtml(await readSource(book, language));
