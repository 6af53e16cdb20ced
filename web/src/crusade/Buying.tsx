import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import type { Offer } from "../protocol";
import { Meter } from "../widgets/Meter";
import "./buying.css";
import { useCampaign } from "./context";
import { Lineup, Profiles } from "./Profile";
import { CounterToken } from "./Tokens";
import type { Catalogue } from "./view";

/** The Marines' list. */
export function Buying() {
  const words = useWords();
  const { crusade, catalogue } = useCampaign();
  return (
    <div class="market" data-seat="marines">
      <Purse
        title={words.say("campaign-force")}
        spent={crusade.spent}
        budget={crusade.budget.marines ?? 0}
      >
        {crusade.counters.map((counter) => (
          <CounterToken key={counter.id} counter={counter} />
        ))}
      </Purse>
      <ul class="wares">
        {catalogue.squads.map((squad) => (
          <Squad key={squad.id} {...squad} />
        ))}
      </ul>
    </div>
  );
}

/** What sets a loadout apart from the others: the models that not all of them have. */
function loadoutName(words: Words, loadout: string[], loadouts: string[][]): string {
  const count = (units: string[], unit: string) => units.filter((it) => it === unit).length;
  const roster = loadout.filter((unit) => loadouts.some((other) => count(other, unit) === 0));
  return words.say(roster.length ? "campaign-models" : "campaign-standard", { roster });
}

function Squad({ id, cost, loadouts }: Catalogue["squads"][number]) {
  const words = useWords();
  const { offer } = useCampaign();
  const [chosen, choose] = useState(0);
  return (
    <Ware name={words.say(`squad-${id}`)} cost={cost} units={loadouts[chosen] ?? []}>
      {loadouts.length > 1 && (
        <select
          name={id}
          aria-label={words.say("campaign-loadout")}
          value={chosen}
          onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
        >
          {loadouts.map((loadout, index) => (
            <option key={index} value={index}>
              {loadoutName(words, loadout, loadouts)}
            </option>
          ))}
        </select>
      )}
      <Buy offer={offer("buy", id, chosen + 1)} name={id} />
    </Ware>
  );
}

export function Buy({
  offer,
  name,
  label = "campaign-buy",
}: {
  offer?: Offer;
  name: string;
  label?: string;
}) {
  const { take } = useCampaign();
  return (
    <button
      type="button"
      class="button"
      data-buy={name}
      aria-disabled={!offer}
      onClick={() => take(offer)}
    >
      <Icon name="zoom-in" size="1em" /> {useWords().say(label)}
    </button>
  );
}

interface WareProps {
  name: string;
  cost?: number;
  units: string[];
  seat?: string;
  children: ComponentChildren;
}

/** One entry of a list. */
export function Ware({ name, cost, units, seat, children }: WareProps) {
  const words = useWords();
  return (
    <li class="ware">
      <h3>
        {name} {cost !== undefined && <span>{words.say("builder-price", { count: cost })}</span>}
      </h3>
      <Lineup units={units} seat={seat} />
      <Profiles units={units} />
      <div class="ware-foot">{children}</div>
    </li>
  );
}

interface PurseProps {
  title: string;
  spent: number;
  budget: number;
  children: ComponentChildren;
}

/** The points left, and what the others have bought. */
export function Purse({ title, spent, budget, children }: PurseProps) {
  const words = useWords();
  return (
    <div class="purse" data-spent={spent}>
      <div>
        <h2 class="eyebrow">{title}</h2>
        <strong>{words.say("campaign-points-left", { count: budget - spent, budget })}</strong>
        <Meter value={spent} total={budget} />
      </div>
      <div class="purse-tokens">{children}</div>
    </div>
  );
}
