/** The keys of the chosen piece, and the choices that go with the tool. */

import { depthOf } from "../../board/geometry";
import { useWords } from "../../locale";
import { Check } from "../../widgets/Check";
import { type HulkDocument, isHulk, type Piece } from "../document";
import type { Bench } from "./bench";
import { isShaft, lettersIn } from "./chart";
import { type Errand, pickBottom, pickCabin, pickGate, pickPlace, pickWires } from "./errands";
import { DOCK_NUMBERS, OBJECTS, removeThing, type Thing, tableOf } from "./pieces";
import { ALPHABET, takersOf } from "./zones";

interface ChoiceProps {
  name: string;
  value: string | number;
  options: [value: string | number, text: string][];
  onChange: (value: string) => void;
}

function Choice({ name, value, options, onChange }: ChoiceProps) {
  return (
    <label class="map-choice">
      {useWords().say(`map-${name}`)}
      <select name={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ToolChoices({ bench }: { bench: Bench }) {
  const words = useWords();
  const { chart, tool, state } = bench;
  const { document } = chart;
  if (tool.id === "letter") {
    const drawn = lettersIn(chart);
    const options = ALPHABET.map((it): [string, string] => [
      it,
      drawn.includes(it) ? `${it} •` : it,
    ]);
    return (
      <Choice
        name="letter"
        value={state.letter}
        options={options}
        onChange={(letter) => bench.set({ letter })}
      />
    );
  }
  const takers = tool.purpose
    ? takersOf(chart, tool.purpose).map(({ path }) => Number(path[1]))
    : [];
  if (takers.length < 2 || !isHulk(document)) return null;
  const called = (i: number) =>
    tool.purpose === "deploy"
      ? words.say("map-squad", { number: i + 1 })
      : words.say(`editor-goal-${document.objective[i]?.kind}`);
  return (
    <Choice
      name="owner"
      value={state.owner ?? ""}
      options={[
        ["", words.say("map-owner-any")],
        ...takers.map((i): [number, string] => [i, called(i)]),
      ]}
      onChange={(owner) => bench.set({ owner: owner ? Number(owner) : undefined })}
    />
  );
}

function ObjectKeys({ bench, thing, piece }: { bench: Bench; thing: Thing; piece: Piece }) {
  const words = useWords();
  const squads = (bench.chart.document as HulkDocument).squad;
  function carry(squad: number) {
    if (!squad) bench.send(pickPlace(thing));
    else if (piece.squad)
      bench.edit((chart) => void Object.assign(tableOf(chart, thing), { squad }));
    else {
      bench.edit((chart) => {
        removeThing(chart, thing);
        chart.pieces.push({ kind: thing.kind, squad, ...(piece.fragile && { fragile: true }) });
      });
      bench.choose({ index: bench.chart.pieces.length - 1 });
    }
  }
  const toggle = () =>
    bench.edit((chart) => {
      const table = tableOf(chart, thing);
      if (table.fragile) delete table.fragile;
      else table.fragile = true;
    });
  return (
    <>
      <Choice
        name="carrier"
        value={piece.squad ?? 0}
        options={[
          [0, words.say("map-carrier-none")],
          ...squads.map((_, i): [number, string] => [
            i + 1,
            words.say("map-squad", { number: i + 1 }),
          ]),
        ]}
        onChange={(squad) => carry(Number(squad))}
      />
      <Check name="fragile" checked={Boolean(piece.fragile)} onChange={toggle}>
        {words.say("map-fragile")}
      </Check>
    </>
  );
}

export function PieceKeys({ bench, thing }: { bench: Bench; thing: Thing }) {
  const words = useWords();
  const { chart } = bench;
  const { kind, square, home, stop } = thing;
  const piece = chart.pieces[thing.index] as Piece;
  const ask = (name: string, errand: Errand, level?: number) => (
    <button
      type="button"
      class="button"
      data-errand={name}
      onClick={() => {
        bench.send(errand);
        if (level !== undefined) bench.goTo(level);
      }}
    >
      {words.say(`map-ask-${name}`)}
    </button>
  );
  const lower = depthOf(home) + 1;
  if (OBJECTS.includes(kind)) return <ObjectKeys bench={bench} thing={thing} piece={piece} />;
  if (isShaft(kind)) return lower < chart.levels ? ask("bottom", pickBottom(thing), lower) : null;
  if (kind === "console") return ask("wires", pickWires({ kind, square }));
  if (stop !== undefined) {
    return (
      <>
        {ask("gate", pickGate(thing, stop))}
        {piece.stops?.length === 1 && ask("stop", pickCabin(thing, 1), lower)}
      </>
    );
  }
  if (kind !== "dock") return null;
  return (
    <Choice
      name="dock-number"
      value={piece.number ?? ""}
      options={DOCK_NUMBERS.map((it) => [it, String(it)])}
      onChange={(it) =>
        bench.edit((chart) => void Object.assign(tableOf(chart, thing), { number: Number(it) }))
      }
    />
  );
}
