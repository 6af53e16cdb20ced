import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { rollName } from "../locale/words";
import { Switch } from "../widgets/Switch";
import { Offering } from "./Offering";
import type { Recruit } from "./types";

interface Props {
  roster: Recruit[];
  /** A chapter, if not the first. */
  opensAt?: string;
  /** The squad being filled, and who is in it. */
  squad: number;
  units: string[];
  onAdd: (unit: string) => void;
}

export function Recruits({ roster, opensAt, squad, units, onAdd }: Props) {
  const words = useWords();
  const chapters = [...new Set(roster.map(({ chapter }) => chapter))];
  const [chapter, setChapter] = useState(opensAt ?? chapters[0] ?? "");
  const shown = roster
    .filter((it) => it.chapter === chapter && it.points !== null)
    .sort((a, b) => Number(a.points) - Number(b.points));
  return (
    <>
      <div class="chapters">
        <Switch
          bare
          label={words.say("builder-chapter")}
          choices={chapters}
          chosen={chapter}
          name={(it) => words.say(`chapter-${it}`)}
          onChoose={setChapter}
        />
      </div>
      <ul key={chapter} class="recruits">
        {shown.map((recruit) => (
          <Card
            key={recruit.unit}
            recruit={recruit}
            squad={squad}
            count={units.filter((unit) => unit === recruit.unit).length}
            onAdd={() => onAdd(recruit.unit)}
          />
        ))}
      </ul>
    </>
  );
}

interface CardProps {
  recruit: Recruit;
  squad: number;
  count: number;
  onAdd: () => void;
}

function Card({ recruit, squad, count, onAdd }: CardProps) {
  const words = useWords();
  const { unit, arms, abilities, assault_dice: dice, assault_bonus: bonus } = recruit;
  return (
    <Offering
      id={unit}
      name={words.say(`unit-${unit}`)}
      verb={words.say("builder-add", { squad })}
      figure={<Portrait unit={unit} squad={squad} size="100%" />}
      points={recruit.points}
      count={count}
      onClick={onAdd}
    >
      <small>{arms.map((arm) => words.say(`arm-${arm}`)).join(" · ")}</small>
      <span class="recruit-tags">
        <span class="recruit-roll" title={words.say("builder-assault")}>
          <Icon name="assault" />
          <span class="unseen">{words.say("builder-assault")}</span>
          {rollName(dice, bonus, 6)}
        </span>
        {abilities.map((ability) => (
          <span key={ability.message}>{words.tell(ability)}</span>
        ))}
      </span>
    </Offering>
  );
}
