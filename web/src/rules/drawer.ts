import { Store } from "../app/store";
import { type Book, bookOf } from "./books";

export interface Place {
  book: Book;
  tab: "rules" | "units";
  rule: string | null;
  unit: string | null;
}

/** Where the reference is open, if it is. */
export const drawer = new Store<{ place: Place | null }>({ place: null });

/** `rule` is a rule's id, or a book's name to open it at the top. */
export function openRules(rule: string | null = null): void {
  drawer.set({ place: { book: bookOf(rule), tab: "rules", rule, unit: null } });
}

/** With no unit, or one that only its mission knows, the list of them opens. */
export function openUnits(rules: string, unit: string | null = null): void {
  drawer.set({ place: { book: bookOf(rules), tab: "units", rule: null, unit } });
}
