import type { RefObject } from "preact";
import { Icon } from "../art/Icon";

interface Props {
  /** The button gets the attribute `data-NAME`. */
  name: string;
  icon: string;
  label: string;
  accept: string;
  /** A click on it opens the picker, so another button can too. */
  picker: RefObject<HTMLInputElement | null>;
  onPick: (file: File) => void;
}

export function FileButton({ name, icon, label, accept, picker, onPick }: Props) {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
    if (file) onPick(file);
  }

  return (
    <>
      <button
        type="button"
        class="button"
        title={label}
        {...{ [`data-${name}`]: true }}
        onClick={() => picker.current?.click()}
      >
        <Icon name={icon} /> {label}
      </button>
      <input ref={picker} type="file" accept={accept} hidden onChange={onChange} />
    </>
  );
}
