import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useWords } from "../locale";
import { explain } from "../net/api";
import type { Notice } from "../view";
import { attend, opened } from "./progress";
import type { Lesson } from "./syllabus";

interface Props {
  lesson: Lesson;
  /** A game under way is given up. */
  afresh?: boolean;
  class: string;
  title?: string;
  children: ComponentChildren;
}

/** The button that opens a lesson. */
export function Attend({ lesson, afresh, children, ...looks }: Props) {
  const words = useWords();
  const busy = useRef(false);
  const [problem, setProblem] = useState<Notice | null>(null);
  async function open({ detail }: MouseEvent) {
    opened.byKeyboard = detail === 0;
    if (busy.current) return;
    busy.current = true;
    setProblem(null);
    await attend(lesson, afresh).catch((error) => setProblem(explain(error)));
    busy.current = false;
  }
  return (
    <>
      <button type="button" data-lesson={lesson.name} onClick={open} {...looks}>
        {children}
      </button>
      {problem && (
        <span class="warning" role="alert">
          {words.tell(problem)}
        </span>
      )}
    </>
  );
}
