/** A control for each key that the server describes, so that a new key needs only its label. */

import type { ComponentChildren } from "preact";
import { useWords } from "../../locale";
import { Check } from "../../widgets/Check";
import type { Field } from "../api";
import { lettersOf, type Path, valueAt } from "../document";
import { useForm } from "./context";

interface Props {
  /** The table that holds them. */
  at: Path;
  fields?: Field[];
}

export function Fields({ at, fields = [] }: Props) {
  return (
    <>
      {fields.map((field) => (
        <Control key={field.key} path={[...at, field.key]} field={field} />
      ))}
    </>
  );
}

function Control({ path, field }: { path: Path; field: Field }) {
  const words = useWords();
  const { document, set, isWrong } = useForm();
  const { key, control, required } = field;
  const label = words.say(`editor-key-${key}`);
  const value = valueAt(document, path) ?? field.default ?? undefined;
  const name = path.join(".");
  const hint = words.has(`editor-hint-${key}`) && <small>{words.say(`editor-hint-${key}`)}</small>;

  function write(next: unknown, typed = false) {
    const usual = next === field.default || (Array.isArray(next) && !next.length);
    set(path, usual && !required ? undefined : next, typed);
  }

  const isZone = control === "zone" || control === "zones";
  const held = [value ?? []].flat() as string[];
  // One that the map has lost stays on show, so that it can be dropped.
  const choices = isZone ? [...new Set([...lettersOf(document), ...held])] : (field.words ?? []);
  const nameOf = (it: string) =>
    isZone ? it : words.say(key === "unit" ? `unit-${it}` : `editor-word-${it}`);
  const toggled = (it: string) =>
    held.includes(it) ? held.filter((each) => each !== it) : [...held, it];

  return (
    <div class="setting" data-path={name} data-wrong={isWrong(path)}>
      {control === "flag" ? (
        <Check name={name} checked={Boolean(value)} onChange={() => write(!value)}>
          {label}
        </Check>
      ) : control === "number" ? (
        <Count
          {...field}
          {...{ name, label }}
          value={value as number}
          onChange={(it) => write(it, true)}
        />
      ) : control === "word" ? (
        <Choice {...{ name, label, choices, nameOf }} value={value as string} onChange={write} />
      ) : (
        <fieldset class="chips">
          <legend>{label}</legend>
          {choices.map((it) => (
            <button
              key={it}
              type="button"
              data-choice={it}
              title={isZone ? words.authored(document.zones?.[it] ?? {}) : undefined}
              aria-pressed={held.includes(it)}
              onClick={() =>
                write(control !== "zone" ? toggled(it) : it === value ? undefined : it)
              }
            >
              {nameOf(it)}
            </button>
          ))}
          {!choices.length && <small>{words.say("editor-no-zones")}</small>}
        </fieldset>
      )}
      {hint}
    </div>
  );
}

interface CountProps {
  name: string;
  label: ComponentChildren;
  value: number | undefined;
  least?: number;
  most?: number;
  required?: boolean;
  onChange: (value: number | undefined) => void;
}

/** Only a number within bounds reaches the draft; any other is brought within them on leaving. */
export function Count({ name, label, value, least = 0, most = 999, ...props }: CountProps) {
  const within = (it: number) => Math.min(most, Math.max(least, Math.round(it)));

  function settle({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const typed = input.valueAsNumber;
    const next = Number.isNaN(typed) ? (props.required ? value : undefined) : within(typed);
    input.value = String(next ?? value ?? "");
    if (next !== value) props.onChange(next);
  }

  return (
    <label class="row">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        name={name}
        min={least}
        max={most}
        placeholder="–"
        defaultValue={value}
        ref={(input) => {
          // What is half typed must not be overwritten when a review arrives.
          if (
            input &&
            (input !== input.ownerDocument.activeElement || input.dataset.shown !== `${value}`)
          ) {
            input.value = String(value ?? "");
            input.dataset.shown = `${value}`;
          }
        }}
        onInput={({ currentTarget: { valueAsNumber: typed } }) =>
          typed === within(typed) && props.onChange(typed)
        }
        onBlur={settle}
      />
    </label>
  );
}

interface ChoiceProps<T> {
  name: string;
  label: string;
  value: T;
  choices: readonly T[];
  nameOf: (choice: T) => string;
  onChange: (choice: T) => void;
}

export function Choice<T extends string | number>({ choices, nameOf, ...props }: ChoiceProps<T>) {
  return (
    <label class="row">
      <span>{props.label}</span>
      <select
        name={props.name}
        value={props.value}
        onChange={({ currentTarget }) => props.onChange(choices[currentTarget.selectedIndex] as T)}
      >
        {choices.map((it) => (
          <option key={it} value={it}>
            {nameOf(it)}
          </option>
        ))}
      </select>
    </label>
  );
}
