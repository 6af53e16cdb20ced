import { lazy, Suspense } from "preact/compat";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { links } from "../app/route";
import { useStore } from "../app/store";
import { RulesContext } from "../art/context";
import { Logo } from "../art/Logo";
import { useWords } from "../locale";
import { Intents } from "../play/intents";
import { sceneOf } from "../play/scene";
import { Session } from "../play/session";
import { PlayContext } from "./context";
import "./game.css";
import { Theatre } from "./Theatre";

const Campaign = lazy(() => import("../crusade/Campaign"));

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
  const scene = sceneOf(state, state.table);
  const { Screen = Theatre } = scene.manner;
  return (
    <PlayContext.Provider value={{ scene, session, intents }}>
      <RulesContext.Provider value={state.table.mission.rules}>
        <Suspense fallback={null}>
          {state.table.status.view.crusade ? <Campaign /> : <Screen />}
        </Suspense>
      </RulesContext.Provider>
    </PlayContext.Provider>
  );
}
