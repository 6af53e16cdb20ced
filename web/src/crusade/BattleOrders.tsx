import { useWords } from "../locale";
import { toolOf } from "../play/choices";
import { OfferButton } from "./Bar";
import { useNewHand } from "./carry";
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
  // The board aims the chosen blip, so that a click on a cell brings that one.
  const aimed = offers("summon").find((it) => toolOf(it) === scene.tool);
  const fallback = hand.held && !offer("summon") ? hand.held : arrivals[0];
  const chosen = (aimed ? termsOf(aimed)[0] : fallback) ?? "";
  function choose(blip: string) {
    const summons = offer("summon", blip);
    hand.hold(blip);
    session.set({ tool: summons ? toolOf(summons) : null });
  }
  return (
    <details
      open
      key={scene.status.number}
      class="battle-orders"
      data-seat={scene.prompt?.seat ?? "aliens"}
    >
      <summary>
        {words.say(
          asking
            ? `campaign-ask-${asked === "relieve" && crusade.battle?.kind === "objective" ? "teleport" : asked}`
            : "campaign-page-map",
        )}
      </summary>
      {arrivals.length > 0 && (
        <div class="tray">
          {crusade.hive?.blips
            .filter(({ id }) => arrivals.includes(id))
            .map((blip) => (
              <span key={blip.id} data-next={blip.id === chosen}>
                <BlipToken blip={blip} movable onClick={() => choose(blip.id)} />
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
    </details>
  );
}
