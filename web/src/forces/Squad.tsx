import { useRef } from "preact/hooks";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { IconButton } from "../widgets/IconButton";
import { priceOf } from "./Offering";
import type { Recruit, Review } from "./types";

interface Props {
  number: number;
  squad: Review["squads"][number];
  roster: Recruit[];
  /** It is the squad that the roster adds to. */
  open: boolean;
  onOpen: () => void;
  onSwap: (units: string[]) => void;
}

export function Squad({ number, squad, roster, open, onOpen, onSwap }: Props) {
  const words = useWords();
  const head = useRef<HTMLButtonElement>(null);
  const { units, most, points } = squad;

  function remove(index: number) {
    // The next row takes this one's place and its focus, but the last has no next.
    if (index === units.length - 1) head.current?.focus();
    onSwap(units.filter((_, i) => i !== index));
  }

  function clear() {
    head.current?.focus();
    onSwap([]);
  }

  return (
    <div class="muster" data-squad={number} data-open={open}>
      <button ref={head} type="button" class="muster-head" aria-expanded={open} onClick={onOpen}>
        <strong>{words.say("builder-squad", { squad: number })}</strong>
        <span class={units.length > most ? "warning" : undefined}>
          {words.say("builder-squad-size", { count: units.length, most, points })}
        </span>
        {!open && <Lineup units={units} squad={number} />}
      </button>
      {open && (
        <ul>
          {units.map((unit, index) => {
            const name = words.say(`unit-${unit}`);
            return (
              <li key={index} data-member={unit}>
                <Portrait unit={unit} squad={number} size={36} />
                <span>{name}</span>
                <small>{priceOf(words, roster.find((it) => it.unit === unit)?.points)}</small>
                <IconButton
                  icon="close"
                  label={words.say("builder-remove", { unit: name })}
                  onClick={() => remove(index)}
                />
              </li>
            );
          })}
        </ul>
      )}
      {open && (
        <p>
          {units.length ? (
            <button type="button" class="text-button" data-clear onClick={clear}>
              {words.say("builder-clear")}
            </button>
          ) : (
            words.say("builder-squad-empty")
          )}
        </p>
      )}
    </div>
  );
}

export function Lineup({ units, squad }: { units: string[]; squad: number }) {
  return (
    <span class="lineup">
      {units.map((unit, index) => (
        <Portrait key={index} unit={unit} squad={squad} size={34} />
      ))}
    </span>
  );
}
