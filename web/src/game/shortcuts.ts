import { useLayoutEffect } from "preact/hooks";
import type { Intents } from "../play/intents";

/** The same in every language, so that hands need not relearn them. */
export const KEYS: Record<string, string> = {
  "turn-left": "Q",
  "turn-about": "W",
  "turn-right": "E",
  shoot: "F",
  krak: "H",
  flame: "B",
  frag: "B",
  plasma: "B",
  grenade: "B",
  incinerate: "H",
  assault: "A",
  door: "D",
  overwatch: "O",
  guard: "V",
  "clear-jam": "J",
  reload: "J",
  powers: "S",
  convert: "C",
  leave: "L",
  "take-cat": "T",
  "pass-cat": "G",
  "self-destruct": "K",
  accept: "Y",
  "use-bonus": "I",
  next: "N",
  undo: "U",
  auto: "M",
  end: "X",
  pass: "P",
  "pass-turn": "R",
};

/** A key presses the button that names it in `aria-keyshortcuts`, so the two cannot disagree. */
export function useShortcuts(intents: Intents): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (document.querySelector("dialog[open]") || event.altKey) return;
      if (event.key === "Escape") return intents.cancel();
      const letter = event.key.toUpperCase();
      const chord = event.ctrlKey || event.metaKey;
      const key = chord ? letter === "Z" && KEYS.undo : /^[A-Z]$/.test(letter) && letter;
      const button = key && document.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
      if (!button) return;
      event.preventDefault();
      button.click();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [intents]);
}
