import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { noticeOf } from "../locale/words";
import type { Notice } from "../view";
import { Told } from "../widgets/Told";

interface Props {
  review: { problems: Notice[]; warnings?: Notice[] };
  failure?: Notice;
}

/** Every reason against a draft, and every warning. */
export function Verdict({ review, failure }: Props) {
  const words = useWords();
  const problems = failure ? [failure] : review.problems;
  const lines = (kind: string, icon: string, notices: Notice[]) =>
    notices.map((notice) => (
      <p key={words.tell(notice)} data-verdict={kind}>
        <Icon name={icon} />
        <span>
          <Told notice={notice} />
        </span>
      </p>
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by the keyboard too.
    <div class="verdict" role="status" tabIndex={0}>
      {lines("problem", "warning", problems)}
      {!problems.length && lines("legal", "check", [noticeOf("builder-legal")])}
      {lines("warning", "info", review.warnings ?? [])}
    </div>
  );
}
