import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { weaponOf } from "../../art/models/armoury";
import { Portrait } from "../../art/Portrait";
import { WeaponIcon } from "../../art/WeaponIcon";
import { useWords } from "../../locale";
import { openRules, openUnits } from "../drawer";
import type { Card } from "./api";
import { Duel } from "./Duel";
import { describe } from "./profiles";

export function UnitCard({ rules, card, cards }: { rules: string; card: Card; cards: Card[] }) {
  const words = useWords();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const { points, stats, arms, traits, rule } = describe(words, rules, card);
  const foes = cards.filter(({ unit }) => card.foes.includes(unit));
  return (
    <article class="dialog-body unit-card" data-card={card.unit} data-seat={card.seat}>
      <nav aria-label={words.say("reference-units")}>
        <button type="button" class="text-button" data-back onClick={() => openUnits(rules)}>
          <Icon name="back" size="1em" /> {words.say("profile-all")}
        </button>
        <button type="button" class="text-button" onClick={() => openRules(rule)}>
          <Icon name="book" size="1em" /> {words.say("profile-rule")}
        </button>
      </nav>
      <div class="unit-head">
        <Portrait unit={card.unit} seat={card.seat} size={112} />
        <div>
          <p class="eyebrow">
            {words.say(`profile-group-${card.group}`)}
            {points !== null && ` · ${words.say("profile-points", { count: points })}`}
          </p>
          <h3 ref={heading} tabIndex={-1}>
            {words.say(`unit-${card.unit}`)}
          </h3>
          <ul class="unit-traits">
            {traits.map((trait) => (
              <li key={trait}>{trait}</li>
            ))}
          </ul>
        </div>
      </div>
      <dl class="unit-stats">
        {stats.map(({ name, value, hint }) => (
          <div key={name} title={hint}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul class="unit-arms">
        {arms.map(({ id, name, lines }) => (
          <li key={id}>
            <WeaponIcon weapon={weaponOf(id) ? id : (id.split("-")[0] ?? id)} size="1.3em" />
            <strong>{name}</strong>
            {lines.map((line) => (
              <small key={line}>{line}</small>
            ))}
          </li>
        ))}
      </ul>
      {foes[0] && <Duel rules={rules} card={card} foes={foes} usual={foes[0]} />}
    </article>
  );
}
