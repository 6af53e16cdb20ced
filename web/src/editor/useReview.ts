import { useMemo } from "preact/hooks";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import { useLatest } from "../net/useLatest";
import { type Finding, reviewDraft } from "./api";
import type { MissionDocument } from "./document";

/** Long enough for a drag or a word to end. */
const PAUSE_MS = 150;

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

/** A draft's problems and figures. */
export function useReview(document: MissionDocument) {
  const words = useWords();
  const {
    answer: review,
    failure,
    current,
  } = useLatest(document, () => reviewDraft(document), PAUSE_MS);
  const findings = useMemo(
    () => review?.findings.map((it) => reworded(words, it)) ?? [],
    [review, words],
  );
  return { findings, failure, figures: review?.figures, current };
}
