import { useEffect, useState } from "preact/hooks";
import type { Notice } from "../view";
import { explain } from "./api";

interface Heard<T> {
  question?: unknown;
  answer?: T;
  failure?: Notice;
}

/**
 * The server's word on something that is being edited. The last answer stays on show until the next
 * arrives, and every question but the first waits `pause` milliseconds for a later one.
 */
export function useLatest<T>(
  question: unknown,
  ask: (signal: AbortSignal) => Promise<T>,
  pause = 0,
) {
  const [heard, setHeard] = useState<Heard<T>>({});
  useEffect(() => {
    const control = new AbortController();
    const { signal } = control;
    const hear = (news: Heard<T>) =>
      signal.aborted || setHeard(({ answer }) => ({ question, answer, ...news }));
    const put = () =>
      ask(signal).then(
        (answer) => hear({ answer }),
        (error) => hear({ failure: explain(error) }),
      );
    const timer = setTimeout(put, heard.answer ? pause : 0);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [question]);
  const { answer, failure } = heard;
  const waiting = heard.question !== question;
  return { answer, failure, waiting, current: !waiting && !failure };
}
