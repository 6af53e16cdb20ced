import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import type { PanelProps } from "../menu/rule-sets";
import { Check } from "../widgets/Check";
import { Switch } from "../widgets/Switch";
import { RuleLink } from "../widgets/Told";
import type { Terms } from "./view";

const NO_BIDDING = { bids: undefined, tyranid_points: undefined, column: undefined };

/** Each person writes a bid and seals it, so that the other cannot read it. */
export function Bidding({ draft, mode, terms, onChange }: PanelProps & { terms: Terms }) {
  const words = useWords();
  const bids = draft.bids as (number | null)[] | undefined;
  const people = [mode.seats.marines, mode.seats.aliens].flatMap((it, i) =>
    it === "human" ? i : [],
  );
  return (
    <>
      <h3 class="eyebrow">
        {words.say("terms-bidding")} <RuleLink rule="crusade.variant.bidding" />
      </h3>
      <div class="term">
        <Check
          name="bids"
          checked={Boolean(bids)}
          onChange={() => onChange(bids ? NO_BIDDING : { bids: [null, null] })}
        >
          {words.say("terms-bids")}
        </Check>
        <p>{words.say("terms-bids-hint")}</p>
      </div>
      {bids && (
        <>
          <label class="term-row">
            {words.say("terms-tyranid-points")}
            <input
              type="number"
              name="tyranid_points"
              min={40}
              max={2000}
              step={10}
              placeholder={String(terms.budget.aliens)}
              defaultValue={draft.tyranid_points as number | undefined}
              onChange={({ currentTarget }) =>
                currentTarget.validity.valid &&
                onChange({ tyranid_points: currentTarget.valueAsNumber || undefined })
              }
              onBlur={({ currentTarget }) => currentTarget.reportValidity()}
            />
          </label>
          <Switch
            label={words.say("terms-column")}
            choices={["skirmish", "raid", "all-out"]}
            chosen={String(draft.column ?? terms.column)}
            name={(it) => words.say(`terms-column-${it}`)}
            onChoose={(column) => onChange({ column })}
          />
          {people.map((person) => (
            <Bid
              key={person}
              label={words.say("terms-bid", { number: people.length > 1 ? person + 1 : 0 })}
              sealed={bids[person] !== null}
              onSeal={(bid) => onChange({ bids: bids.with(person, bid) })}
            />
          ))}
        </>
      )}
    </>
  );
}

function Bid({
  label,
  sealed,
  onSeal,
}: {
  label: string;
  sealed: boolean;
  onSeal: (bid: number | null) => void;
}) {
  const words = useWords();
  const [written, write] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    onSeal(sealed ? null : Number(written));
    write("");
  }
  return (
    <form class="term-row bid" data-sealed={sealed} onSubmit={submit}>
      <span>{label}</span>
      {sealed ? (
        <strong>
          <Icon name="lock" /> {words.say("terms-sealed")}
        </strong>
      ) : (
        <input
          type="number"
          aria-label={label}
          required
          min={100}
          max={10000}
          autocomplete="off"
          value={written}
          onInput={({ currentTarget }) => write(currentTarget.value)}
        />
      )}
      <button type="submit" class="button">
        {words.say(sealed ? "terms-bid-again" : "terms-seal")}
      </button>
    </form>
  );
}
