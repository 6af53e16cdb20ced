import { KEYS } from "./shortcuts";

/** For the eye only: screen readers get the button's `aria-keyshortcuts`. */
export function KeyHint({ name }: { name: string }) {
  if (!KEYS[name]) return null;
  return (
    <span aria-hidden="true" class="key-hint">
      <kbd>{KEYS[name]}</kbd>
    </span>
  );
}
