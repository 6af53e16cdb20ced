import { useErrorBoundary, useMemo } from "preact/hooks";
import { links } from "../app/route";
import { useWords } from "../locale";
import { noticeOf } from "../locale/words";
import { useFetched } from "../net/useFetched";
import type { Notice } from "../view";
import { Trouble } from "../widgets/Trouble";
import type { Toolbox } from "./api";
import { fetchToolbox } from "./api";
import { Desk } from "./Desk";
import { Draft, keptDraft } from "./drafts";
import { Library } from "./Library";
import "./editor.css";

/** `draft` is a key, or else `new/RULES`, `from/MISSION` or `file/NAME`, which make one. */
export default function EditorScreen({ draft }: { draft: string }) {
  const { value: toolbox, failure } = useFetched("", fetchToolbox);
  if (failure) return <Refused notice={failure} href={links.menu} label="ui-menu" />;
  return toolbox ? <Opened key={draft} wanted={draft} toolbox={toolbox} /> : null;
}

function Opened({ wanted, toolbox }: { wanted: string; toolbox: Toolbox }) {
  const draft = useMemo(() => {
    const kept = keptDraft(wanted);
    return kept && new Draft(wanted, kept);
  }, []);
  const [damage] = useErrorBoundary((error) => console.warn(error));
  if (damage)
    return (
      <Refused
        notice={noticeOf("editor-draft-damaged")}
        href={links.editor()}
        label="editor-title"
      />
    );
  const vocabulary = draft && toolbox.rules[draft.state.document.rules];
  return draft && vocabulary ? (
    <Desk draft={draft} tiles={toolbox.tiles} vocabulary={vocabulary} />
  ) : (
    <Library toolbox={toolbox} wanted={wanted} />
  );
}

function Refused({ notice, href, label }: { notice: Notice; href: string; label: string }) {
  return (
    <main class="editor-refused">
      <Trouble notice={notice} />
      <a class="button" href={href}>
        {useWords().say(label)}
      </a>
    </main>
  );
}
