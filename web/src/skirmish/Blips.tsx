import { usePlay } from "../game/context";
import { useWords } from "../locale";
import { catalogueOf } from "./facts";
import { Lineup } from "./Lineup";

/** How many blips of each value are still face down, and what each may turn out to be. */
export function Blips() {
  const words = useWords();
  const { scene } = usePlay();
  const { faction, unrevealed = [], joker = 0 } = scene.view.skirmish ?? {};
  const catalogue = catalogueOf(scene);
  const roster = (faction && catalogue.rosters[faction]) || [];
  return (
    <table class="blip-stock">
      <thead>
        <tr class="eyebrow">
          {["value", "left", "groups"].map((column) => (
            <th key={column} scope="col">
              {words.say(`skirmish-blips-${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {unrevealed.map((count, value) => (
          <tr key={value} data-left={count}>
            <th scope="row">{value}</th>
            <td>×{count}</td>
            <td>
              {value === 0 && words.say("skirmish-terms-joker-value", { value: joker })}
              {roster
                .filter((group) => group.value === value)
                .map(({ models }, index) => {
                  const text = words.say("skirmish-blips-group", {
                    roster: models.map((it) => it.unit),
                  });
                  return (
                    <span key={index} role="img" aria-label={text} title={text}>
                      <Lineup models={models} seat="enemy" catalogue={catalogue} size={24} />
                    </span>
                  );
                })}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
