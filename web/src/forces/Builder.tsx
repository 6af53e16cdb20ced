import { useState } from "preact/hooks";
import { useWords } from "../locale";
import type { Variant } from "../protocol";
import type { Notice } from "../view";
import { Check } from "../widgets/Check";
import { Dialog } from "../widgets/Dialog";
import { Switch } from "../widgets/Switch";
import { Told } from "../widgets/Told";
import "./builder.css";
import { Ducts } from "./Ducts";
import { Recruits } from "./Recruits";
import { SavedForces } from "./SavedForces";
import { Lineup, Squad } from "./Squad";
import type { Change, Preview, Review } from "./types";
import { useNarrow } from "./useNarrow";
import { Verdict } from "./Verdict";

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
  const narrow = useNarrow();
  // With no room beside the pages, the force is a page of its own.
  const pages = narrow ? ["force", ...PAGES] : PAGES;
  const [wanted, setPage] = useState("force");
  const page = pages.includes(wanted) ? wanted : "roster";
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

  return (
    <Dialog
      title={words.say("builder-title", { title: words.authored(mission.title) })}
      shape="full"
      onClose={onClose}
    >
      <div class="dialog-body builder" data-page={page}>
        <Switch
          bare
          label={words.say("builder-page")}
          choices={pages}
          chosen={page}
          name={(it) => words.say(`builder-page-${it}`)}
          onChoose={setPage}
        />
        <section class="builder-force" aria-label={words.say("builder-force")}>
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
        </section>
        <div class="builder-pages">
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
        </div>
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
      </div>
      <div class="dialog-foot builder-foot">
        <Verdict review={review} failure={failure} />
        <strong class="builder-total" data-points={review.points}>
          {words.say("builder-points", { count: review.points })}
        </strong>
        <button type="button" class="text-button" data-reset onClick={onReset}>
          {words.say("builder-reset")}
        </button>
        <button type="button" class="button primary" data-done onClick={onClose}>
          {words.say("builder-done")}
        </button>
      </div>
    </Dialog>
  );
}
