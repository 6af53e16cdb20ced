import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { Card } from "./Cards";
import { HandContext, NO_HAND, useCarried, useHand } from "./carry";
import { termsOf, useCampaign } from "./context";
import { HiddenMap, Tile } from "./HiddenMap";
import { BlipToken, CounterToken } from "./Tokens";
import type { HiddenMap as Plan } from "./view";

const STAGES = ["muster", "map", "entry", "defend"];
/** What the hand holds when it holds a teleport cell. */
const CELL = "cell";

/** Building the hidden map, step by step. Once built, it is only shown. */
export function Charting() {
  const words = useWords();
  const { crusade, offers, offer } = useCampaign();
  const { held } = useHand();
  const [wanted, setWanted] = useState(0);
  const map = crusade.hive?.map;
  if (!map) return null;
  const ways = [...new Set(offers("lay").map((it) => Number(termsOf(it)[2])))].sort();
  const turns = ways.includes(wanted) ? wanted : ways[0];
  const waiting = [...new Set(offers("post").map((it) => termsOf(it)[0])), offer("cell") && CELL];
  const next = (held && waiting.includes(held) ? held : waiting[0]) ?? "";
  return (
    <div class="charting" data-stage={map.stage}>
      {map.stage !== "done" && (
        <ol class="steps">
          {STAGES.map((stage) => (
            <li key={stage} aria-current={stage === map.stage && "step"}>
              {words.say(`campaign-stage-${stage}`)}
            </li>
          ))}
        </ol>
      )}
      {map.stage === "muster" ? (
        <Muster map={map} />
      ) : (
        <HiddenMap
          map={map}
          turns={turns}
          offerAt={(tile) => (next === CELL ? offer("cell", tile) : offer("post", next, tile))}
        />
      )}
      {map.stage === "map" && map.next !== null && (
        <div class="tray">
          <span class="eyebrow">
            {words.say("campaign-tile", { kit: map.kit, tile: map.next })}
          </span>
          {ways.map((way) => (
            <button
              key={way}
              type="button"
              class="tray-tile"
              data-turns={way}
              aria-pressed={way === turns}
              aria-label={words.say("campaign-turned", { degrees: way * 90 })}
              onClick={() => setWanted(way)}
            >
              <Tile kit={map.kit} tile={map.next ?? 0} turns={way} />
              <small>
                <Icon name="turn" size="1em" /> {way * 90}°
              </small>
            </button>
          ))}
        </div>
      )}
      {map.stage === "defend" && (
        <div class="tray" data-next={next}>
          <span class="eyebrow">{words.say("campaign-to-post")}</span>
          {crusade.hive?.blips
            .filter(({ id }) => waiting.includes(id))
            .map((blip) => (
              <span key={blip.id} data-next={blip.id === next}>
                <BlipToken blip={blip} movable />
              </span>
            ))}
          {waiting.includes(CELL) && (
            <span data-next={next === CELL}>
              <CellToken count={map.cells_left} />
            </span>
          )}
        </div>
      )}
    </div>
  );
}

function CellToken({ count }: { count: number }) {
  const name = useWords().say("campaign-cell");
  return (
    <button
      type="button"
      class="token round teleport-cell"
      title={name}
      aria-label={name}
      {...useCarried(CELL, true)}
    >
      <Icon name="teleport" size="60%" />
      <span class="token-count">×{count}</span>
    </button>
  );
}

/** Who attacks, and who will defend. */
function Muster({ map }: { map: Plan }) {
  const words = useWords();
  const { crusade, offer, offers, take, takeAll } = useCampaign();
  const { battle, counters, hive } = crusade;
  const blips = hive?.blips ?? [];
  return (
    <div class="defence">
      {battle?.card && <Card card={battle.card} />}
      <div>
        <h2 class="eyebrow">{words.say("campaign-attackers")}</h2>
        <HandContext.Provider value={NO_HAND}>
          <div class="defence-row">
            {counters
              .filter(({ box }) => box?.startsWith(`${battle?.line}-`))
              .map((counter) => (
                <CounterToken key={counter.id} counter={counter} />
              ))}
          </div>
        </HandContext.Provider>
        <h2 class="eyebrow">{words.say("campaign-at-hand")}</h2>
        <div class="defence-row" data-muster="free">
          {blips
            .filter(({ id }) => offer("commit", id))
            .map((blip) => (
              <BlipToken
                key={blip.id}
                blip={blip}
                movable
                onClick={() => take(offer("commit", blip.id))}
              />
            ))}
          {offers("commit").length > 1 && (
            <button
              type="button"
              class="button"
              data-commit-all
              onClick={() => takeAll(offers("commit"))}
            >
              {words.say("campaign-commit-all")}
            </button>
          )}
        </div>
        <h2 class="eyebrow">{words.say("campaign-defenders")}</h2>
        <div class="defence-row" data-muster="committed">
          {blips
            .filter(({ id }) => map.blips.some((it) => it.id === id))
            .map((blip) => (
              <BlipToken key={blip.id} blip={blip} />
            ))}
        </div>
      </div>
    </div>
  );
}
