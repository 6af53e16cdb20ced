/** The author's words: the title, the briefing and the zones' names, in either language or both. */

import { useState } from "preact/hooks";
import { LANGUAGES } from "../../app/settings";
import { useWords } from "../../locale";
import { Switch } from "../../widgets/Switch";
import {
  isHulk,
  lettersOf,
  type MissionDocument,
  type Path,
  valueAt,
  type Wording,
} from "../document";
import { useForm } from "./context";

export function Story() {
  const words = useWords();
  const { document, vocabulary, set, isWrong } = useForm<MissionDocument>();
  const [language, setLanguage] = useState(words.language as keyof Wording);
  const letters = isHulk(document) ? lettersOf(document) : [];

  function text(path: Path, most: number) {
    const written = (valueAt(document, path) ?? {}) as Wording;
    return {
      name: path.join("."),
      lang: language,
      maxLength: most,
      value: written[language] ?? "",
      // A reader whose language is missing gets the other one.
      placeholder: written.en || written.fr,
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
        set([...path, language], currentTarget.value || undefined, true),
    };
  }

  const { name, briefing } = vocabulary.longest;
  return (
    <>
      <Switch
        label={words.say("editor-language")}
        choices={LANGUAGES}
        chosen={language}
        name={(it) => words.say(`editor-language-${it}`)}
        onChoose={setLanguage}
      />
      <label class="setting" data-path="title" data-wrong={isWrong(["title"])}>
        {words.say("editor-key-title")}
        <input type="text" {...text(["title"], name)} />
      </label>
      <label class="setting" data-path="briefing" data-wrong={isWrong(["briefing"])}>
        {words.say("editor-key-briefing")}
        <textarea rows={9} {...text(["briefing"], briefing)} />
      </label>
      {letters.length > 0 && <h2>{words.say("editor-zone-names")}</h2>}
      {letters.map((letter) => (
        <label key={letter} class="zone-name" data-path={`zones.${letter.toLowerCase()}`}>
          <b>{letter}</b>
          <input type="text" {...text(["zones", letter], name)} />
        </label>
      ))}
    </>
  );
}
