import { useWords } from "../locale";
import { Buy, Purse, Ware } from "./Buying";
import { useCampaign } from "./context";
import { Lineup } from "./Profile";
import { BlipToken } from "./Tokens";

const BATCH = 4;

/** The Tyranids' lists: first what each blip of the pool stands for, then draws and slaves. */
export function Breeding() {
  const words = useWords();
  const { crusade, catalogue, offer, takeAll } = useCampaign();
  const blips = crusade.hive?.blips ?? [];
  const pool = blips.filter(({ box }) => box === "pool");
  const pooled = crusade.game !== "big-battle";
  const breeding = Boolean(offer("breed"));
  const blank =
    pooled && breeding
      ? Math.max(0, (catalogue.pool ?? 0) - blips.filter(({ id }) => id.length === 1).length)
      : 0;
  const batches = [...new Set([Math.min(BATCH, blank), blank])].filter((count) => count > 1);
  const fill = (line: string, count: number) => takeAll(Array(count).fill(offer("breed", line)));
  const poolTokens = pool.map((blip) => <BlipToken key={blip.id} blip={blip} />);
  return (
    <div class="market" data-seat="aliens">
      {pooled && breeding ? (
        <div class="purse">
          <div>
            <h2 class="eyebrow">{words.say("campaign-pool")}</h2>
            <strong>{words.say("campaign-blank", { count: blank })}</strong>
          </div>
          <div class="purse-tokens">
            {poolTokens}
            {Array.from({ length: blank }, (_, index) => (
              <span key={index} class="token round blank" />
            ))}
          </div>
        </div>
      ) : (
        <Purse
          title={words.say("campaign-swarm")}
          spent={crusade.hive?.spent ?? 0}
          budget={crusade.budget.aliens ?? 0}
        >
          {blips
            .filter(({ box }) => box !== "pool")
            .map((blip) => (
              <BlipToken key={blip.id} blip={blip} />
            ))}
        </Purse>
      )}
      <ul class="wares">
        {(breeding || !pooled) &&
          catalogue.blips.map(({ id, models }) => (
            <Ware
              key={id}
              name={words.say(`unit-${id}`)}
              cost={pooled ? undefined : catalogue.blip_cost}
              units={models}
              seat="aliens"
            >
              {batches.map((count) => (
                <button
                  key={count}
                  type="button"
                  class="button"
                  data-fill={`${id} ${count}`}
                  aria-label={words.say("campaign-fill", { count })}
                  onClick={() => fill(id, count)}
                >
                  +{count}
                </button>
              ))}
              <Buy
                offer={offer("breed", id)}
                name={id}
                label={pooled ? "campaign-breed" : undefined}
              />
            </Ware>
          ))}
        {pooled && !breeding && (
          <li class="ware">
            <h3>
              {words.say("campaign-draw-name")}
              <span>{words.say("builder-price", { count: catalogue.blip_cost })}</span>
            </h3>
            <Lineup units={["blip"]} seat="aliens" />
            <div class="purse-tokens ware-pool">{poolTokens}</div>
            <div class="ware-foot">
              <Buy offer={offer("draw")} name="draw" label="campaign-draw" />
            </div>
          </li>
        )}
        {!(pooled && breeding) &&
          catalogue.slaves.map(({ id, cost, models }) => (
            <Ware
              key={id}
              name={
                words.has(`squad-${id}`)
                  ? words.say(`squad-${id}`)
                  : words.say("campaign-models", { roster: models })
              }
              cost={cost}
              units={models}
              seat="aliens"
            >
              <Buy offer={offer("enlist", id)} name={id} />
            </Ware>
          ))}
      </ul>
    </div>
  );
}
