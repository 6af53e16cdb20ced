import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { Thumb } from "./Cards";
import { HandContext, NO_HAND } from "./carry";
import { useCampaign } from "./context";
import { Band } from "./Ship";
import "./ship.css";
import { BlipToken, Box, CounterToken } from "./Tokens";
import type { Line } from "./view";

const INWARD = ["second", "first", "ambush"];

/** The hive network, from the hive down to the Marines' lines. The Marines get only its counts. */
export function Network() {
  const words = useWords();
  const { lines, hive } = useCampaign().crusade;
  const pool = hive?.blips.filter(({ box }) => box === "pool").length;
  return (
    <div class="ship ship-network" style={{ "--lines": lines.length }}>
      <Band layer="core" rows="1" edge="rib" />
      <Band layer="perimeter" rows="2 / 6" edge="rib" />
      <Band layer="flesh" rows="6" />
      <div class="ship-rear">
        <Blips id="hive" kind="hive" />
        {pool !== undefined && (
          <p class="pool-count eyebrow">{words.say("campaign-pool-count", { count: pool })}</p>
        )}
      </div>
      {lines.map((line, index) => (
        <section key={line.id} class="lane" data-line={line.id} style={{ gridColumn: index + 2 }}>
          <h2>{words.say(`line-${line.id}`)}</h2>
          {INWARD.map((kind) => (
            <Blips key={kind} id={`${line.id}-${kind}`} kind={kind} />
          ))}
          <Front line={line} />
        </section>
      ))}
    </div>
  );
}

function Blips({ id, kind }: { id: string; kind: string }) {
  const { crusade, offer, asked } = useCampaign();
  const known = crusade.hive?.blips.filter(({ box }) => box === id);
  const count = known?.length ?? crusade.network?.[id] ?? 0;
  return (
    <Box id={id} kind={kind} count={count}>
      {known?.map((blip) => (
        <BlipToken
          key={blip.id}
          blip={blip}
          movable={asked === "network" && Boolean(offer("shift", blip.id))}
        />
      )) ?? Array.from({ length: count }, (_, i) => <Portrait key={i} unit="blip" size={44} />)}
    </Box>
  );
}

/** What the Marines have on a line, and what they have found there. */
function Front({ line }: { line: Line }) {
  const words = useWords();
  const { counters } = useCampaign().crusade;
  const { id, in_core, face_up, core, perimeter } = line;
  const name = words.say(in_core ? "campaign-core" : "campaign-perimeter");
  return (
    <div class="front">
      <p>
        {face_up && <Thumb card={face_up} />}
        {face_up ? (
          <strong>{words.say(`card-${face_up}`)}</strong>
        ) : (
          words.say("campaign-pile", { name, count: in_core ? core : perimeter })
        )}
      </p>
      {/* They may share a letter with a blip, so none can be taken in hand. */}
      <HandContext.Provider value={NO_HAND}>
        <div>
          {["recon", "assault"].map((kind) => (
            <span key={kind} class="front-box" data-kind={kind}>
              <small>{words.say(`box-${kind}`)}</small>
              {counters
                .filter(({ box }) => box === `${id}-${kind}`)
                .map((counter) => (
                  <CounterToken key={counter.id} counter={counter} />
                ))}
            </span>
          ))}
        </div>
      </HandContext.Provider>
    </div>
  );
}
