import { useWords } from "../locale";
import { OfferButton } from "./Bar";
import { HandContext, useNewHand } from "./carry";
import { termsOf, useCampaign } from "./context";
import { HiddenMap } from "./HiddenMap";
import { BlipToken, CounterToken } from "./Tokens";

const ASKED_HERE = ["unveil", "summon", "retire", "relieve"];

/** What a battle asks of the campaign, over the board: the hidden map, the network, the reserves. */
export function BattleOrders({ charted }: { charted: boolean }) {
  const words = useWords();
  const { scene, session, crusade, asked = "", offers, offer, take } = useCampaign();
  const hand = useNewHand();
  const asking = ASKED_HERE.includes(asked);
  const mapped = asking ? Boolean(offer("unveil") ?? offer("send")) : charted || scene.peeking;
  const map = mapped && crusade.hive?.map;
  if (!asking && !map) return null;

  const arrivals = [...offers("summon"), ...offers("send")].map((it) => termsOf(it)[0]);
  const chosen = (hand.held && arrivals.includes(hand.held) ? hand.held : arrivals[0]) ?? "";
  return (
    <HandContext.Provider value={hand}>
      <section
        class="battle-orders"
        data-asking={asking}
        data-seat={scene.prompt?.seat ?? "aliens"}
        aria-labelledby="battle-orders"
      >
        <h2 id="battle-orders" class="eyebrow">
          {words.say(asking ? `campaign-ask-${asked}` : "campaign-page-map")}
        </h2>
        {arrivals.length > 0 && (
          <div class="tray">
            {crusade.hive?.blips
              .filter(({ id }) => arrivals.includes(id))
              .map((blip) => (
                <span key={blip.id} data-next={blip.id === chosen}>
                  <BlipToken blip={blip} movable />
                </span>
              ))}
          </div>
        )}
        {map && (
          <HiddenMap
            map={map}
            offerAt={(tile) => offer("unveil", tile) ?? offer("send", chosen, tile)}
          />
        )}
        <div class="battle-choices">
          {offers("summon", chosen).map((it, index) => (
            <button
              key={it.actions.join()}
              type="button"
              class="button"
              data-offer={it.actions.join()}
              onPointerEnter={() => session.set({ hovered: it })}
              onPointerLeave={() => session.set({ hovered: null })}
              onClick={() => take(it)}
            >
              {words.say("campaign-summon", { number: index + 1 })}
            </button>
          ))}
          {offers("shift").map((it) => (
            <button
              key={it.actions.join()}
              type="button"
              class="button"
              data-offer={it.actions.join()}
              onClick={() => take(it)}
            >
              {words.say(`box-${termsOf(it)[1]}`)}
            </button>
          ))}
          {crusade.counters
            .filter(({ id }) => offer("join", id))
            .map((counter) => (
              <CounterToken
                key={counter.id}
                counter={counter}
                movable
                onClick={() => take(offer("join", counter.id))}
              />
            ))}
          {offers("concede").map((it) => (
            <OfferButton key={it.kind} offer={it} />
          ))}
        </div>
      </section>
    </HandContext.Provider>
  );
}
