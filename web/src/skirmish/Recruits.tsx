import { Fragment } from "preact";
import { Portrait } from "../art/Portrait";
import { Offering } from "../forces/Offering";
import { useWords } from "../locale";
import type { Notice } from "../view";
import { Figures } from "./Profile";
import type { Model, Role, UnitProfile } from "./view";
import { kitNames } from "./wording";

const ROLES: Role[] = ["troop", "elite", "sub-hq", "hq"];

interface Props {
  seat: string;
  units: UnitProfile[];
  /** Those already in the list. */
  models: Model[];
  barred: Record<string, Notice>;
  onAdd: (unit: string) => void;
}

export function Recruits({ seat, units, models, barred, onAdd }: Props) {
  const words = useWords();
  return (
    <ul class="recruits">
      {ROLES.filter((role) => units.some((unit) => unit.role === role)).map((role) => (
        <Fragment key={role}>
          <li class="eyebrow">{words.say(`skirmish-role-${role}`)}</li>
          {units
            .filter((unit) => unit.role === role)
            .map((unit) => (
              <Offering
                key={unit.id}
                id={unit.id}
                name={words.say(`unit-${unit.id}`)}
                figure={<Portrait unit={unit.id} seat={seat} size="100%" />}
                points={unit.cost}
                count={models.filter((it) => it.unit === unit.id).length}
                barred={barred[unit.id]}
                onClick={() => onAdd(unit.id)}
              >
                <Figures stats={unit} />
                <small>{kitNames(words, unit.weapons).join(" · ")}</small>
              </Offering>
            ))}
        </Fragment>
      ))}
    </ul>
  );
}
