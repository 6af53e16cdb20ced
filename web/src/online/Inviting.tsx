import { useWords } from "../locale";
import { type Mode, swapped } from "../menu/modes";
import { Switch } from "../widgets/Switch";
import { NameField } from "./NameField";

interface Props {
  mode: Mode;
  name: string;
  onMode: (mode: Mode) => void;
  onName: (name: string) => void;
}

/** What the host says of themself as they make an online game. */
export function Inviting({ mode, name, onMode, onName }: Props) {
  const words = useWords();
  const seats = Object.keys(mode.seats);
  return (
    <div class="inviting">
      <Switch
        label={words.say("online-your-side")}
        choices={seats}
        chosen={seats.find((it) => mode.seats[it] === "human") ?? ""}
        name={(seat) => words.say(`seat-${seat}`)}
        onChoose={() => onMode(swapped(mode))}
      />
      <NameField name={name} onChange={onName} />
    </div>
  );
}
