import type { ComponentChildren } from "preact";
import { lazy, Suspense } from "preact/compat";
import { useState } from "preact/hooks";
import { useWords } from "../locale";
import { MissionBriefing } from "../menu/MissionBriefing";
import { useBeacon, useUnread } from "../online/beacon";
import { Parlour } from "../online/Parlour";
import { RecordLinks } from "../replay/RecordLinks";
import { lessonOf } from "../tutorial/syllabus";
import { Dialog } from "../widgets/Dialog";
import { usePlay } from "./context";
import { Dock } from "./Dock";
import { Hud, type HudExtras, type Panel } from "./Hud";
import { Log } from "./Log";
import { Confirmation, Curtain } from "./Overlays";
import { Roster } from "./Roster";
import { Settings } from "./Settings";
import { Stage } from "./Stage";
import { useShortcuts } from "./shortcuts";

const Coach = lazy(() => import("../tutorial/Coach"));

/** The board with its roster and its buttons. */
export function Battlefield() {
  return (
    <>
      <Stage />
      <Roster />
      <Dock />
    </>
  );
}

interface Props extends HudExtras {
  children?: ComponentChildren;
  /** Something public is being told, so a curtain must wait. */
  telling?: boolean;
}

/** The frame of every game. Its children take the areas "stage", "roster" and "dock". */
export function Theatre({ children, telling, ...extras }: Props) {
  const words = useWords();
  const { scene, intents, Transport } = usePlay();
  const [panel, setPanel] = useState<Panel | null>(null);
  const close = () => setPanel(null);
  const title = words.authored(scene.mission.title);
  const unread = useUnread(scene, panel === "log");
  const due = scene.company && scene.status.prompt;
  useBeacon(title, due ? "decision" : unread ? "message" : null);
  useShortcuts(intents);
  const lesson = !Transport && lessonOf(scene.mission.id);
  return (
    <div
      class="game"
      data-table={scene.game.id}
      data-number={scene.status.number}
      data-prompt={scene.prompt?.kind}
      data-ready={scene.ready}
      data-playing={scene.picture.playing}
      data-log={panel === "log"}
    >
      <Hud panel={panel} onPanel={setPanel} unread={unread} {...extras} />
      <Suspense fallback={null}>{lesson && <Coach lesson={lesson} />}</Suspense>
      <main class="theatre" inert={scene.curtain !== null && !telling}>
        {children ?? <Battlefield />}
        {Transport && <Transport />}
        <Log story={scene.story}>
          <Parlour />
        </Log>
      </main>
      {panel === "briefing" && (
        <Dialog title={title} shape="wide" onClose={close}>
          <div class="dialog-body">
            <MissionBriefing mission={scene.mission} />
          </div>
        </Dialog>
      )}
      {panel === "settings" && (
        <Settings onClose={close}>
          <RecordLinks />
        </Settings>
      )}
      <Confirmation />
      {!telling && <Curtain />}
    </div>
  );
}
