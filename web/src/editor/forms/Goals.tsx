import { Icon } from "../../art/Icon";
import { useWords } from "../../locale";
import { IconButton } from "../../widgets/IconButton";
import { useForm } from "./context";
import { objectiveOf } from "./edits";
import { Fields } from "./Fields";

const MOST_GOALS = 6;

export function Goals() {
  const words = useWords();
  const { document, vocabulary, set, isWrong } = useForm();
  const { objectives: kinds, tables } = vocabulary;
  const goals = document.objective;
  const isFree = (kind: string) => goals.every((it) => it.kind !== kind);
  const next = Object.keys(kinds).find(isFree);
  const all = tables.special?.filter(({ key }) => key === "needs_all");
  return (
    <>
      <p>{words.say(document.special?.needs_all ? "editor-goals-all" : "editor-goals-any")}</p>
      {goals.map((goal, index) => (
        <div
          key={index}
          class="table"
          data-path={`objective.${index}`}
          data-wrong={isWrong(["objective", index])}
        >
          <div class="table-head">
            <select
              name={`objective.${index}.kind`}
              aria-label={words.say("editor-goal", { number: index + 1 })}
              value={goal.kind}
              onChange={({ currentTarget: { value } }) =>
                set(["objective", index], objectiveOf(value, kinds[value] ?? [], goal))
              }
            >
              {Object.keys(kinds).map((kind) => (
                <option key={kind} value={kind} disabled={kind !== goal.kind && !isFree(kind)}>
                  {words.say(`editor-goal-${kind}`)}
                </option>
              ))}
            </select>
            <IconButton
              icon="trash"
              label={words.say("editor-remove-goal", { number: index + 1 })}
              onClick={() => set(["objective", index], undefined)}
            />
          </div>
          <small>{words.say(`editor-goal-${goal.kind}-hint`)}</small>
          <Fields at={["objective", index]} fields={kinds[goal.kind]} />
        </div>
      ))}
      {next && goals.length < MOST_GOALS && (
        <button
          type="button"
          class="button"
          data-path="objective"
          data-add="objective"
          onClick={() => set(["objective"], [...goals, objectiveOf(next, kinds[next] ?? [])])}
        >
          <Icon name="zoom-in" /> {words.say("editor-add-goal")}
        </button>
      )}
      {(goals.length > 1 || Boolean(document.special?.needs_all)) && (
        <Fields at={["special"]} fields={all} />
      )}
    </>
  );
}
