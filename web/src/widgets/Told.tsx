import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { openRules } from "../rules/drawer";
import type { Notice } from "../view";

export function RuleLink({ rule }: { rule: string | null }) {
  const words = useWords();
  if (!rule) return null;
  const label = words.say("ui-read-rule");
  return (
    <button
      type="button"
      class="rule-link"
      data-rule={rule}
      title={label}
      aria-label={label}
      onClick={() => openRules(rule)}
    >
      <Icon name="book" size="1.1em" />
    </button>
  );
}

/** A notice, followed by the link to its rule. */
export function Told({ notice }: { notice: Notice }) {
  return (
    <>
      {useWords().tell(notice)}&nbsp;
      <RuleLink rule={notice.rule} />
    </>
  );
}
