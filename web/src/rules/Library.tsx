/** The inside of the drawer: a book, its units' cards, or what a search of them all has found. */

import { useEffect, useState } from "preact/hooks";
import { RulesContext } from "../art/context";
import { useWords } from "../locale";
import { Switch } from "../widgets/Switch";
import { BookPage } from "./BookPage";
import { BOOKS, type Book, unitsOf } from "./books";
import { openRules, openUnits, type Place } from "./drawer";
import { Found } from "./Found";
import "./rules.css";
import { Units } from "./units/Units";

const TABS = ["rules", "units"] as const;

export default function Library({ place }: { place: Place }) {
  const words = useWords();
  const [query, setQuery] = useState("");
  const [searching, setSearching] = useState(false);
  // The query stays in its box, so that one click there brings the other results back.
  useEffect(() => setSearching(false), [place]);
  const { book, tab } = place;
  const books = BOOKS.filter((it) => tab === "rules" || unitsOf(it) === it);
  const open = (tab: Place["tab"], book: Book) =>
    tab === "rules" ? openRules(book) : openUnits(unitsOf(book));
  return (
    <>
      <search class="rules-finder">
        <input
          type="search"
          aria-label={words.say("reference-search")}
          placeholder={words.say("reference-search")}
          maxLength={80}
          value={query}
          onClick={() => setSearching(true)}
          onKeyDown={({ key }) => key === "Enter" && setSearching(true)}
          onInput={({ currentTarget }) => {
            setQuery(currentTarget.value);
            setSearching(true);
          }}
        />
        <Switch
          bare
          label={words.say("reference-part")}
          choices={TABS}
          chosen={tab}
          name={(choice) => words.say(`reference-${choice}`)}
          onChoose={(choice) => open(choice, book)}
        />
      </search>
      <div class="rules-books">
        <Switch
          bare
          label={words.say("ui-rules")}
          choices={books}
          chosen={book}
          name={(choice) => words.say(`ui-book-${choice}`)}
          onChoose={(choice) => open(tab, choice)}
        />
      </div>
      {searching && query.trim() ? (
        <Found query={query} book={book} />
      ) : tab === "rules" ? (
        <BookPage key={book + words.language} book={book} rule={place.rule} />
      ) : (
        <RulesContext.Provider value={book}>
          <Units rules={book} unit={place.unit} />
        </RulesContext.Provider>
      )}
    </>
  );
}
