/** The aliens' force, beside what the book advises for the Marines' points. */

import { useWords } from "../../locale";
import { RuleLink } from "../../widgets/Told";
import { useForm } from "./context";
import { withAnswer } from "./edits";
import { Count, Fields } from "./Fields";

const MOST_COUNTERS = 100;
const FEWEST_POINTS = 2;

export function Swarm() {
  const words = useWords();
  const { blips = [], aliens } = useForm().vocabulary.tables;
  const isCount = ({ control }: { control: string }) => control === "number";
  return (
    <>
      <Fields at={["blips"]} fields={blips.filter(isCount)} />
      <Advice />
      <Stack />
      <Fields at={["blips"]} fields={blips.filter((it) => !isCount(it))} />
      {aliens && <h2>{words.say("editor-species")}</h2>}
      <Fields at={["aliens"]} fields={aliens} />
    </>
  );
}

function Advice() {
  const words = useWords();
  const { document, vocabulary, figures, change } = useForm();
  const { answers, tables } = vocabulary;
  const row = answers[figures.answer ?? -1];
  const monsters = Boolean(tables.aliens);
  const advised = row && withAnswer(document, row, monsters);
  return (
    <div class="table">
      <div class="table-head">
        <h2>{words.say("editor-answers", { points: figures.points ?? 0 })}</h2>
        <RuleLink rule="modern.mission.alien-force" />
      </div>
      <table class="figures">
        <thead>
          <tr>
            {["points", "start", "turn", ...(monsters ? ["monsters"] : [])].map((it) => (
              <th key={it} scope="col">
                {words.say(`editor-answer-${it}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {answers.map((it, index) => {
            const least = (answers[index - 1]?.most ?? FEWEST_POINTS - 1) + 1;
            return (
              <tr key={least} aria-current={it === row}>
                <th scope="row">{it.most ? `${least}–${it.most}` : `${least}+`}</th>
                <td>{it.starting_blips}</td>
                <td>{it.blips_per_turn}</td>
                {monsters && <td>{it.broodlords + (it.may_be_raveners ? "*" : "")}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      <small>{words.say(monsters ? "editor-answer-raveners" : "editor-answer-classic")}</small>
      {advised && (
        <button type="button" class="button" data-advised onClick={() => change(advised)}>
          {words.say("editor-answer-take")}
        </button>
      )}
    </div>
  );
}

function Stack() {
  const words = useWords();
  const { document, vocabulary, set, isWrong } = useForm();
  const mix = document.blips?.mix ?? vocabulary.mix;
  const values = Array.from({ length: vocabulary.largest_blip }, (_, i) => i + 1);
  const sorted = (counters: number[]) => counters.toSorted((a, b) => a - b);

  function recount(value: number, count = 0) {
    const next = sorted([...mix.filter((it) => it !== value), ...Array(count).fill(value)]);
    if (next.join() === sorted(mix).join()) return;
    set(["blips", "mix"], next.join() === sorted(vocabulary.mix).join() ? undefined : next, true);
  }

  return (
    <fieldset class="setting stack" data-path="blips.mix" data-wrong={isWrong(["blips", "mix"])}>
      <legend>{words.say("editor-key-mix")}</legend>
      {values.map((value) => {
        const count = mix.filter((it) => it === value).length;
        return (
          <Count
            key={value}
            name={`blips.mix.${value}`}
            label={words.say("editor-worth", { value })}
            value={count}
            most={MOST_COUNTERS - mix.length + count}
            onChange={(it) => recount(value, it)}
          />
        );
      })}
    </fieldset>
  );
}
