import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { usePlay } from "../game/context";
import { useWords } from "../locale";
import { ExportButton } from "./ExportButton";

/** From a game being played to its replay and its file. */
export function RecordLinks() {
  const words = useWords();
  const { scene, Transport } = usePlay();
  const { id } = scene.game;
  if (Transport) return null;
  return (
    <div class="ending-links">
      <a class="button" data-replay href={links.replay({ shelf: "games", id })}>
        <Icon name="replay" /> {words.say(scene.view.outcome ? "replay-watch" : "replay-so-far")}
      </a>
      <ExportButton game={id} />
    </div>
  );
}
