import { useLayoutEffect } from "preact/hooks";
import { isTyping } from "../play/guard";
import type { Intents } from "../play/intents";
import { COMMON } from "../play/kinds";
import { usePlay } from "./context";

/** The key of each button. It is the same in every language, so that hands need not relearn it. */
export function useKeys(): (name: string) => string | undefined {
  const { choices } = usePlay().scene;
  return (name) => choices.kind(name).key;
}

/** A key presses the button that names it in `aria-keyshortcuts`, so the two cannot disagree. */
export function useShortcuts(intents: Intents): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (document.querySelector("dialog[open]") || event.altKey || isTyping(event)) return;
      if (event.key === "Escape") return intents.cancel();
      const letter = event.key.toUpperCase();
      const chord = event.ctrlKey || event.metaKey;
      const key = chord ? letter === "Z" && COMMON.undo?.key : /^[A-Z]$/.test(letter) && letter;
      const button = key && document.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
      if (!button) return;
      event.preventDefault();
      button.click();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [intents]);
}
