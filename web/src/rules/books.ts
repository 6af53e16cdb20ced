/** The pages of docs/rules. A rule's id starts with the name of its book. */
export const BOOKS = ["classic", "modern", "solo", "crusade", "skirmish"] as const;

export type Book = (typeof BOOKS)[number];

export function bookOf(rule: string | null): Book {
  return BOOKS.find((book) => rule?.split(".")[0] === book) ?? "classic";
}

/** The book whose units it uses: the solo tables have none of their own. */
export const unitsOf = (book: Book): Book => (book === "solo" ? "classic" : book);
