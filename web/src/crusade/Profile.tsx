import { WeaponIcon } from "../art/WeaponIcon";
import { useWords } from "../locale";
import { rollName } from "../locale/words";
import { useCampaign } from "./context";
import { Face, tally } from "./Tokens";
import type { Volley } from "./view";

const COLUMNS = ["speed", "reaction", "armour", "close"];

/** The models side by side. */
export function Lineup({ units, seat }: { units: string[]; seat?: string }) {
  return (
    <span class="models" aria-hidden="true">
      {units.map((unit, index) => (
        <Face key={index} unit={unit} seat={seat} size="100%" />
      ))}
    </span>
  );
}

/** A row of figures for each kind of model, and under it what it carries. */
export function Profiles({ units }: { units: string[] }) {
  const words = useWords();
  const { catalogue } = useCampaign();
  return (
    <table class="profiles">
      <thead>
        <tr>
          <td />
          {COLUMNS.map((column) => (
            <th key={column} scope="col" title={words.say(`campaign-${column}-text`)}>
              {words.say(`campaign-${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      {tally(units).map(([id, count]) => {
        const unit = catalogue.units[id];
        const traits = [
          unit?.unmanoeuvrable && words.say("campaign-unmanoeuvrable"),
          unit?.parry && words.say("campaign-parries"),
          unit?.bonus && words.say("campaign-bonus", { count: unit.bonus }),
        ].filter(Boolean);
        return (
          <tbody key={id}>
            <tr>
              <th scope="row">
                {count > 1 && `${count}\u00a0×\u00a0`}
                {words.say(`unit-${id}`)}
              </th>
              <td>{unit?.speed}</td>
              <td>{unit?.reaction}</td>
              <td>{unit && `${unit.exposed}/${unit.covered}`}</td>
              <td>{unit && rollName(unit.dice, unit.modifier)}</td>
            </tr>
            <tr>
              <td colSpan={COLUMNS.length + 1} class="profile-arms">
                {[...(unit?.guns ?? []), ...(unit?.blades ?? [])].map((weapon) => (
                  <Weapon key={weapon} id={weapon} />
                ))}
                {traits.length > 0 && <em>{traits.join(" · ")}</em>}
                {!unit && <em>{words.say("campaign-rolled-later")}</em>}
              </td>
            </tr>
          </tbody>
        );
      })}
    </table>
  );
}

function Weapon({ id }: { id: string }) {
  const words = useWords();
  const gun = useCampaign().catalogue.weapons[id];
  const fire = (mode: string, volley?: Volley | null) =>
    volley
      ? words.say(`campaign-${mode}`, {
          roll: rollName(volley.dice, volley.bonus),
          range: volley.range,
        })
      : [];
  const best = gun?.aimed ?? gun?.snap;
  return (
    <span
      title={[fire("snap", gun?.snap), fire("aimed", gun?.aimed)].flat().join("\n") || undefined}
    >
      <WeaponIcon weapon={id} size="1em" /> {words.say(`weapon-${id}`)}
      {best && best.dice > 0 && <b> {rollName(best.dice, best.bonus)}</b>}
    </span>
  );
}
