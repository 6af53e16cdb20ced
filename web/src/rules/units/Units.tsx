/** A rule set's units, or the card of one of them. */

import { useContext } from "preact/hooks";
import { RulesContext } from "../../art/context";
import { Portrait } from "../../art/Portrait";
import { useWords } from "../../locale";
import { useFetched } from "../../net/useFetched";
import { openUnits } from "../drawer";
import { type Card, fetchUnits } from "./api";
import { UnitCard } from "./UnitCard";
import "./units.css";

export function Units({ rules, unit }: { rules: string; unit: string | null }) {
  const words = useWords();
  const { value, excuse } = useFetched("", fetchUnits);
  const cards = value?.[rules];
  if (!cards) return <p class="dialog-body">{words.say(excuse)}</p>;
  const card = cards.find((it) => it.unit === unit);
  if (card) return <UnitCard key={card.unit} rules={rules} card={card} cards={cards} />;
  return (
    <div key={rules} class="dialog-body unit-list">
      {[...new Set(cards.map(({ group }) => group))].map((group) => (
        <section key={group}>
          <h3 class="eyebrow">{words.say(`profile-group-${group}`)}</h3>
          <UnitButtons cards={cards.filter((it) => it.group === group)} />
        </section>
      ))}
    </div>
  );
}

export function UnitButtons({ cards }: { cards: Card[] }) {
  const words = useWords();
  const rules = useContext(RulesContext);
  return (
    <ul class="unit-buttons">
      {cards.map(({ unit, seat }) => (
        <li key={unit}>
          <button type="button" data-unit={unit} onClick={() => openUnits(rules, unit)}>
            <Portrait unit={unit} seat={seat} size={48} />
            {words.say(`unit-${unit}`)}
          </button>
        </li>
      ))}
    </ul>
  );
}
