import { useContext, useMemo } from "preact/hooks";
import { type Language, settings } from "../app/settings";
import { useStore } from "../app/store";
import { RulesContext } from "../art/context";
import { Words } from "./words";

const FILES = import.meta.glob<string>("../../../src/voidwreck/locales/*/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

const loaded = new Map<Language, Words>();

function wordsIn(language: Language): Words {
  let words = loaded.get(language);
  if (!words) {
    const own = Object.entries(FILES).filter(([path]) => path.split("/").at(-2) === language);
    words = new Words(
      language,
      own.map(([, source]) => source),
    );
    loaded.set(language, words);
  }
  return words;
}

/** The messages of the chosen language; the component redraws when it changes. */
export function useWords(rules?: string): Words {
  const { language } = useStore(settings);
  const inPlay = useContext(RulesContext);
  return useMemo(() => wordsIn(language).under(rules ?? inPlay), [language, rules, inPlay]);
}
