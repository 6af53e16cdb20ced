import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../../app/settings";
import { Die } from "../../art/Die";
import { Icon } from "../../art/Icon";
import { Portrait } from "../../art/Portrait";
import { Choice } from "../../game/Assault";
import { usePlay } from "../../game/context";
import { Dice, DiceTray } from "../../game/Dice";
import { offerLabel } from "../../game/labels";
import { PromptOrders } from "../../game/Settings";
import { useWords } from "../../locale";
import { unitOf } from "../../play/reduce";
import type { Scene } from "../../play/scene";
import type { Offer } from "../../protocol";
import type { GameEvent } from "../../view";
import "./battle.css";
import { type Bout, boutOf, LONGEST_BOUT, opening, type Side } from "./bout";

const ASKED_HERE = ["parry", "psi", "detonate", "fate"];

export const fighting = ({ prompt, status }: Scene): boolean =>
  Boolean(status.view.crusade?.battle) && ASKED_HERE.includes(prompt?.kind ?? "");

function worth({ label, chance }: { label: string; chance: string }): number {
  const [above = 0, below = 1] = chance.split("/").map(Number);
  return label === "tie" ? 0 : ((label === "die" ? -1 : 1) * above) / below;
}

const gain = ({ odds = [] }: Offer) => odds.reduce((sum, it) => sum + worth(it), 0);

/** A close combat die by die, a roll that fate could change, or else the latest dice. */
export function Fight() {
  const { scene } = usePlay();
  const { picture, prompt, story, behind, view } = scene;
  const events = story.lines.slice(-LONGEST_BOUT).map(({ event }) => event);
  const offers = (fighting(scene) && !behind && prompt?.offers) || [];
  const [told, live] = [boutOf(events), view.crusade?.bout];
  // After a reload, a fight that is over is no news.
  const fresh = told && (!told.over || (picture.roll && !live)) ? told : null;
  const bout = fresh ?? (live && offers.length ? opening(live) : null);
  if (!bout && !offers.length) return <DiceTray roll={picture.roll} />;
  return (
    <Panel key={picture.roll?.id} bout={bout} asking={offers.length > 0}>
      {prompt?.kind === "fate" && offers.length > 0 ? (
        <Fates offers={offers} events={events} />
      ) : (
        <Choices offers={offers} />
      )}
      {offers.length > 0 && <PromptOrders />}
    </Panel>
  );
}

function Panel(props: { bout: Bout | null; asking: boolean; children: ComponentChildren }) {
  const { bout, asking, children } = props;
  const words = useWords();
  const { selected } = usePlay().scene;
  const panel = useRef<HTMLElement>(null);
  // At the end of the stage that leaves the fighters in sight.
  useLayoutEffect(() => {
    const stage = panel.current?.closest(".stage");
    const ids = bout ? [bout.attacker.piece, bout.defender.piece] : [selected];
    const figure = stage?.querySelector(ids.map((id) => `[data-piece="${id}"]`).join());
    if (!stage || !figure) return;
    const { top, height } = stage.getBoundingClientRect();
    panel.current?.classList.toggle("high", figure.getBoundingClientRect().top > top + height / 2);
  }, []);
  return (
    <section
      ref={panel}
      class="assault bout"
      aria-label={words.say(bout ? "ui-assault" : "action-fate")}
      data-over={Boolean(bout?.over) && !asking}
      data-asking={asking}
    >
      {bout && (
        <div class="assault-sides">
          <Fighter side={bout.attacker} other={bout.defender} attacks />
          <Fighter side={bout.defender} other={bout.attacker} />
        </div>
      )}
      {bout?.told && <p class="assault-news">{words.tell(bout.told)}</p>}
      {children}
    </section>
  );
}

function Fighter({ side, other, attacks }: { side: Side; other: Side; attacks?: boolean }) {
  const words = useWords();
  const { piece, dice, parried, bonus, score } = side;
  const { view } = usePlay().scene;
  // One that has just fallen is on the other side from one that still stands.
  const [known, foe] = [side, other].map((it) => view.pieces.find(({ id }) => id === it.piece));
  const seat = known?.seat ?? (foe?.seat === "aliens" ? "marines" : "aliens");
  const role = attacks ? "attacks" : "defends";
  const landing = settings.state.speed !== "off";
  return (
    <div class="fighter" data-seat={seat} data-end={!attacks}>
      {piece ? (
        <Portrait unit={unitOf(piece)} squad={known?.squad} size={56} />
      ) : (
        <span class="portrait">
          <Icon name="smash" size={40} />
        </span>
      )}
      <p class="fighter-name">
        <strong>{piece ? words.name(piece) : words.say("crusade-ui-object")}</strong>
        <small>{words.say(piece ? `ui-${role}` : "crusade-ui-armour")}</small>
      </p>
      <p class="fighter-dice">
        {[...parried, ...dice].map((value, index) => (
          <span key={index} data-spent={index < parried.length}>
            <Die value={value} tone={seat} landing={landing} />
          </span>
        ))}
        {bonus !== 0 && <b>{bonus > 0 ? `+${bonus}` : bonus}</b>}
      </p>
      <strong class="fighter-score">{score ?? "–"}</strong>
    </div>
  );
}

/** Of ways to accept that come to the same, only the first. The best has the key. */
function Choices({ offers }: { offers: Offer[] }) {
  if (!offers.length) return null;
  const accepting = offers.filter(({ label }) => label);
  const best = accepting.toSorted((a, b) => gain(b) - gain(a))[0];
  const isNew = (offer: Offer) => accepting.find((it) => gain(it) === gain(offer)) === offer;
  const shown = offers.filter((it) => !it.label || (it.kind === "parry" ? it === best : isNew(it)));
  return (
    <div class="assault-choices">
      {shown.map((offer) => (
        <Choice key={offer.actions.join()} offer={offer} last={offer === best} />
      ))}
    </div>
  );
}

/** The wisest change and keeping the roll are buttons. Every other change is in one list. */
function Fates({ offers, events }: { offers: Offer[]; events: GameEvent[] }) {
  const words = useWords();
  const { scene, intents } = usePlay();
  const start = events.findLastIndex(({ message }) => message === "crusade-rolled");
  const [rolled, ...changes] = events.slice(start);
  const [main, others] = [true, false].map((wanted) =>
    offers.filter(({ apart, kind }) => (apart === true || kind === "pass") === wanted),
  ) as [Offer[], Offer[]];
  const result = (offer: Offer) => offer.notes?.map((note) => words.tell(note)).join(" ");
  return (
    <>
      {rolled && (
        <p class="assault-news fate-roll">
          <Dice event={rolled} /> {words.tell(changes.at(-1) ?? rolled)}
        </p>
      )}
      <div class="assault-choices">
        {main.map((offer) => (
          <Choice key={offer.kind} offer={offer} last={offer.kind === "fate"}>
            <span>{result(offer)}</span>
          </Choice>
        ))}
      </div>
      <label class="order">
        <span>{words.say("crusade-ui-other-face")}</span>
        <select
          name="fate"
          value=""
          onChange={({ currentTarget }) => {
            const offer = others[currentTarget.selectedIndex - 1];
            if (offer) intents.take(offer);
          }}
        >
          <option value="">…</option>
          {others.map((offer) => (
            <option key={offer.actions.join()} value={offer.actions.join()}>
              {offerLabel(words, offer, scene)} · {result(offer)}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
