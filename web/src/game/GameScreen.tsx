import type { ComponentChildren } from "preact";
import { lazy, Suspense } from "preact/compat";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { links } from "../app/route";
import { useStore } from "../app/store";
import { RulesContext } from "../art/context";
import { Logo } from "../art/Logo";
import { useWords } from "../locale";
import { noticeOf } from "../locale/words";
import { LobbyScreen } from "../online/LobbyScreen";
import { visitor } from "../online/visitor";
import { Intents } from "../play/intents";
import { sceneOf } from "../play/scene";
import { Session, type Table } from "../play/session";
import type { Notice } from "../view";
import { type Play, PlayContext } from "./context";
import "./game.css";
import { Theatre } from "./Theatre";

const Campaign = lazy(() => import("../crusade/Campaign"));
const SEAT_TAKEN = noticeOf("server-seat-taken");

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
      <Vacant title={failed ? "ui-cannot-open" : `ui-link-${state.link}`} notices={state.notices}>
        {barred && <p>{words.say("online-missing-hint")}</p>}
      </Vacant>
    );
  }
  return <Seated session={session} intents={intents} table={state.table} />;
}

interface VacantProps {
  /** A message's id. */
  title: string;
  notices: Notice[];
  children?: ComponentChildren;
}

/** In place of a game that has not come, or cannot. */
export function Vacant({ title, notices, children }: VacantProps) {
  const words = useWords();
  return (
    <main class="vacant">
      <Logo size="4rem" />
      <h1 aria-live="polite">{words.say(title)}</h1>
      {children}
      {notices.map((notice) => (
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

/** A session's table, on the screen of its rule set. */
export function Seated({ table, ...play }: Omit<Play, "scene"> & { table: Table }) {
  const scene = sceneOf(play.session.state, table);
  const { Screen = Theatre } = scene.manner;
  return (
    <PlayContext.Provider value={{ scene, ...play }}>
      <RulesContext.Provider value={table.mission.rules}>
        <Suspense fallback={null}>{table.status.view.crusade ? <Campaign /> : <Screen />}</Suspense>
      </RulesContext.Provider>
    </PlayContext.Provider>
  );
}
