import { recall, remember } from "../app/memory";
import { useWords } from "../locale";
import { Switch } from "../widgets/Switch";
import type { Mode } from "./modes";

/** Those of `players/__init__.py`, the weakest first. */
export const LEVELS = ["novice", "tactician", "planner"] as const;
export type Level = (typeof LEVELS)[number];

/** It holds the computer's seat in every mode. */
const USUAL: Level = "tactician";

export const lastLevel = (): Level =>
  LEVELS.find((it) => it === recall<string>("level", "")) ?? USUAL;

export function atLevel(mode: Mode, level: Level): Mode {
  const seats = Object.entries(mode.seats).map(([seat, it]) => [seat, it === USUAL ? level : it]);
  return { ...mode, seats: Object.fromEntries(seats) };
}

interface Props {
  mode: Mode;
  level: Level;
  onChoose: (level: Level) => void;
}

/** It shows nothing for a mode with no computer. */
export function LevelSwitch({ mode, level, onChoose }: Props) {
  const words = useWords();
  if (!Object.values(mode.seats).includes(USUAL)) return null;
  return (
    <div class="level" data-levels>
      <Switch
        label={words.say("level-label")}
        choices={LEVELS}
        chosen={level}
        name={(level) => words.say("level-name", { level })}
        onChoose={(chosen) => {
          remember("level", chosen);
          onChoose(chosen);
        }}
      />
      <small>{words.say("level-hint", { level })}</small>
    </div>
  );
}
