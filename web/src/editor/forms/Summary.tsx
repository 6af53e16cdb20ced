/** The figures that a designer watches, whichever form is open. */

import { useWords } from "../../locale";
import { RuleLink } from "../../widgets/Told";
import { useForm } from "./context";

export function Summary() {
  const words = useWords();
  const { document, figures } = useForm();
  const { points, walk, races = {} } = figures;
  const each = document.blips?.per_turn ?? 0;
  return (
    <dl class="reckoning">
      {points !== undefined && (
        <div data-figure="points">
          <dt>{words.say("editor-force")}</dt>
          <dd>{words.say("builder-points", { count: points })}</dd>
        </div>
      )}
      {walk && (
        <div data-figure="walk">
          <dt>{words.say("editor-walk")}</dt>
          <dd>
            {words.say("editor-walk-sum", { ...walk, each })}{" "}
            <RuleLink rule="modern.mission.distance" />
          </dd>
        </div>
      )}
      {Object.entries(races).map(
        ([zone, steps]) =>
          steps.length > 0 && (
            <div key={zone} data-figure="race">
              <dt>{words.say("editor-race", { zone })}</dt>
              <dd>{words.say("editor-race-steps", { steps: steps.map(String) })}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
