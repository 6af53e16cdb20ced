import { useWords } from "../locale";
import { Buy, Purse, Ware } from "./Buying";
import { useCampaign } from "./context";
import { Lineup } from "./Profile";
import { BlipToken, listed } from "./Tokens";

/** The Tyranids' lists: first what each blip of the pool stands for, then draws and slaves. */
export function Breeding() {
  const words = useWords();
  const { scene, session, crusade, catalogue, offer } = useCampaign();
  const blips = crusade.hive?.blips ?? [];
  const pool = blips.filter(({ box }) => box === "pool");
  const pooled = crusade.game !== "big-battle";
  const breeding = Boolean(offer("breed"));
  const blank =
    pooled && breeding
      ? Math.max(0, (catalogue.pool ?? 0) - blips.filter(({ id }) => id.length === 1).length)
      : 0;
  const fill = (line: string) =>
    scene.ready && session.decide({ type: "act", actions: Array(blank).fill(`breed ${line}`) });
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
              name={listed(words, "unit", id)}
              cost={pooled ? undefined : catalogue.blip_cost}
              units={models}
              seat="aliens"
            >
              {blank > 1 && (
                <button type="button" class="text-button" data-fill={id} onClick={() => fill(id)}>
                  {words.say("campaign-fill", { count: blank })}
                </button>
              )}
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
              <span>{words.say("campaign-points", { count: catalogue.blip_cost })}</span>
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
