import { settings } from "../app/settings";
import { useStore } from "../app/store";
import { Board } from "../board/Board";
import type { Spot } from "../board/types";
import { HintPanel } from "../hints/HintPanel";
import { sketchOf } from "../hints/hint";
import { useWords } from "../locale";
import { sameSpot } from "../play/choices";
import type { Scene } from "../play/scene";
import { STEP_MS } from "../play/session";
import { spotlight } from "../tutorial/spotlight";
import type { Square } from "../view";
import { usePlay } from "./context";
import { Ending } from "./Ending";
import { Notices } from "./Overlays";
import "./stage.css";
import { Tip } from "./Tip";

const BOARD_LABELS = new Set(["board", "zoom-in", "zoom-out", "zoom-fit"]);

/** What the camera keeps in sight while a question waits. */
function attention(scene: Scene): Square | null {
  const { prompt, picture, pointed, hovered, selected, status, mission } = scene;
  if (!prompt || picture.playing) return null;
  const asked = pointed?.pinned && !pointed.rect ? pointed.spot : {};
  const id = asked.piece ?? prompt.threat ?? selected ?? prompt.offers[0]?.piece;
  const piece = status.view.pieces.find((it) => it.id === id);
  const { entries, terrain } = scene.view.board ?? mission.board;
  const areaOf = (entry?: string | null) =>
    [...entries, ...(terrain?.airlocks ?? [])].find((it) => it.id === entry)?.area;
  const place = (hovered?.label && hovered.square) || asked.square;
  const held = piece?.square ?? areaOf(piece?.entry);
  const offers = piece ? scene.choices.offers : prompt.offers;
  return place ?? areaOf(asked.entry) ?? held ?? offers[0]?.square ?? null;
}

/** The board, and everything that floats over it. */
export function Stage() {
  const words = useWords();
  const { scene, intents } = usePlay();
  const { mission, picture, choices, ready, pointed, prompt } = scene;
  const board = scene.view.board ?? mission.board;
  const pace = STEP_MS[useStore(settings).speed];
  const aimed = pointed && choices.chosenAt(pointed.spot);
  const offer = ready ? (scene.confirming ?? scene.hovered ?? aimed) : null;
  // The button of an entry area or a piece singles out its mark.
  const singled =
    offer &&
    !offer.square &&
    !offer.facing &&
    (scene.hovered || pointed?.pinned) &&
    choices.spotOf(offer);
  const marks = choices
    .marks(pointed?.spot)
    .filter(({ spot }) => !singled || sameSpot(spot, singled));
  const hinted = sketchOf(scene);
  const coached = useStore(spotlight).square;

  function label(key: string): string {
    if (BOARD_LABELS.has(key)) return words.say(`ui-${key}`);
    if (key.startsWith("level-")) return words.say("board-level", { number: key.slice(6) });
    if (key.startsWith("terrain-")) return words.say(`board-${key.slice(8)}`);
    const zone = board.zones.find(({ id }) => id === key);
    if (!zone) return words.name(key);
    return zone.name ? words.authored(zone.name) : words.say(`ui-zone-${zone.roles[0]}`);
  }

  return (
    <div class="stage">
      <Board
        board={board}
        view={scene.view}
        effects={picture.effects}
        marks={ready ? (hinted?.marks ?? marks) : []}
        selected={prompt && scene.selected}
        threat={prompt?.threat ?? null}
        preview={offer ? choices.preview(offer) : (hinted?.preview ?? null)}
        follow={hinted?.marks.at(-1)?.spot.square ?? coached ?? attention(scene) ?? picture.follow}
        speed={pace && (picture.step || pace)}
        label={label}
        onPick={(spot: Spot) => intents.pick(spot)}
        onPoint={(spot, rect) => intents.point(spot, rect)}
      />
      <scene.manner.Fight />
      <Tip />
      <HintPanel />
      <div class="stage-foot">
        <Notices />
        <Ending />
      </div>
    </div>
  );
}
