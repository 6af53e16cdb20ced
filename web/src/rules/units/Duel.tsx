/** The exact odds between a card's unit and a foe of the reader's choice, both ways. */

import { useState } from "preact/hooks";
import { Portrait } from "../../art/Portrait";
import { useWords } from "../../locale";
import { useFetched } from "../../net/useFetched";
import { type Card, fetchOdds, type Odds } from "./api";
import { weaponName } from "./profiles";

interface Props {
  rules: string;
  card: Card;
  foes: Card[];
  usual: Card;
}

/** Kept from card to card, so that units can be compared against one foe. */
let lastFoe = "genestealer";

export function Duel({ rules, card, foes, usual }: Props) {
  const words = useWords();
  const [chosen, choose] = useState(lastFoe);
  const foe = foes.find(({ unit }) => unit === chosen) ?? usual;
  const { value: odds, excuse } = useFetched(foe.unit, () => fetchOdds(rules, card.unit, foe.unit));
  return (
    <section class="unit-duel">
      <label>
        <span class="eyebrow">{words.say("profile-against")}</span>
        <Portrait unit={foe.unit} seat={foe.seat} size={40} />
        <select
          value={foe.unit}
          onChange={({ currentTarget }) => {
            lastFoe = currentTarget.value;
            choose(lastFoe);
          }}
        >
          {foes.map(({ unit }) => (
            <option key={unit} value={unit}>
              {words.say(`unit-${unit}`)}
            </option>
          ))}
        </select>
      </label>
      {odds ? (
        <>
          <Attacks caption="profile-attacking" attacker={card} odds={odds[0]} />
          <Attacks caption="profile-attacked" attacker={foe} odds={odds[1]} />
          <small>{words.say("profile-terms")}</small>
        </>
      ) : (
        <p>{words.say(excuse)}</p>
      )}
    </section>
  );
}

function Attacks({ caption, attacker, odds }: { caption: string; attacker: Card; odds: Odds }) {
  const words = useWords();
  const shots = attacker.shots.map(({ weapon, number, aimed }) => {
    const how = aimed ? "aimed" : number > 1 ? "sustained" : "plain";
    return words.say("profile-shot", { name: weaponName(words, weapon), how, number });
  });
  const [wins, , loses] = odds.assault;
  const rows = [
    ...shots.map((label, index) => [label, odds.shots[index] ?? "0"] as const),
    [words.say("profile-assault-won"), wins],
    [words.say("profile-assault-lost"), loses],
  ];
  return (
    <table data-seat={attacker.seat} data-attacker={attacker.unit}>
      <caption>{words.say(caption)}</caption>
      <tbody>
        {rows.map(([label = "", chance = "0"]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td class="unit-fraction">{chance.length < 12 && chance.includes("/") && chance}</td>
            <td class="unit-chance" style={{ "--chance": words.percent(chance).replace(/\s/, "") }}>
              {words.percent(chance)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
