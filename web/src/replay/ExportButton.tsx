import { useState } from "preact/hooks";
import { download } from "../app/download";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { explain } from "../net/api";
import type { Notice } from "../view";
import { Dialog } from "../widgets/Dialog";
import { type Exported, exportRecord } from "./api";

/** Saves a game's record. For an unfinished game, it first says what the file holds. */
export function ExportButton({ game }: { game: string }) {
  const words = useWords();
  const [held, hold] = useState<Exported | Notice | null>(null);
  const label = words.say("replay-export");

  async function fetchFile() {
    const exported = await exportRecord(game).catch(explain);
    if ("file" in exported && exported.kind === "whole") download(exported.file);
    else hold(exported);
  }

  return (
    <>
      <button type="button" class="button" data-export title={label} onClick={fetchFile}>
        <Icon name="export" /> <span>{label}</span>
      </button>
      {held && (
        <Dialog title={label} shape="narrow" onClose={() => hold(null)}>
          <div class="dialog-body">
            {"file" in held ? (
              <p data-export-kind={held.kind}>{words.say(`replay-export-${held.kind}`)}</p>
            ) : (
              <p class="warning">{words.tell(held)}</p>
            )}
          </div>
          {"file" in held && (
            <div class="dialog-foot">
              <button
                type="button"
                class="button primary"
                data-focus
                data-save
                onClick={() => {
                  download(held.file);
                  hold(null);
                }}
              >
                {words.say("replay-export-save")}
              </button>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
