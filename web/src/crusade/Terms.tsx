/** What the players agree before a crusade: forces, variants, a handicap or bids. */

import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import type { PanelProps } from "../menu/rule-sets";
import { Check } from "../widgets/Check";
import { Dialog } from "../widgets/Dialog";
import { Switch } from "../widgets/Switch";
import { RuleLink } from "../widgets/Told";
import { Bidding } from "./Bidding";
import "./terms.css";
import type { Terms as Agreed, Catalogue } from "./view";

const VARIANT_RULES: Record<string, string> = {
  hulk_blips: "hulk-blips",
  hybrid_blips: "hybrid-blips",
  purestrain_blips: "purestrain-blips",
  stealers_only: "hulk-assault",
  air_vents: "hulk-assault",
  chaos: "chaos-assault",
  heroes: "big-battle",
};

export default function Terms(props: PanelProps) {
  const words = useWords();
  const { draft, preview, failure, onChange, onReset } = props;
  const [open, setOpen] = useState(false);
  const terms = (preview?.catalogue as Partial<Catalogue> | undefined)?.terms;
  if (!terms?.options.length) return null;
  const changed = Object.entries(draft).filter(
    ([name, value]) =>
      value !== undefined &&
      ["buy", "rules", "handicap_percent", "tyranid_points", "column"].every((it) => it !== name),
  );
  const problems = (preview?.review as { problems?: [] } | null)?.problems ?? [];
  return (
    <>
      <button type="button" class="button" data-variants onClick={() => setOpen(true)}>
        <Icon name="settings" /> {words.say("terms-open", { count: changed.length })}
      </button>
      <Check
        name="buy"
        checked={Boolean(draft.buy) || terms.buying}
        disabled={terms.buying && !draft.buy}
        onChange={() => onChange({ buy: draft.buy ? undefined : true })}
      >
        {words.say("terms-buy")}
      </Check>
      {open && (
        <Dialog title={words.say("terms-title")} shape="wide" onClose={() => setOpen(false)}>
          <div class="dialog-body terms">
            <Variants {...props} terms={terms} />
            <section>
              <Handicap {...props} />
              {terms.options.includes("bids") && <Bidding {...props} terms={terms} />}
            </section>
          </div>
          <div class="dialog-foot">
            <p class="warning terms-trouble" role="alert">
              {[failure ?? [], problems]
                .flat()
                .map((it) => words.tell(it))
                .join(" ")}
            </p>
            <button type="button" class="button" onClick={onReset}>
              {words.say("terms-reset")}
            </button>
            <button
              type="button"
              class="button primary"
              data-focus
              data-agree
              onClick={() => setOpen(false)}
            >
              {words.say("terms-done")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Variants({ draft, terms, onChange }: PanelProps & { terms: Agreed }) {
  const words = useWords();
  const value = (name: string) => draft[name] ?? terms.variants[name];
  return (
    <section>
      <h3 class="eyebrow">{words.say("terms-variants")}</h3>
      {terms.options.includes("floor_plans") && (
        <div class="term">
          <Switch
            label={words.say("terms-floor-plans")}
            choices={["none", "narrow", "wide"]}
            chosen={String(value("floor_plans"))}
            name={(it) => words.say(`terms-floor-plans-${it}`)}
            onChoose={(floor_plans) => onChange({ floor_plans })}
          />
        </div>
      )}
      {Object.entries(VARIANT_RULES)
        .filter(([name]) => terms.options.includes(name))
        .map(([name, rule]) => (
          <div key={name} class="term">
            <Check
              name={name}
              checked={Boolean(value(name))}
              onChange={() => onChange({ [name]: !value(name) })}
            >
              {words.say(`terms-${name.replace("_", "-")}`)}
            </Check>
            <p>
              {words.say(`terms-${name.replace("_", "-")}-hint`)}{" "}
              <RuleLink rule={`crusade.variant.${rule}`} />
            </p>
          </div>
        ))}
    </section>
  );
}

function Handicap({ draft, onChange }: PanelProps) {
  const words = useWords();
  return (
    <>
      <h3 class="eyebrow">
        {words.say("terms-handicap")} <RuleLink rule="crusade.variant.handicap" />
      </h3>
      <Switch
        label={words.say("terms-handicap-for")}
        choices={["none", "marines", "aliens"]}
        chosen={String(draft.handicap ?? "none")}
        name={(it) => words.say(it === "none" ? "terms-nobody" : `seat-${it}`)}
        onChoose={(it) =>
          onChange(
            it === "none" ? { handicap: undefined, handicap_percent: undefined } : { handicap: it },
          )
        }
      />
      {Boolean(draft.handicap) && (
        <label class="term-row">
          {words.say("terms-handicap-percent", { percent: Number(draft.handicap_percent ?? 10) })}
          <input
            type="range"
            name="handicap_percent"
            min={10}
            max={20}
            value={Number(draft.handicap_percent ?? 10)}
            onInput={({ currentTarget }) =>
              onChange({ handicap_percent: currentTarget.valueAsNumber })
            }
          />
        </label>
      )}
    </>
  );
}
