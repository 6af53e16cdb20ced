import { useEffect, useRef } from "preact/hooks";
import { links } from "../app/route";
import { useStore } from "../app/store";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { IconButton } from "../widgets/IconButton";
import type { Draft } from "./drafts";
import type { Actions } from "./useActions";

const NEWS_MS = 4000;

export function Bar({ draft, title, actions }: { draft: Draft; title: string; actions: Actions }) {
  const words = useWords();
  const { document, past, future, unsaved, filed, fleeting } = useStore(draft);
  const { news } = actions;
  const latest = useRef(actions);
  latest.current = actions;

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const elsewhere = latest.current.sheet || (event.target as Element).closest("dialog");
      if (!(event.ctrlKey || event.metaKey) || event.altKey || elsewhere) return;
      const { save, print } = latest.current;
      const keys = {
        z: event.shiftKey ? draft.redo : draft.undo,
        y: draft.redo,
        s: save,
        p: print,
      };
      const act = keys[event.key.toLowerCase() as keyof typeof keys];
      if (!act) return;
      event.preventDefault();
      act();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [draft]);
  useEffect(() => {
    const timer = news && !news.bad ? setTimeout(actions.dismiss, NEWS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [news]);

  const button = (
    name: string,
    icon: string,
    act: () => void,
    style = "icon-button",
    on = true,
  ) => (
    <button
      type="button"
      class={style}
      title={words.say(`editor-${name}-hint`)}
      aria-label={words.say(`editor-${name}`)}
      aria-disabled={!on}
      data-act={name}
      onClick={act}
    >
      <Icon name={icon} />
      {style !== "icon-button" && <span>{words.say(`editor-${name}`)}</span>}
    </button>
  );
  const status = fleeting ? "fleeting" : unsaved ? "unsaved" : filed ? "saved" : "fresh";
  return (
    <header class="editor-bar">
      <a class="icon-button" href={links.editor()} aria-label={words.say("editor-title")}>
        <Icon name="back" />
      </a>
      <div class="editor-name">
        <h1>{title}</h1>
        <small data-status={status}>
          {words.say(`menu-rules-${document.rules}`)} ·{" "}
          {words.say("editor-status", { status, name: filed?.name ?? "" })}
        </small>
      </div>
      <div class="editor-acts">
        {button("undo", "undo", draft.undo, "icon-button", past.length > 0)}
        {button("redo", "redo", draft.redo, "icon-button", future.length > 0)}
        {button("export", "export", actions.export)}
        {button("print", "print", actions.print)}
        {button("save", "save", actions.save, "button")}
        {button("simulate", "summary", actions.simulate, "button")}
        {button("arrange", "people", actions.arrange)}
      </div>
      {button("play", "play", actions.play, "button primary")}
      {news && (
        <p class="editor-news" role={news.bad ? "alert" : "status"} data-bad={news.bad}>
          {words.tell(news.notice)}
          <IconButton icon="close" label={words.say("ui-close")} onClick={actions.dismiss} />
        </p>
      )}
    </header>
  );
}
