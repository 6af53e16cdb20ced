import { lazy, Suspense } from "preact/compat";
import { useEffect } from "preact/hooks";
import { GameScreen } from "../game/GameScreen";
import { useWords } from "../locale";
import { Menu } from "../menu/Menu";
import { keyring, keysFor } from "../net/keys";
import { identify } from "../online/visitor";
import { RulesDrawer } from "../rules/RulesDrawer";
import { router } from "./route";
import { useStore } from "./store";

const EditorScreen = lazy(() => import("../editor/EditorScreen"));
const ReplayScreen = lazy(() => import("../replay/ReplayScreen"));

export function App() {
  const { route } = useStore(router);
  const { language } = useWords();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  // A link may bring a new key to a page that is already open.
  const keys = keyring().join();
  useEffect(() => {
    identify();
  }, [keys]);
  return (
    <>
      {route.screen === "game" ? (
        <GameScreen key={route.id + keysFor(route.id)} id={route.id} invited={route.invited} />
      ) : route.screen === "replay" ? (
        <Suspense fallback={null}>
          <ReplayScreen key={route.source.id} route={route} />
        </Suspense>
      ) : route.screen === "editor" ? (
        <Suspense fallback={null}>
          <EditorScreen draft={route.draft} />
        </Suspense>
      ) : (
        <Menu key={keys} chosen={route.mission} />
      )}
      <RulesDrawer />
    </>
  );
}
