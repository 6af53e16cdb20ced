import { changeSettings, LANGUAGES, type Language } from "../app/settings";
import { useWords } from "../locale";
import { Switch } from "./Switch";

/** Each in its own language, for whoever cannot read the current one. */
const NAMES: Record<Language, string> = { en: "English", fr: "Français" };

export function LanguageSwitch({ bare }: { bare?: boolean }) {
  const words = useWords();
  return (
    <Switch
      bare={bare}
      label={words.say("ui-language")}
      choices={LANGUAGES}
      chosen={words.language as Language}
      name={(language) => NAMES[language]}
      onChoose={(language) => changeSettings({ language })}
    />
  );
}
