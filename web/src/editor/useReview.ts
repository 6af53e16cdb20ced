import { useEffect, useMemo, useState } from "preact/hooks";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import { explain } from "../net/api";
import type { Notice } from "../view";
import { type Finding, type Review, reviewDraft } from "./api";
import type { MissionDocument } from "./document";

/** Long enough for a drag or a word to end. */
const PAUSE_MS = 150;

interface Answer {
  review?: Review;
  failure?: Notice;
  document?: MissionDocument;
}

/** The checker speaks of a file's keys and symbols, and the editor of its own labels and tools. */
function reworded(words: Words, finding: Finding): Finding {
  const args = { ...finding.args };
  for (const name of ["key", "needed"]) {
    const label = [`editor-key-${args[name]}`, `editor-goal-${args[name]}`].find((it) =>
      words.has(it),
    );
    if (label) args[name] = words.say(label);
  }
  const own = `editor-${finding.message}`;
  return words.has(own)
    ? { ...finding, message: own, args: { ...args, raw: finding.args.key ?? "" } }
    : { ...finding, args };
}

/** The server's word on a draft. The last one stays on show until the next arrives. */
export function useReview(document: MissionDocument) {
  const words = useWords();
  const [answer, setAnswer] = useState<Answer>({});
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      reviewDraft(document).then(
        (review) => wanted && setAnswer({ review, document }),
        (error) => wanted && setAnswer(({ review }) => ({ review, failure: explain(error) })),
      );
    const timer = setTimeout(ask, answer.review ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [document]);
  const { review, failure } = answer;
  const findings = useMemo(
    () => review?.findings.map((it) => reworded(words, it)) ?? [],
    [review, words],
  );
  return { findings, failure, figures: review?.figures, current: answer.document === document };
}
