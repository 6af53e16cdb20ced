import { lazy, Suspense } from "preact/compat";
import { useStore } from "../app/store";
import { useWords } from "../locale";
import { Dialog } from "../widgets/Dialog";
import { drawer } from "./drawer";

const Library = lazy(() => import("./Library"));

export function RulesDrawer() {
  const words = useWords();
  const { place } = useStore(drawer);
  if (!place) return null;
  return (
    <Dialog
      title={words.say("ui-rules")}
      shape="drawer"
      onClose={() => drawer.set({ place: null })}
    >
      <Suspense fallback={<p class="dialog-body">{words.say("ui-loading")}</p>}>
        <Library place={place} />
      </Suspense>
    </Dialog>
  );
}
