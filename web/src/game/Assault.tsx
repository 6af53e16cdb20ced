import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../app/settings";
import { Die } from "../art/Die";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { type Duel, type Role, rollers } from "../play/duel";
import { unitOf } from "../play/reduce";
import type { Offer } from "../protocol";
import "./assault.css";
import { usePlay } from "./context";
import { Dice } from "./Dice";
import { KeyHint } from "./KeyHint";
import { offerLabel } from "./labels";
import { PromptOrders } from "./Settings";
import { useKeys } from "./shortcuts";

/** Of several amounts, those that do no more than a smaller one are left out. */
function telling(offers: Offer[]): Offer[] {
  const cheapestFirst = [...offers.slice(-1), ...offers.slice(0, -1)];
  const outcome = ({ odds }: Offer) => JSON.stringify(odds);
  const cheapest = (offer: Offer) => cheapestFirst.find((it) => outcome(it) === outcome(offer));
  return offers.filter((offer) => !offer.label || cheapest(offer) === offer);
}

/** A close assault, die by die. It takes no click unless it has a choice to offer. */
export function Assault({ duel }: { duel: Duel }) {
  const words = useWords();
  const { prompt, behind, status } = usePlay().scene;
  const offers = telling((status.view.assault && !behind && prompt?.offers) || []);
  const panel = useRef<HTMLElement>(null);
  // At the end of the stage that leaves the fighters in sight.
  useLayoutEffect(() => {
    const stage = panel.current?.closest(".stage");
    const figure = stage?.querySelector(`[data-piece="${duel.marine.piece}"]`);
    if (!stage || !figure) return;
    const { top, height } = stage.getBoundingClientRect();
    panel.current?.classList.toggle("high", figure.getBoundingClientRect().top > top + height / 2);
  }, [duel.number]);
  const parried = offers.length && prompt?.kind === "parry" ? status.view.assault?.parried : [];
  const { told } = duel;
  // The scores already say what a roll of the fight's own dice did.
  const news = told && (!rollers(told) || told.message === "melee-helpless") && told;
  return (
    <section
      key={duel.number}
      ref={panel}
      class="assault"
      aria-label={words.say("ui-assault")}
      data-over={duel.over}
      data-asking={offers.length > 0}
    >
      <div class="assault-sides">
        <Fighter duel={duel} side="marine" />
        <Fighter duel={duel} side="alien" parried={parried} />
      </div>
      {news && (
        <p class="assault-news">
          {!rollers(news) && news.dice.length > 0 && <Dice event={news} />} {words.tell(news)}
        </p>
      )}
      {offers.length > 0 && (
        <>
          {offers[0]?.notes?.map((note) => (
            <p key={note.message} class="assault-news">
              {words.tell(note)}
            </p>
          ))}
          <div class="assault-choices">
            {offers.map((offer, index) => (
              <Choice key={offer.actions.join()} offer={offer} last={index === offers.length - 2} />
            ))}
          </div>
          <PromptOrders />
        </>
      )}
    </section>
  );
}

function Fighter({ duel, side, parried }: { duel: Duel; side: Role; parried?: number[] }) {
  const words = useWords();
  const { piece, squad, dice, spent, bonus, score } = duel[side];
  const seat = side === "marine" ? "marines" : "aliens";
  const landing = settings.state.speed !== "off";
  return (
    <div class="fighter" data-seat={seat} data-end={side === "alien"}>
      <Portrait unit={unitOf(piece)} squad={squad} size={56} />
      <p class="fighter-name">
        <strong>{words.name(piece)}</strong>
        <small>{words.say(piece === duel.attacker ? "ui-attacks" : "ui-defends")}</small>
      </p>
      <p class="fighter-dice">
        {dice.map((value, index) => (
          <span
            key={index}
            data-spent={spent.includes(index)}
            data-parried={parried?.includes(index)}
          >
            <Die value={value} tone={seat} landing={landing} />
          </span>
        ))}
        {bonus > 0 && <b>+{bonus}</b>}
      </p>
      <strong class="fighter-score">{dice.length ? score : "–"}</strong>
    </div>
  );
}

interface ChoiceProps {
  offer: Offer;
  /** It is the fullest way of accepting, which has a key. */
  last: boolean;
  children?: ComponentChildren;
}

export function Choice({ offer, last, children }: ChoiceProps) {
  const words = useWords();
  const { scene, intents } = usePlay();
  const keyOf = useKeys();
  const key = last ? "accept" : offer.kind;
  return (
    <button
      type="button"
      class="assault-choice"
      data-command={offer.kind}
      aria-keyshortcuts={keyOf(key)}
      onClick={() => intents.take(offer)}
    >
      <strong>
        {offerLabel(words, offer, scene)} <KeyHint name={key} />
      </strong>
      {children}
      {offer.odds
        ?.filter(({ chance }) => chance !== "0")
        .map(({ label, chance }) => (
          <span key={label} class="odds" data-odds={label} title={chance}>
            {words.say(`odds-${label}`)} <strong>{words.percent(chance)}</strong>
          </span>
        ))}
    </button>
  );
}
