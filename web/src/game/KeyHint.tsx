import { useKeys } from "./shortcuts";

/** For the eye only: screen readers get the button's `aria-keyshortcuts`. */
export function KeyHint({ name }: { name: string }) {
  const key = useKeys()(name);
  if (!key) return null;
  return (
    <span aria-hidden="true" class="key-hint">
      <kbd>{key}</kbd>
    </span>
  );
}
