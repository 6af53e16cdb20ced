import { useId } from "preact/hooks";

interface Props<T extends string> {
  label: string;
  choices: readonly T[];
  chosen: T;
  name: (choice: T) => string;
  onChoose: (choice: T) => void;
  /** The label is only for screen readers. */
  bare?: boolean;
}

/** A row of radio buttons. */
export function Switch<T extends string>({
  label,
  choices,
  chosen,
  name,
  onChoose,
  bare,
}: Props<T>) {
  const group = useId();
  return (
    <div class="switch" role="radiogroup" aria-labelledby={group}>
      <span id={group} class={bare ? "unseen" : "switch-label"}>
        {label}
      </span>
      <span class="switch-choices">
        {choices.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name={group}
              value={choice}
              checked={choice === chosen}
              onChange={() => onChoose(choice)}
            />
            {name(choice)}
          </label>
        ))}
      </span>
    </div>
  );
}
