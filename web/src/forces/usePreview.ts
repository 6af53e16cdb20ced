import { useMemo } from "preact/hooks";
import { previewMission } from "../net/api";
import { useLatest } from "../net/useLatest";
import type { Variant } from "../protocol";
import type { Review } from "./types";

/** The mission as a draft of its options would make it. */
export function usePreview(mission: string, draft: Variant, ask = previewMission<Review>) {
  const question = useMemo(() => ({ mission, draft }), [mission, draft]);
  const { answer, failure, current } = useLatest(question, () => ask(mission, draft));
  return { preview: answer, failure, current };
}
