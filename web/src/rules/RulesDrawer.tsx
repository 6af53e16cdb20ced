import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Store, useStore } from "../app/store";
import { useWords } from "../locale";
import { Dialog } from "../widgets/Dialog";
import { Switch } from "../widgets/Switch";
import { BOOKS, type Book, bookOf } from "./books";
import "./rules.css";

const drawer = new Store<{ open: boolean; rule: string | null }>({ open: false, rule: null });

/** `rule` is a rule's id, or a book's name to open it at the top. */
export function openRules(rule: string | null = null): void {
  drawer.set({ open: true, rule });
}

export function RulesDrawer() {
  const words = useWords();
  const { open, rule } = useStore(drawer);
  if (!open) return null;
  const book = bookOf(rule);
  return (
    <Dialog
      title={words.say("ui-rules")}
      shape="drawer"
      onClose={() => drawer.set({ open: false })}
    >
      {words.language !== "en" && <p class="rules-note">{words.say("ui-rules-in-english")}</p>}
      <div class="rules-books">
        <Switch
          bare
          label={words.say("ui-rules")}
          choices={BOOKS}
          chosen={book}
          name={(choice) => words.say(`ui-book-${choice}`)}
          onChoose={openRules}
        />
      </div>
      <Reference key={book} book={book} rule={rule} />
    </Dialog>
  );
}

function Reference({ book, rule }: { book: Book; rule: string | null }) {
  const words = useWords();
  const page = useRef<HTMLElement>(null);
  const [html, setHtml] = useState<string | null>(null);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    import("./reference")
      .then(({ readBook }) => readBook(book))
      .then(setHtml, () => setFailed(true));
  }, [book]);
  useLayoutEffect(() => {
    const section = rule && html ? document.getElementById(rule) : null;
    // Arrow keys must go on moving between the books.
    if (section || !document.activeElement?.closest(".rules-books")) page.current?.focus();
    section?.setAttribute("aria-current", "true");
    section?.scrollIntoView();
    return () => section?.removeAttribute("aria-current");
  }, [rule, html]);

  if (html === null) {
    return <p class="dialog-body">{words.say(failed ? "ui-unreachable" : "ui-loading")}</p>;
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the clicks come from buttons inside.
    <article
      ref={page}
      class="dialog-body rules"
      lang="en"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      onClick={({ target }) => {
        const mentioned = (target as HTMLElement).dataset.rule;
        if (mentioned) openRules(mentioned);
      }}
      // Our own pages, fixed when the game is built.
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
