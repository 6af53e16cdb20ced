import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { links } from "../app/route";
import { useStore } from "../app/store";
import { RulesContext } from "../art/context";
import { Logo } from "../art/Logo";
import { useWords } from "../locale";
import { Intents } from "../play/intents";
import { sceneOf } from "../play/scene";
import { Session } from "../play/session";
import { Briefing } from "../widgets/Briefing";
import { Dialog } from "../widgets/Dialog";
import { PlayContext, usePlay } from "./context";
import { Dock } from "./Dock";
import "./game.css";
import { Hud, type Panel } from "./Hud";
import { Log } from "./Log";
import { Confirmation, Curtain } from "./Overlays";
import { Roster } from "./Roster";
import { Settings } from "./Settings";
import { Stage } from "./Stage";
import { useShortcuts } from "./shortcuts";

export function GameScreen({ id }: { id: string }) {
  const words = useWords();
  const session = useMemo(() => new Session(id), [id]);
  const intents = useMemo(() => new Intents(session), [session]);
  const state = useStore(session);
  useLayoutEffect(() => {
    const unwatch = session.guard.watch(window);
    return () => {
      unwatch();
      session.close();
    };
  }, [session]);

  if (!state.table || state.link === "missing") {
    return (
      <main class="vacant">
        <Logo size="4rem" />
        <h1 aria-live="polite">
          {words.say(
            state.notices.length && !state.table ? "ui-cannot-open" : `ui-link-${state.link}`,
          )}
        </h1>
        {state.notices.map((notice) => (
          <p key={notice.message} role="alert">
            {words.tell(notice)}
          </p>
        ))}
        <a class="button" href={links.menu}>
          {words.say("ui-menu")}
        </a>
      </main>
    );
  }
  return (
    <PlayContext.Provider value={{ scene: sceneOf(state, state.table), session, intents }}>
      <RulesContext.Provider value={state.table.mission.rules}>
        <Layout />
      </RulesContext.Provider>
    </PlayContext.Provider>
  );
}

function Layout() {
  const words = useWords();
  const { scene, intents } = usePlay();
  const [panel, setPanel] = useState<Panel | null>(null);
  const close = () => setPanel(null);
  const title = words.authored(scene.mission.title);
  useEffect(() => {
    document.title = `${title} · Voidwreck`;
  }, [title]);
  useShortcuts(intents);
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
      <Hud panel={panel} onPanel={setPanel} />
      <main class="theatre" inert={scene.curtain !== null}>
        <Stage />
        <Roster />
        <Dock />
        <Log story={scene.story} />
      </main>
      {panel === "briefing" && (
        <Dialog title={title} shape="wide" onClose={close}>
          <div class="dialog-body">
            <Briefing mission={scene.mission} />
          </div>
        </Dialog>
      )}
      {panel === "settings" && <Settings onClose={close} />}
      <Confirmation />
      <Curtain />
    </div>
  );
}
