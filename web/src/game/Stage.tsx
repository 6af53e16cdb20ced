import { settings } from "../app/settings";
import { useStore } from "../app/store";
import { Board } from "../board/Board";
import type { Spot } from "../board/types";
import { useWords } from "../locale";
import { STEP_MS } from "../play/session";
import { usePlay } from "./context";
import { DiceTray } from "./Dice";
import { Ending, Notices } from "./Overlays";
import { Peek } from "./Peek";
import "./stage.css";
import { Tip } from "./Tip";

const BOARD_LABELS = new Set(["board", "zoom-in", "zoom-out", "zoom-fit"]);

/** The board, and everything that floats over it. */
export function Stage() {
  const words = useWords();
  const { scene, intents } = usePlay();
  const { mission, picture, choices, ready, pointed, prompt, subject } = scene;
  const pace = STEP_MS[useStore(settings).speed];
  const aimed = pointed && choices.chosenAt(pointed.spot);
  const offer = ready ? (scene.confirming ?? scene.hovered ?? aimed) : null;
  const threat = scene.view.pieces.find(({ id }) => id === prompt?.threat);
  const area = mission.board.entries.find(({ id }) => id === subject?.entry)?.area;
  const attention = prompt && !picture.playing && (threat?.square ?? subject?.square ?? area);

  function label(key: string): string {
    if (BOARD_LABELS.has(key)) return words.say(`ui-${key}`);
    const zone = mission.board.zones.find(({ id }) => id === key);
    if (!zone) return words.name(key);
    return zone.name ? words.authored(zone.name) : words.say(`ui-zone-${zone.roles[0]}`);
  }

  return (
    <div class="stage">
      <Board
        board={mission.board}
        view={scene.view}
        effects={picture.effects}
        marks={ready ? choices.marks() : []}
        selected={prompt && scene.selected}
        threat={prompt?.threat ?? null}
        preview={offer ? choices.preview(offer) : null}
        follow={attention || picture.follow}
        speed={pace && (picture.step || pace)}
        label={label}
        onPick={(spot: Spot) => intents.pick(spot)}
        onPoint={(spot, rect) => intents.point(spot, rect)}
      />
      <DiceTray roll={picture.roll} />
      <Peek />
      <Tip />
      <div class="stage-foot">
        <Notices />
        <Ending />
      </div>
    </div>
  );
}
