import { useRef, useState } from "preact/hooks";
import { links } from "../app/route";
import { RulesContext } from "../art/context";
import { useWords } from "../locale";
import { explain } from "../net/api";
import type { Notice } from "../view";
import { Dialog } from "../widgets/Dialog";
import { FileButton } from "../widgets/FileButton";
import { useNavigation } from "../widgets/useNavigation";
import { type Cast, type Imported, importRecord } from "./api";
import { CastingDialog } from "./CastingDialog";

type Unfinished = Extract<Imported, { kind: "unfinished" }>;

/** Picks a record. A finished game or a history opens in the viewer; any other is played on. */
export function ImportGame() {
  const words = useWords();
  const go = useNavigation();
  const picker = useRef<HTMLInputElement>(null);
  const [held, hold] = useState<{ file: File; found: Unfinished | Notice } | null>(null);

  async function read(file: File) {
    const found = await importRecord(file).catch(explain);
    if ("id" in found) {
      const shelf = found.kind === "game" ? "games" : "histories";
      go(links.replay({ shelf, id: found.id }));
    } else hold({ file, found });
  }

  async function resume(file: File, cast: Cast) {
    return ((await importRecord(file, cast)) as Extract<Imported, { kind: "game" }>).id;
  }

  const label = words.say("replay-import");
  const close = () => hold(null);
  return (
    <>
      <FileButton name="import" icon="import" accept=".json" onPick={read} {...{ label, picker }} />
      {held &&
        ("casting" in held.found ? (
          <RulesContext.Provider value={held.found.rules}>
            <CastingDialog
              title={words.say("replay-resume", { title: words.authored(held.found.title) })}
              hint={words.say("replay-resume-hint")}
              guestHint={words.say("replay-resume-guest")}
              casting={held.found.casting}
              onStart={(cast) => resume(held.file, cast)}
              onClose={close}
            />
          </RulesContext.Provider>
        ) : (
          <Dialog title={words.say("replay-import-refused")} shape="narrow" onClose={close}>
            <div class="dialog-body">
              <p class="file-name">{held.file.name}</p>
              <p class="warning" role="alert" data-notice={held.found.message}>
                {words.tell(held.found)}
              </p>
            </div>
            <div class="dialog-foot">
              <button
                type="button"
                class="button primary"
                data-focus
                onClick={() => picker.current?.click()}
              >
                {label}
              </button>
            </div>
          </Dialog>
        ))}
    </>
  );
}
