import { useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import type { Notice } from "../view";
import { RuleLink } from "../widgets/Told";
import { Trouble } from "../widgets/Trouble";
import type { Finding } from "./api";

interface Props {
  findings: Finding[];
  failure?: Notice;
  /** The server has answered. */
  known: boolean;
  /** The list starts folded, to leave the map some room. */
  narrow: boolean;
  onVisit: (finding: Finding) => void;
}

export function Findings({ findings, failure, known, narrow, onVisit }: Props) {
  const words = useWords();
  const answered = useRef(false);
  answered.current ||= known;
  const count = findings.filter(({ mild }) => !mild).length;
  if (failure) return <Trouble notice={failure} />;
  if (!answered.current) return null;
  const verdict = (
    <span class="findings-verdict" role="status" data-problems={count}>
      <Icon name={count ? "warning" : "check"} /> {words.say("editor-problems", { count })}
    </span>
  );
  if (!findings.length) return verdict;
  return (
    <details class="findings" open={!narrow}>
      <summary>{verdict}</summary>
      <ul>
        {findings.map((finding, index) => (
          <li key={index} data-finding={finding.message} data-mild={finding.mild}>
            <button type="button" onClick={() => onVisit(finding)}>
              {words.tell(finding)}
            </button>
            <RuleLink rule={finding.rule} />
          </li>
        ))}
      </ul>
    </details>
  );
}
