import { useEffect } from "preact/hooks";
import { GameScreen } from "../game/GameScreen";
import { useWords } from "../locale";
import { Menu } from "../menu/Menu";
import { RulesDrawer } from "../rules/RulesDrawer";
import { router } from "./route";
import { useStore } from "./store";

export function App() {
  const { route } = useStore(router);
  const { language } = useWords();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <>
      {route.screen === "game" ? (
        <GameScreen key={route.id} id={route.id} />
      ) : (
        <Menu chosen={route.mission} />
      )}
      <RulesDrawer />
    </>
  );
}
