import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { Muster, Row } from "./Muster";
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
  const { units, most, points } = squad;
  const legal = units.length <= most;
  const head = (
    <>
      <strong>{words.say("builder-squad", { squad: number })}</strong>
      <span class={legal ? undefined : "warning"}>
        {words.say("builder-squad-size", { count: units.length, most, points })}
      </span>
      {!open && <Lineup units={units} squad={number} />}
    </>
  );
  const row = (unit: string) => (
    <>
      <Portrait unit={unit} squad={number} size={36} />
      <span>{words.say(`unit-${unit}`)}</span>
      <small>{priceOf(words, roster.find((it) => it.unit === unit)?.points)}</small>
    </>
  );
  return <Muster members={units} unitOf={String} {...{ open, legal, head, row, onOpen, onSwap }} />;
}

export function Lineup({ units, squad }: { units: string[]; squad: number }) {
  return <Row figures={units.map((unit) => ({ unit, squad }))} />;
}
