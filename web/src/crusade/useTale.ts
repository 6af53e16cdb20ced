import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { TOLD_PROMPTS } from "./Answers";
import { type Tale, talesOf } from "./chronicle";
import { useCampaign } from "./context";

export interface Telling {
  tale: Tale;
  /** Null while it waits for an answer. */
  onDone: (() => void) | null;
}

/** The tale to show now. Those from before the page was opened count as read. */
export function useTale(fighting: boolean): Telling | null {
  const { scene, asked, replaying } = useCampaign();
  const { story, waiting } = scene;
  const { lines } = story;
  const tales = useMemo(() => talesOf(lines), [story, lines.length]);
  const [mark, setMark] = useState({ story, read: lines.length });
  // An undo or a new connection brings the whole story again.
  useLayoutEffect(() => setMark({ story, read: lines.length }), [story]);
  const asking = !fighting && TOLD_PROMPTS.includes(asked ?? "");
  const last = tales.at(-1);
  // Whoever plays on has read enough, but an answer is part of its tale.
  useLayoutEffect(() => {
    if (waiting)
      setMark({ story, read: asking && last && !last.closed ? last.index : lines.length });
  }, [waiting]);

  // A replay waits for nobody: it shows a tale for as long as that is being told.
  if (replaying) {
    return last && !last.closed && !scene.view.outcome ? { tale: last, onDone: null } : null;
  }
  if (asking) {
    const line = lines.findLast(({ event }) => event.dice.length) ?? lines.at(-1);
    const lone: Tale | undefined = line && {
      index: line.index,
      events: [line.event],
      battle: null,
      closed: false,
    };
    const tale = last && !last.closed ? last : lone;
    return tale ? { tale, onDone: null } : null;
  }
  const tale = mark.story === story && tales.find(({ index }) => index >= mark.read);
  return tale ? { tale, onDone: () => setMark({ story, read: tale.index + 1 }) } : null;
}
