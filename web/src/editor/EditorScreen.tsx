import { useMemo } from "preact/hooks";
import { links } from "../app/route";
import { useWords } from "../locale";
import { useFetched } from "../net/useFetched";
import { Trouble } from "../widgets/Trouble";
import { fetchToolbox } from "./api";
import { Desk } from "./Desk";
import { Draft, keptDraft } from "./drafts";
import "./editor.css";
import { Library } from "./Library";

/** `draft` is a key, or else `new/RULES` or `from/MISSION`, which make one. */
export default function EditorScreen({ draft: key }: { draft: string }) {
  const words = useWords();
  const { value: toolbox, failure } = useFetched("", fetchToolbox);
  const draft = useMemo(() => {
    const kept = keptDraft(key);
    return kept && new Draft(key, kept);
  }, [key]);
  if (failure) {
    return (
      <main class="editor-refused">
        <Trouble notice={failure} />
        <a class="button" href={links.menu}>
          {words.say("ui-menu")}
        </a>
      </main>
    );
  }
  if (!toolbox) return null;
  const vocabulary = draft && toolbox.rules[draft.state.document.rules];
  return draft && vocabulary ? (
    <Desk key={key} draft={draft} tiles={toolbox.tiles} vocabulary={vocabulary} />
  ) : (
    <Library key={key} toolbox={toolbox} wanted={key} />
  );
}
