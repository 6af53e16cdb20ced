/** What the players agree before a skirmish, and the way in to the builders. */

import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import type { PanelProps } from "../menu/rule-sets";
import { Check } from "../widgets/Check";
import { Confirm } from "../widgets/Confirm";
import { Builder } from "./Builder";
import { Lineup } from "./Lineup";
import "./terms.css";
import type { Catalogue, Review, SkirmishOptions } from "./view";

const BUDGET_STEP = 50;
const JOKERS = [0, 4, 5, 6];

type Props = Omit<PanelProps, "mission" | "onReset">;

export default function Terms({ preview, failure, onChange, ...props }: Props) {
  const words = useWords();
  const [building, setBuilding] = useState<string | null>(null);
  const [knocking, setKnocking] = useState<string | null>(null);
  const review = preview?.review as Review | undefined;
  if (!preview || !review) return <div class="skirmish-terms" />;
  const catalogue = preview.catalogue as unknown as Catalogue;
  const draft = props.draft as SkirmishOptions;
  const { least, most } = catalogue.budgets;
  const steps = { length: (most - least) / BUDGET_STEP + 1 };
  const budgets = new Set([...Array.from(steps, (_, i) => least + i * BUDGET_STEP), review.budget]);
  const events = draft.events ?? review.events;
  const drawn = review.faction === "random";
  const leaders = review.roster.filter((it, i) => review.roster[i - 1]?.value !== it.value);

  // On one screen, neither player may see what the other has built before the game starts.
  const isSealed = (seat: string) => props.mode.id === "shared" && !review.teams[seat]?.ready;

  function choice<T extends string | number>(
    name: "budget" | "faction" | "objective" | "joker",
    choices: T[],
    label: (choice: T) => string,
  ) {
    // A roster is written for one faction.
    const stale = name === "faction" && { roster: undefined };
    return (
      <label>
        <span class="eyebrow">{words.say(`skirmish-terms-${name}`)}</span>
        <select
          name={name}
          value={draft[name] ?? review?.[name]}
          onChange={(it) => onChange({ [name]: choices[it.currentTarget.selectedIndex], ...stale })}
        >
          {choices.map((it) => (
            <option key={it} value={it}>
              {label(it)}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <div class="skirmish-terms">
      <div class="skirmish-choices">
        {choice(
          "budget",
          [...budgets].sort((a, b) => a - b),
          String,
        )}
        {choice("faction", [...catalogue.factions, "random"], (it) =>
          words.say(`skirmish-faction-${it}`),
        )}
        {choice("objective", [...catalogue.objectives, "random"], (it) =>
          words.say(`skirmish-objective-${it}`),
        )}
        {choice("joker", JOKERS, (value) => words.say("skirmish-terms-joker-value", { value }))}
        <Check name="events" checked={events} onChange={() => onChange({ events: !events })}>
          {words.say("skirmish-terms-events")}
        </Check>
      </div>
      {Object.entries(review.teams).map(([seat, { ready, models, points }]) =>
        props.mode.seats[seat] === "guest" ? (
          <button key={seat} type="button" data-seat={seat} disabled>
            <strong>{words.say(`seat-${seat}`)}</strong>
            <small>{words.say("online-team-theirs")}</small>
          </button>
        ) : (
          <button
            key={seat}
            type="button"
            data-build={seat}
            data-seat={seat}
            data-sealed={isSealed(seat)}
            onClick={() => (isSealed(seat) ? setKnocking : setBuilding)(seat)}
          >
            <strong>
              {words.say(`seat-${seat}`)} <Icon name="settings" size="1em" />
            </strong>
            {isSealed(seat) ? (
              <small>
                <Icon name="lock" size="1em" /> {words.say("skirmish-build-sealed")}
              </small>
            ) : (
              <>
                <small>
                  {words.say(ready ? `skirmish-team-${ready}` : "skirmish-build-own")} ·{" "}
                  {words.say("builder-price", { count: points })}
                </small>
                <Lineup models={models} seat={seat} catalogue={catalogue} size={28} />
              </>
            )}
          </button>
        ),
      )}
      <button
        type="button"
        data-build="enemy"
        data-seat="enemy"
        aria-disabled={drawn}
        onClick={() => !drawn && setBuilding("enemy")}
      >
        <strong>
          {words.say("skirmish-build-roster")} <Icon name="settings" size="1em" />
        </strong>
        <small>
          {words.say(`skirmish-build-${drawn ? "random" : review.ready_roster ? "ready" : "own"}`)}
        </small>
        <Lineup
          models={leaders.flatMap(({ models }) => models.slice(0, 1))}
          seat="enemy"
          catalogue={catalogue}
          size={28}
        />
      </button>
      {knocking && (
        <Confirm
          action={words.say("skirmish-build-unseal")}
          onYes={() => {
            setBuilding(knocking);
            setKnocking(null);
          }}
          onNo={() => setKnocking(null)}
        >
          {words.say("skirmish-build-unseal-warning", { seat: knocking })}
        </Confirm>
      )}
      {building && (
        <Builder
          seat={building}
          draft={draft}
          review={review}
          catalogue={catalogue}
          failure={failure}
          onChange={(change) => onChange({ ...change })}
          onClose={() => setBuilding(null)}
        />
      )}
    </div>
  );
}
