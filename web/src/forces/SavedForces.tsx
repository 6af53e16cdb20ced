import { useEffect, useState } from "preact/hooks";
import { useWords } from "../locale";
import { deleteForce, explain, listForces, saveForce } from "../net/api";
import type { SavedForce } from "../protocol";
import type { Notice } from "../view";
import { Confirm } from "../widgets/Confirm";
import { IconButton } from "../widgets/IconButton";
import { Lineup } from "./Squad";

const LONGEST_NAME = 80;

interface Props {
  rules: string;
  /** The squad to save or to load into, and who is in it. */
  squad: number;
  units: string[];
  onLoad: (units: string[]) => void;
}

export function SavedForces({ rules, squad, units, onLoad }: Props) {
  const words = useWords();
  const [forces, setForces] = useState<SavedForce<string[]>[] | null>(null);
  const [name, setName] = useState("");
  const [doomed, setDoomed] = useState<SavedForce | null>(null);
  const [problem, setProblem] = useState<Notice | null>(null);

  /** Lists them again once a change is made, as another tab may have made others. */
  async function refresh(change?: Promise<unknown>) {
    setProblem(null);
    await change?.catch((error) => setProblem(explain(error)));
    await listForces<string[]>().then(setForces, (error) => setProblem(explain(error)));
  }
  useEffect(() => {
    refresh();
  }, []);

  const own = forces?.filter((force) => force.rules === rules);
  const replaces = own?.some((force) => force.name === name.normalize().trim());
  return (
    <div class="saved-forces">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          refresh(
            saveForce({ name, rules, kind: "squad", payload: units }).then(() => setName("")),
          );
        }}
      >
        <label>
          <span class="eyebrow">{words.say("builder-name", { squad })}</span>
          <input
            name="force-name"
            required
            autocomplete="off"
            maxLength={LONGEST_NAME}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {words.say(replaces ? "builder-replace" : "builder-save")}
        </button>
      </form>
      {problem && (
        <p class="warning" role="alert">
          {words.tell(problem)}
        </p>
      )}
      {own?.length === 0 && <p class="hint">{words.say("builder-saved-none")}</p>}
      <ul>
        {own?.map((force) => (
          <li key={force.id} data-force={force.id}>
            <span>
              <strong>{force.name}</strong>
              <Lineup units={force.payload} squad={squad} />
            </span>
            <button
              type="button"
              class="button"
              aria-label={words.say("builder-load-label", { name: force.name, squad })}
              onClick={() => onLoad(force.payload)}
            >
              {words.say("builder-load")}
            </button>
            <IconButton
              icon="trash"
              label={words.say("builder-delete", { name: force.name })}
              onClick={() => setDoomed(force)}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          action={words.say("ui-delete")}
          onYes={() => {
            setDoomed(null);
            refresh(deleteForce(doomed.id));
          }}
          onNo={() => setDoomed(null)}
        >
          {words.say("builder-delete-warning", { name: doomed.name })}
        </Confirm>
      )}
    </div>
  );
}
