import { useWords } from "../locale";
import type { Notice } from "../view";

/** What has gone wrong, if anything has. */
export function Trouble({ notice }: { notice: Notice | null | undefined }) {
  const words = useWords();
  if (!notice) return null;
  return (
    <p class="warning" role="alert">
      {words.tell(notice)}
    </p>
  );
}
