import { recall, remember } from "./memory";
import { Store } from "./store";

export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

export const SPEEDS = ["normal", "fast", "off"] as const;
export type Speed = (typeof SPEEDS)[number];

export interface Settings {
  language: Language;
  speed: Speed;
}

const remembered = () => recall<Partial<Settings>>("settings", {});

function initial(): Settings {
  const { language, speed } = remembered();
  const wanted = [language, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return {
    language: wanted.find((tag): tag is Language => LANGUAGES.some((id) => id === tag)) ?? "en",
    speed: SPEEDS.find((id) => id === speed) ?? (still ? "off" : "normal"),
  };
}

export const settings = new Store<Settings>(initial());

export function changeSettings(change: Partial<Settings>): void {
  settings.set(change);
  remember("settings", { ...remembered(), ...change });
}
