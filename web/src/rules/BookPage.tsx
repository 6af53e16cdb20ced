import { useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../locale";
import { useFetched } from "../net/useFetched";
import type { Book } from "./books";
import { openRules } from "./drawer";
import { languageOf, readBook } from "./reference";

export function BookPage({ book, rule }: { book: Book; rule: string | null }) {
  const words = useWords();
  const page = useRef<HTMLElement>(null);
  const language = languageOf(book, words.language);
  const { value: html, excuse } = useFetched(book, () => readBook(book, language));
  useLayoutEffect(() => {
    const section = rule && html ? document.getElementById(rule) : null;
    // Arrow keys must go on moving between the books, and typing must go on too.
    const busy = document.activeElement?.closest(".rules-books, .rules-finder");
    if (section || !busy) page.current?.focus();
    section?.setAttribute("aria-current", "true");
    section?.scrollIntoView();
    return () => section?.removeAttribute("aria-current");
  }, [rule, html]);

  if (html === undefined) return <p class="dialog-body">{words.say(excuse)}</p>;
  return (
    <>
      {language !== words.language && <p class="rules-note">{words.say("ui-rules-in-english")}</p>}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the clicks come from buttons inside. */}
      <article
        ref={page}
        class="dialog-body rules"
        lang={language}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        onClick={({ target }) => {
          const mentioned = (target as HTMLElement).dataset.rule;
          if (mentioned) openRules(mentioned);
        }}
        // Our own pages, fixed when the game is built.
        dangerouslySetInnerHTML={{ __html: html }}
      />
    </>
  );
}
