import { useMemo } from "preact/hooks";
import { RulesContext } from "../art/context";
import { useWords } from "../locale";
import { useFetched } from "../net/useFetched";
import { type Book, unitsOf } from "./books";
import { openRules } from "./drawer";
import { excerpt, matches, readEntries, search, termsOf } from "./search";
import { fetchUnits } from "./units/api";
import { UnitButtons } from "./units/Units";

const MOST_RULES = 40;
const MOST_UNITS = 6;

export function Found({ query, book }: { query: string; book: Book }) {
  const words = useWords();
  const { value: entries, excuse } = useFetched(words.language, () => readEntries(words.language));
  const { value: units } = useFetched("", fetchUnits);
  const terms = useMemo(() => termsOf(query), [query]);
  const rules = useMemo(() => search(entries ?? [], terms, book), [entries, terms, book]);
  if (!entries) return <p class="dialog-body">{words.say(excuse)}</p>;

  const fielding = unitsOf(book);
  const named = (units?.[fielding] ?? []).filter(({ unit }) =>
    matches(terms, words.under(fielding).say(`unit-${unit}`)),
  );
  const marked = (text: string) =>
    excerpt(text, terms).map(([run, matched]) => (matched ? <mark>{run}</mark> : run));
  return (
    <div key={query} class="dialog-body rules-found">
      <RulesContext.Provider value={fielding}>
        {named.length > 0 && <UnitButtons cards={named.slice(0, MOST_UNITS)} />}
      </RulesContext.Provider>
      <p class="eyebrow" role="status">
        {words.say("reference-found", { count: rules.length })}
        {rules.length > MOST_RULES && ` ${words.say("reference-best", { count: MOST_RULES })}`}
      </p>
      <ol>
        {rules.slice(0, MOST_RULES).map(({ id, book, language, chapter, title, text }) => (
          <li key={id}>
            <button type="button" data-rule={id} onClick={() => openRules(id)}>
              <strong lang={language}>{marked(title)}</strong>
              <small>
                {words.say(`ui-book-${book}`)} · <span lang={language}>{chapter}</span>
              </small>
              <span lang={language}>{marked(text)}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
