/** The options of the Space Hulk editions. */

import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Builder } from "../forces/Builder";
import { Lineup } from "../forces/Squad";
import type { Preview } from "../forces/types";
import { useWords } from "../locale";
import { Check } from "../widgets/Check";
import { HULK_MODES, isPerson, type Mode } from "./modes";
import type { PanelProps, RuleSet } from "./rule-sets";

const timeable = (mode: Mode) => isPerson(mode.seats.marines);

function Forces({ mission, draft, failure, onChange, onReset, ...props }: PanelProps) {
  const words = useWords();
  const [building, setBuilding] = useState(false);
  const preview = props.preview as Preview | undefined;
  const review = preview?.review;
  return (
    <>
      {mission.builder && (
        <button type="button" class="button" data-build onClick={() => setBuilding(true)}>
          <Icon name="people" /> {words.say("builder-open")}
        </button>
      )}
      {review && (
        <span class="variant-summary">
          {review.squads.map(({ units }, index) => (
            <Lineup key={index} units={units} squad={index + 1} />
          ))}
          {words.say("builder-points", { count: review.points })}
        </span>
      )}
      {building && preview && review && (
        <Builder
          preview={preview}
          review={review}
          draft={draft}
          failure={failure}
          onChange={(change) => onChange({ ...change })}
          onReset={onReset}
          onClose={() => setBuilding(false)}
        />
      )}
    </>
  );
}

function Timer({ mode, draft: { timer = false, novice = false }, onChange }: PanelProps) {
  const words = useWords();
  const timed = timer && timeable(mode);
  return (
    <>
      <Check
        name="timer"
        checked={timed}
        disabled={!timeable(mode)}
        onChange={() => onChange({ timer: !timer })}
      >
        {words.say("ui-timer")}
      </Check>
      {timed && (
        <Check name="novice" checked={novice} onChange={() => onChange({ novice: !novice })}>
          {words.say("ui-novice")}
        </Check>
      )}
    </>
  );
}

export const HULK: RuleSet = {
  modes: HULK_MODES,
  Toolbar: Forces,
  Footer: Timer,
  settle: ({ timer, novice = false, ...draft }, mode) =>
    timer && timeable(mode) ? { ...draft, timer, novice } : draft,
};
