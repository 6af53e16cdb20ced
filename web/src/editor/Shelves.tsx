/** The drafts that this browser keeps, and the files in the owner's folder. */

import { useEffect, useState } from "preact/hooks";
import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { Confirm } from "../widgets/Confirm";
import { IconButton } from "../widgets/IconButton";
import { deleteFile, type Folder, listFiles } from "./api";
import { discard, keptDrafts } from "./drafts";

interface Row {
  key: string;
  title: string;
  detail: string;
  remove: () => unknown;
}

export function Shelves({ onTrouble }: { onTrouble: (error: unknown) => void }) {
  const words = useWords();
  const [folder, setFolder] = useState<Folder>();
  const [doomed, doom] = useState<Row | null>(null);
  const refresh = () => listFiles().then(setFolder, onTrouble);
  useEffect(() => {
    refresh();
  }, []);

  const drafts = keptDrafts()
    .filter(({ unsaved }) => unsaved)
    .map(({ key, document, time }) => ({
      key,
      title: words.authored(document.title) || words.say("editor-untitled"),
      detail: [
        words.say(`menu-rules-${document.rules}`),
        new Date(time).toLocaleString(words.language, { dateStyle: "medium", timeStyle: "short" }),
      ].join(" · "),
      remove: () => discard(key),
    }));
  const files = (folder?.files ?? []).map(({ name, mission, problems }) => ({
    key: `file/${name}`,
    title: mission ? words.authored(mission.title) : name,
    detail: mission
      ? `${words.say(`menu-rules-${mission.rules}`)} · ${name}`
      : words.say("editor-problems", { count: problems.length }),
    remove: () => deleteFile(name),
  }));

  const list = (name: string, rows: Row[]) => (
    <ul class="saved" data-list={name}>
      {rows.map((row) => (
        <li key={row.key}>
          <a href={links.editor(row.key)}>
            <Icon name="edit" />
            <span>
              <strong>{row.title}</strong>
              <small>{row.detail}</small>
            </span>
          </a>
          <IconButton
            icon="trash"
            label={words.say("editor-delete-this", { title: row.title })}
            onClick={() => doom(row)}
          />
        </li>
      ))}
    </ul>
  );

  async function remove(row: Row) {
    await Promise.resolve(row.remove()).catch(onTrouble);
    await refresh();
    doom(null);
  }

  return (
    <>
      {drafts.length > 0 && (
        <section>
          <h2>{words.say("editor-drafts")}</h2>
          <p>{words.say("editor-drafts-hint")}</p>
          {list("drafts", drafts)}
        </section>
      )}
      {folder && (
        <section>
          <h2>{words.say("menu-group-own")}</h2>
          <p>{words.say("editor-folder", { folder: folder.folder, count: files.length })}</p>
          {list("files", files)}
        </section>
      )}
      {doomed && (
        <Confirm
          action={words.say("editor-delete")}
          onYes={() => remove(doomed)}
          onNo={() => doom(null)}
        >
          {words.say("editor-delete-warning", { title: doomed.title })}
        </Confirm>
      )}
    </>
  );
}
