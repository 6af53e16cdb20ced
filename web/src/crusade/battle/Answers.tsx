import { useState } from "preact/hooks";
import { usePlay } from "../../game/context";
import { Dice } from "../../game/Dice";
import { Choice } from "../../game/FightPanel";
import { offerLabel } from "../../game/labels";
import { useWords } from "../../locale";
import { chanceOf } from "../../locale/words";
import type { Offer } from "../../protocol";
import type { GameEvent } from "../../view";
import { notesOf } from "../context";

function worth({ label, chance }: { label: string; chance: string }): number {
  return label === "tie" ? 0 : (label === "die" ? -1 : 1) * chanceOf(chance);
}

const gain = ({ odds = [] }: Offer) => odds.reduce((sum, it) => sum + worth(it), 0);

/** Of the dice that could be parried, only the best is worth a button. */
export function Choices({ offers }: { offers: Offer[] }) {
  const words = useWords();
  const best = offers.filter(({ kind }) => kind === "parry").sort((a, b) => gain(b) - gain(a))[0];
  return (
    <div class="assault-choices">
      {offers
        .filter((offer) => offer.kind !== "parry" || offer === best)
        .map((offer) => (
          <Choice key={offer.kind} offer={offer} last={offer === best}>
            {offer.notes?.map((it) => (
              <span key={words.tell(it)}>{words.tell(it)}</span>
            ))}
            {offer.warnings?.map((it) => (
              <span key={words.tell(it)} class="warning">
                {words.tell(it)}
              </span>
            ))}
          </Choice>
        ))}
    </div>
  );
}

/** A slider picks the amount, starting at the one that the server suggests. */
export function Psi({ offers }: { offers: Offer[] }) {
  const words = useWords();
  const amounts = offers.filter(({ kind }) => kind === "psi");
  const [points, setPoints] = useState(amounts.findIndex(({ apart }) => apart) + 1 || 1);
  const shown = offers.filter((it) => it === amounts[points - 1] || it.kind === "pass");
  return (
    <>
      <label class="order">
        <span>{words.say("crusade-ui-psi")}</span>
        <input
          type="range"
          name="psi"
          min={1}
          max={amounts.length}
          value={points}
          onInput={({ currentTarget }) => setPoints(currentTarget.valueAsNumber)}
        />
      </label>
      <div class="assault-choices">
        {shown.map((offer) => (
          <Choice key={offer.kind} offer={offer} last={offer.kind === "psi"} />
        ))}
      </div>
    </>
  );
}

/** The wisest change and keeping the roll are buttons. Every other change is in one list. */
export function Fates({ offers, events }: { offers: Offer[]; events: GameEvent[] }) {
  const words = useWords();
  const { scene, intents } = usePlay();
  const start = events.findLastIndex(({ message }) => message === "crusade-rolled");
  const [rolled, ...changes] = events.slice(start);
  const [main, others] = [true, false].map((wanted) =>
    offers.filter(({ apart, kind }) => (apart === true || kind === "pass") === wanted),
  ) as [Offer[], Offer[]];
  return (
    <>
      {rolled && (
        <p class="assault-news fate-roll">
          <Dice event={rolled} />{" "}
          {[...changes, ...(scene.prompt ? [scene.prompt.notice] : [])]
            .map((it) => words.tell(it))
            .join(" ")}
        </p>
      )}
      <div class="assault-choices">
        {main.map((offer) => (
          <Choice key={offer.kind} offer={offer} last={offer.kind === "fate"}>
            <span>{notesOf(words, offer)}</span>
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
              {offerLabel(words, offer, scene)} · {notesOf(words, offer)}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
