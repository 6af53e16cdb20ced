/** The editor's front page: where a mission begins, and where those begun are found again. */

import { useEffect, useRef, useState } from "preact/hooks";
import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { MapPicture } from "../board/MapPicture";
import { useWords } from "../locale";
import { noticeOf } from "../locale/words";
import { RefusedFile } from "../menu/OpenMission";
import { explain, listMissions } from "../net/api";
import type { MissionCard, Problem } from "../protocol";
import type { Notice } from "../view";
import { FileButton } from "../widgets/FileButton";
import { LanguageSwitch } from "../widgets/LanguageSwitch";
import { Trouble } from "../widgets/Trouble";
import { useNavigation } from "../widgets/useNavigation";
import { copyMission, importFile, type Reading, readFile, type Toolbox } from "./api";
import { begin, keptDrafts } from "./drafts";
import "./library.css";
import { Shelves } from "./Shelves";

const FACES: Record<string, string> = {
  classic: "sergeant",
  modern: "terminator-assault-cannon",
  skirmish: "chaplain",
};

export function Library({ toolbox, wanted }: { toolbox: Toolbox; wanted: string }) {
  const words = useWords();
  const go = useNavigation();
  const picker = useRef<HTMLInputElement>(null);
  const [bundled, setBundled] = useState<MissionCard[]>([]);
  const [trouble, setTrouble] = useState<Notice | null>(null);
  const [refused, setRefused] = useState<{ name: string; problems: Problem[] } | null>(null);
  const [, verb, subject = ""] = /^(new|from|file)\/(.+)$/.exec(wanted) ?? [];
  const fail = (error: unknown) => setTrouble(explain(error));

  function show(key: string) {
    // An address that makes a draft must not be gone back to.
    go(links.editor(key), verb ? "replace" : "assign");
  }

  async function open(name: string, reading: Promise<Reading>, from?: "folder" | "import") {
    const { document, version, problems } = await reading;
    const filed = from === "folder" && version ? { name, version } : null;
    if (document) show(begin(document, filed, from === "import"));
    else setRefused({ name, problems });
  }

  useEffect(() => {
    document.title = `${words.say("editor-title")} · Voidwreck`;
    const blank = verb === "new" && toolbox.rules[subject]?.blank;
    const resumed = keptDrafts().find((it) => it.unsaved && it.filed?.name === subject);
    if (blank)
      show(begin({ ...blank, title: { [words.language]: words.say("editor-untitled") } }, null));
    else if (verb === "from") open(subject, copyMission(subject)).catch(fail);
    else if (verb === "file" && resumed) show(resumed.key);
    else if (verb === "file") open(subject, readFile(subject), "folder").catch(fail);
    else if (wanted) setTrouble(noticeOf("editor-no-draft"));
    if (!verb) listMissions().then(setBundled, fail);
  }, []);

  if (verb && verb !== "new" && !trouble && !refused) return null;
  const rules = Object.keys(toolbox.rules);
  return (
    <div class="library">
      <header class="editor-bar">
        <a class="icon-button" href={links.menu} aria-label={words.say("ui-menu")}>
          <Icon name="back" />
        </a>
        <h1>{words.say("editor-title")}</h1>
        <LanguageSwitch bare />
      </header>
      <main>
        <Trouble notice={trouble} />
        <section>
          <h2>{words.say("editor-begin")}</h2>
          <ul class="beginnings">
            {rules.map((name) => (
              <li key={name}>
                <a href={links.editor(`new/${name}`)} data-new={name}>
                  <Portrait unit={FACES[name] ?? "marine"} seat="red" squad={1} size={84} />
                  <strong>{words.say(`menu-rules-${name}`)}</strong>
                  <span>{words.say(`editor-begin-${name}`)}</span>
                </a>
              </li>
            ))}
          </ul>
          <div class="other-beginnings">
            <a class="button" href={links.random}>
              <Icon name="dice" /> {words.say("random-title")}
            </a>
            <FileButton
              name="import-mission"
              icon="import"
              label={words.say("editor-import")}
              accept=".toml"
              picker={picker}
              onPick={(file) => open(file.name, importFile(file), "import").catch(fail)}
            />
          </div>
        </section>
        <Shelves onTrouble={fail} />
        <section>
          <h2>{words.say("editor-from")}</h2>
          <ul class="originals">
            {bundled
              .filter(({ editable }) => editable)
              .map(({ id, rules, title, board }) => (
                <li key={id}>
                  <a href={links.editor(`from/${id}`)} data-original={id}>
                    <MapPicture board={board} />
                    <strong>{words.authored(title)}</strong>
                    <small>{words.say(`menu-rules-${rules}`)}</small>
                  </a>
                </li>
              ))}
          </ul>
        </section>
      </main>
      {refused && (
        <RefusedFile
          {...refused}
          onAgain={() => picker.current?.click()}
          onClose={() => setRefused(null)}
        />
      )}
    </div>
  );
}
