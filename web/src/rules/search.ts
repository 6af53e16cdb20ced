/** Finds rules by their words, whatever the letter case and the accents. */

import { BOOKS, type Book } from "./books";
import { languageOf, readSource } from "./reference";

export interface Entry {
  id: string;
  book: Book;
  language: string;
  chapter: string;
  title: string;
  text: string;
}

/** Text, and whether the query matches it. */
export type Run = [text: string, matched: boolean];

const EXCERPT = 170;
const LEAD = 40;

/** Letter for letter, so that a place in the result is the same place in the text. */
const fold = (text: string) =>
  text
    .replace(/[^ -~]/g, (it) => (it === "’" ? "'" : (it.normalize("NFKD")[0] ?? it)))
    .toLowerCase();

/** Each word of the query must start a word of the text. A plural finds its singular. */
export function termsOf(query: string): RegExp[] {
  const words = fold(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  const stems = words.map((word) => (word.length > 3 ? word.replace(/s$/, "") : word));
  const telling = stems.some((it) => it.length > 1) ? stems.filter((it) => it.length > 1) : stems;
  return telling.map((stem) => new RegExp(`(?<![\\p{L}\\p{N}])${stem}[\\p{L}]*`, "gu"));
}

export const matches = (terms: RegExp[], text: string) =>
  terms.length > 0 && terms.every((term) => fold(text).search(term) >= 0);

export function entriesOf(markdown: string, book: Book, language: string): Entry[] {
  return markdown.split(/^## /m).flatMap((part) => {
    const [head = "", ...rules] = part.split(/^### /m);
    const chapter = head.split("\n")[0] ?? "";
    return rules.map((rule) => {
      const [title = "", id = "", ...body] = rule.split(/\n+/);
      const text = body
        .join(" ")
        .replace(/```.*?```|\|(?: ?:?-+:? ?\|)+/g, " ")
        .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
        .replace(/[*`\\]/g, "")
        .replace(/ *\|[ |]*| {2,}/g, " ");
      return { id: id.replaceAll("`", ""), book, language, chapter, title, text };
    });
  });
}

export async function readEntries(language: string): Promise<Entry[]> {
  const read = async (book: Book) =>
    entriesOf(await readSource(book, language), book, languageOf(book, language));
  return (await Promise.all(BOOKS.map(read))).flat();
}

/** The open book's rules come first; then titles count for most, and examples for least. */
export function search(entries: Entry[], terms: RegExp[], open: Book): Entry[] {
  const found = entries.filter((it) =>
    matches(terms, `${it.title} ${it.chapter} ${it.id} ${it.text}`),
  );
  const hits = (text: string, most: number) =>
    terms.reduce((sum, term) => sum + Math.min(most, fold(text).match(term)?.length ?? 0), 0);
  const score = ({ id, book, chapter, title, text }: Entry) =>
    (book === open ? 1000 : 0) +
    (id.includes(".example.") ? 0 : 100) +
    10 * hits(title, 1) +
    4 * hits(`${chapter} ${id}`, 1) +
    hits(text, 3);
  const scores = new Map(found.map((it) => [it, score(it)]));
  return found.sort((a, b) => Number(scores.get(b)) - Number(scores.get(a)));
}

/** A short text whole, or the part of a long one where the query first matches. */
export function excerpt(text: string, terms: RegExp[]): Run[] {
  const spans = terms
    .flatMap((term) => [...fold(text).matchAll(term)])
    .map(({ index, 0: word }) => [index, index + word.length] as const)
    .sort(([a], [b]) => a - b);
  const first = spans[0]?.[0] ?? 0;
  const start = first + LEAD < EXCERPT ? 0 : text.lastIndexOf(" ", first - LEAD) + 1;
  const gap = text.indexOf(" ", start + EXCERPT);
  const end = gap < 0 ? text.length : gap;
  const runs: Run[] = [[start ? "… " : "", false]];
  let at = start;
  for (const [from, to] of spans) {
    if (from < at || to > end) continue;
    runs.push([text.slice(at, from), false], [text.slice(from, to), true]);
    at = to;
  }
  return [...runs, [text.slice(at, end) + (gap < 0 ? "" : " …"), false]];
}
