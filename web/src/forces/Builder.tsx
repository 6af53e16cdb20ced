import { useState } from "preact/hooks";
import { useWords } from "../locale";
import type { Variant } from "../protocol";
import type { Notice } from "../view";
import { Check } from "../widgets/Check";
import { Switch } from "../widgets/Switch";
import { Told } from "../widgets/Told";
import { Ducts } from "./Ducts";
import { Recruits } from "./Recruits";
import { SavedForces } from "./SavedForces";
import { Lineup, Squad } from "./Squad";
import type { Change, Preview, Review } from "./types";
import { usePages, Workshop } from "./Workshop";

const PAGES = ["roster", "ducts", "saved"];
const ALIENS = ["mission", "table", "grey-knights"];

interface Props {
  preview: Preview;
  review: Review;
  draft: Variant;
  failure?: Notice;
  onChange: Change;
  onReset: () => void;
  onClose: () => void;
}

export function Builder({ preview, review, draft, failure, onChange, onReset, onClose }: Props) {
  const words = useWords();
  const paging = usePages(PAGES, "roster");
  const { page, narrow } = paging;
  const [chosen, setChosen] = useState(0);
  const { mission } = preview;
  const { roster } = review;
  // The draft is ahead of the review, so that quick clicks all count.
  const unitsOf = (index: number) => draft.forces?.[index] ?? review.squads[index]?.units ?? [];
  const units = unitsOf(chosen);
  const swap = (force: string[]) =>
    onChange({
      forces: review.squads.map((_, i) => (i === chosen ? force : (draft.forces?.[i] ?? null))),
    });
  const knights = !!draft.grey_knights;

  const force = (
    <>
      {review.squads.map((squad, index) => (
        <Squad
          key={index}
          number={index + 1}
          squad={{ ...squad, units: unitsOf(index) }}
          roster={roster}
          open={index === chosen}
          onOpen={() => setChosen(index)}
          onSwap={swap}
        />
      ))}
      <div>
        <Check
          name="grey-knights"
          checked={knights}
          onChange={() =>
            onChange(knights ? { grey_knights: false } : { grey_knights: true, forces: [] })
          }
        >
          {words.say("builder-grey-knights")}
        </Check>
        <Check
          name="grenades"
          checked={!!draft.grenades}
          onChange={() => onChange({ grenades: !draft.grenades })}
        >
          {words.say("builder-grenades")}
        </Check>
      </div>
    </>
  );
  const answer = (
    <div class="answer">
      <Switch
        label={words.say("builder-answer")}
        choices={ALIENS}
        chosen={draft.aliens ?? review.aliens}
        name={(choice) => words.say(`builder-aliens-${choice}`)}
        onChoose={(aliens) => onChange({ aliens })}
      />
      <ul>
        {review.answer.map((line) => (
          <li key={line.message}>
            <Told notice={line} />
          </li>
        ))}
      </ul>
    </div>
  );
  return (
    <Workshop
      {...{ paging, force, review, failure, onReset, onClose }}
      title={words.say("builder-title", { title: words.authored(mission.title) })}
      below={answer}
      total={{ points: review.points, text: words.say("builder-points", { count: review.points }) }}
    >
      {page === "roster" && (
        <Recruits
          key={knights}
          opensAt={knights ? "grey-knights" : undefined}
          roster={roster}
          squad={chosen + 1}
          units={units}
          onAdd={(unit) => swap([...units, unit])}
        />
      )}
      {page === "ducts" && (
        <Ducts
          board={mission.board}
          review={review}
          narrow={narrow}
          added={draft.ducts ?? []}
          onChange={(ducts) => onChange({ ducts })}
        />
      )}
      {page === "saved" && (
        <SavedForces
          rules={mission.rules}
          kind="squad"
          payload={units}
          squad={chosen + 1}
          picture={(saved) => <Lineup units={saved} squad={chosen + 1} />}
          onLoad={swap}
        />
      )}
    </Workshop>
  );
}
