import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { type Duel, type Role, rollers } from "../play/duel";
import { unitOf } from "../play/pieces";
import type { Offer } from "../protocol";
import { usePlay } from "./context";
import { Dice } from "./Dice";
import { Choice, Fighter, useClearOf } from "./FightPanel";
import { PromptOrders } from "./Orders";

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
  const panel = useClearOf([duel.marine.piece], duel.number);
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
        <Side duel={duel} side="marine" />
        <Side duel={duel} side="alien" atStake={parried} />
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

function Side({ duel, side, atStake }: { duel: Duel; side: Role; atStake?: number[] }) {
  const words = useWords();
  const { piece, squad, dice, spent, bonus, score } = duel[side];
  return (
    <Fighter
      {...{ dice, spent, bonus, atStake }}
      score={dice.length ? score : null}
      seat={side === "marine" ? "marines" : "aliens"}
      name={words.name(piece)}
      part={words.say(piece === duel.attacker ? "ui-attacks" : "ui-defends")}
      end={side === "alien"}
    >
      <Portrait unit={unitOf(piece)} squad={squad} size={56} />
    </Fighter>
  );
}
