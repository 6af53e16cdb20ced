/** What can be done with a whole draft. Each asks the server afresh, so none acts on a stale one. */

import { useRef, useState } from "preact/hooks";
import { download } from "../app/download";
import { links } from "../app/route";
import { noticeOf } from "../locale/words";
import { atLevel, lastLevel } from "../menu/Level";
import { ruleSet } from "../menu/rule-sets";
import { createGame, explain, openMission, Refusal } from "../net/api";
import type { MissionCard } from "../protocol";
import type { Notice } from "../view";
import { useNavigation } from "../widgets/useNavigation";
import { reviewDraft, saveFile } from "./api";
import type { Draft } from "./drafts";
import type { SheetProps } from "./sheet/Sheet";

export function useActions(draft: Draft, onSimulate: (mission: MissionCard) => void) {
  const [news, setNews] = useState<{ notice: Notice; bad: boolean } | null>(null);
  const [sheet, setSheet] = useState<SheetProps | null>(null);
  const go = useNavigation();
  const busy = useRef(false);

  const attempt = (work: () => Promise<unknown>) => async () => {
    if (busy.current) return;
    busy.current = true;
    setNews(null);
    await work().catch((error) => setNews({ notice: explain(error), bad: true }));
    busy.current = false;
  };

  async function written() {
    const { document, filed } = draft.state;
    const { text, figures } = await reviewDraft(document);
    const words = Object.values(document.title).find(Boolean)?.toLowerCase();
    const stem = words?.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "mission";
    const file = new File([text], filed?.name ?? `${stem}.toml`, { type: "application/toml" });
    return { document, figures, file };
  }

  async function playable() {
    const { file, ...rest } = await written();
    const { mission, problems } = await openMission(file);
    if (!mission) throw new Refusal(noticeOf("editor-not-playable", { count: problems.length }));
    return { mission, ...rest };
  }

  return {
    news,
    dismiss: () => setNews(null),
    sheet,
    closeSheet: () => setSheet(null),
    export: attempt(async () => download((await written()).file)),
    print: attempt(async () => setSheet(await playable())),
    simulate: attempt(async () => onSimulate((await playable()).mission)),
    arrange: attempt(async () => go(links.mission((await playable()).mission.id))),
    play: attempt(async () => {
      const { id, rules } = (await playable()).mission;
      const { seats } = atLevel(ruleSet(rules).modes[0], lastLevel());
      const game = await createGame({ mission: id, seats, options: {} });
      go(links.game(game.id));
    }),
    save: attempt(async () => {
      const { document, filed: before } = draft.state;
      const filed = await saveFile(document, before);
      draft.savedAs(document, filed);
      const moved = before !== null && before.name !== filed.name;
      setNews({
        notice: noticeOf(moved ? "editor-saved-apart" : "editor-saved", { ...filed }),
        bad: moved,
      });
    }),
  };
}

export type Actions = ReturnType<typeof useActions>;
