import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import type { Session } from "../play/session";
import { nameOf, playerOf } from "./names";
import type { Company, Line } from "./types";

const LONGEST_LINE = 500;
/** A line after a longer silence is dated. */
const SILENCE_SECONDS = 1800;

interface Props {
  session: Session;
  company: Company;
  lines: Line[];
}

export function Chat({ session, company, lines }: Props) {
  const words = useWords();
  const scroller = useRef<HTMLDivElement>(null);
  const [text, setText] = useState("");
  const unheard = useRef("");
  const { notices } = session.state;
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, Number.MAX_SAFE_INTEGER);
    unheard.current = "";
  }, [lines.at(-1)]);
  // A line that the server refuses, as on a full disk, comes back to be sent again.
  useLayoutEffect(() => {
    if (notices.length) setText((typed) => typed || unheard.current);
  }, [notices]);

  function send(event: Event) {
    event.preventDefault();
    if (!text.trim() || !session.tell({ type: "say", text: text.replace(/\s/g, " ") })) return;
    unheard.current = text;
    setText("");
  }

  return (
    <div class="chat">
      {lines.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <div ref={scroller} role="log" aria-label={words.say("online-chat")} tabIndex={0}>
          {lines.map((line, index) => (
            <Said
              key={`${line.time} ${line.by}`}
              line={line}
              seat={company[line.by].seat}
              since={lines[index - 1]?.time ?? Date.now() / 1000}
            />
          ))}
        </div>
      )}
      {playerOf(company) && (
        <form onSubmit={send}>
          <input
            name="chat"
            autocomplete="off"
            enterKeyHint="send"
            maxLength={LONGEST_LINE}
            placeholder={words.say("online-chat-write")}
            aria-label={words.say("online-chat-write")}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
            onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
          />
          <button type="submit" class="icon-button" aria-label={words.say("online-chat-send")}>
            <Icon name="say" />
          </button>
        </form>
      )}
    </div>
  );
}

function Said({ line, seat, since }: { line: Line; seat: string; since: number }) {
  const words = useWords();
  const name = nameOf(words, line.by, line.name);
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const date = new Date(line.time * 1000).toLocaleString(words.language, style);
  return (
    <>
      {Math.abs(line.time - since) > SILENCE_SECONDS && <time>{date}</time>}
      <p data-seat={seat} title={date}>
        {line.event ? (
          <em>{words.say(`online-chat-${line.event}`, { name })}</em>
        ) : (
          <>
            <bdi class="speaker">{name}</bdi> <bdi>{line.text}</bdi>
          </>
        )}
      </p>
    </>
  );
}
