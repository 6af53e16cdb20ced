import { useEffect, useState } from "preact/hooks";
import { explain, previewMission } from "../net/api";
import type { Variant } from "../protocol";
import type { Notice } from "../view";
import type { Preview, Review } from "./types";

interface Answer {
  preview?: Preview;
  failure?: Notice;
  /** The draft that it answers. */
  draft?: Variant;
}

/** The server's word on a draft. The last one stays on show until the next arrives. */
export function usePreview(mission: string, draft: Variant, ask = previewMission<Review>) {
  const [answer, setAnswer] = useState<Answer>({});
  useEffect(() => {
    let wanted = true;
    ask(mission, draft).then(
      (preview) => wanted && setAnswer({ preview, draft }),
      (error) => wanted && setAnswer(({ preview }) => ({ preview, failure: explain(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [mission, draft]);
  return { ...answer, current: answer.draft === draft };
}
