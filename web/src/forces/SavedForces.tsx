import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../locale";
import { explain } from "../net/api";
import { LONGEST_NAME } from "../online/names";
import type { SavedForce } from "../protocol";
import type { Notice } from "../view";
import { Confirm } from "../widgets/Confirm";
import { IconButton } from "../widgets/IconButton";
import { Trouble } from "../widgets/Trouble";
import { deleteForce, listForces, saveForce } from "./saved";

interface Props<T> {
  rules: string;
  kind: string;
  /** What would be saved, and the number of its squad if it is one. */
  payload: T;
  squad?: number;
  picture: (payload: T) => ComponentChildren;
  onLoad: (payload: T) => void;
}

export function SavedForces<T>({ rules, kind, payload, squad = 1, picture, onLoad }: Props<T>) {
  const words = useWords();
  const [forces, setForces] = useState<SavedForce<T>[] | null>(null);
  const [name, setName] = useState("");
  const [doomed, setDoomed] = useState<SavedForce | null>(null);
  const [problem, setProblem] = useState<Notice | null>(null);

  /** Lists them again once a change is made, as another tab may have made others. */
  async function refresh(change?: Promise<unknown>) {
    setProblem(null);
    await change?.catch((error) => setProblem(explain(error)));
    await listForces<T>().then(setForces, (error) => setProblem(explain(error)));
  }
  useEffect(() => {
    refresh();
  }, []);

  const own = forces?.filter((force) => force.rules === rules && force.kind === kind);
  const replaces = own?.some((force) => force.name === name.normalize().trim());
  return (
    <div class="saved-forces">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          refresh(saveForce({ name, rules, kind, payload }).then(() => setName("")));
        }}
      >
        <label>
          <span class="eyebrow">{words.say("builder-name", { squad, kind })}</span>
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
      <Trouble notice={problem} />
      {own?.length === 0 && <p class="saved-none">{words.say("builder-saved-none")}</p>}
      <ul>
        {own?.map((force) => (
          <li key={force.id} data-force={force.id}>
            <span>
              <strong>{force.name}</strong>
              {picture(force.payload)}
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
