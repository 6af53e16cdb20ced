import { useEffect, useErrorBoundary, useLayoutEffect, useMemo } from "preact/hooks";
import { links, type Route } from "../app/route";
import { useStore } from "../app/store";
import { Seated, Vacant } from "../game/GameScreen";
import { Intents } from "../play/intents";
import { Projector, UNDRAWABLE } from "./projector";
import { ProjectorContext, Transport } from "./Transport";

const BOOKMARK_AFTER_MS = 400;

/** The game's own screen, with a timeline in place of its buttons. */
export default function ReplayScreen({ route }: { route: Extract<Route, { screen: "replay" }> }) {
  const projector = useMemo(() => new Projector(route.source), []);
  const { session } = projector;
  const intents = useMemo(() => new Intents(session), []);
  const state = useStore(session);
  const { reel, position, problem } = useStore(projector);
  const eyes = reel?.programme.eyes;
  // An imported history is a stranger's data, which no rule has checked.
  const [damage] = useErrorBoundary(() => projector.pause());

  useLayoutEffect(() => () => projector.close(), []);
  useEffect(() => {
    if (reel && (route.eyes ?? eyes) === eyes) projector.seek(route.position);
    else projector.look(route.eyes, route.position);
  }, [route]);
  // The address follows, so that a reload or a link comes back to the same moment.
  useEffect(() => {
    if (!eyes) return;
    function bookmark() {
      // The watcher may have left a moment ago, before the page has heard of it.
      if (location.hash.startsWith(links.replay(route.source)))
        history.replaceState(null, "", links.replay(route.source, position, eyes));
    }
    const timer = setTimeout(bookmark, BOOKMARK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [position, eyes]);

  if (damage || !state.table) {
    const reason = damage ? UNDRAWABLE : problem;
    return (
      <Vacant
        title={reason ? "replay-cannot-open" : "replay-loading"}
        notices={reason ? [reason] : []}
      />
    );
  }
  return (
    <ProjectorContext.Provider value={projector}>
      <Seated session={session} intents={intents} table={state.table} Transport={Transport} />
    </ProjectorContext.Provider>
  );
}
