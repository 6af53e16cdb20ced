import { lazy, Suspense } from "preact/compat";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { links } from "../app/route";
import { useStore } from "../app/store";
import { RulesContext } from "../art/context";
import { Logo } from "../art/Logo";
import { useWords } from "../locale";
import { LobbyScreen } from "../online/LobbyScreen";
import { visitor } from "../online/visitor";
import { Intents } from "../play/intents";
import { sceneOf } from "../play/scene";
import { Session } from "../play/session";
import { PlayContext } from "./context";
import "./game.css";
import { Theatre } from "./Theatre";

const Campaign = lazy(() => import("../crusade/Campaign"));
const SEAT_TAKEN = { message: "server-seat-taken", args: {}, rule: null };

export function GameScreen({ id, invited }: { id: string; invited?: boolean }) {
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
  const { owner } = useStore(visitor);
  const { company, lobby, sequel } = state;
  useEffect(() => {
    if (sequel) location.assign(links.game(sequel));
  }, [sequel]);
  const late = invited && company?.you === "gallery" && Boolean(state.table);
  useEffect(() => {
    if (late) session.set({ notices: [SEAT_TAKEN] });
  }, [late]);

  if (lobby && company && state.link !== "missing") {
    return (
      <RulesContext.Provider value={lobby.mission.rules}>
        <LobbyScreen session={session} lobby={lobby} company={company} />
      </RulesContext.Provider>
    );
  }
  if (!state.table || state.link === "missing") {
    const barred = state.link === "missing" && owner === false;
    const failed = barred || (state.notices.length > 0 && !state.table);
    return (
      <main class="vacant">
        <Logo size="4rem" />
        <h1 aria-live="polite">{words.say(failed ? "ui-cannot-open" : `ui-link-${state.link}`)}</h1>
        {barred && <p>{words.say("online-missing-hint")}</p>}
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
