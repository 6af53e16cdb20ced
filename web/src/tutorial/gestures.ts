/** Turns what the player is to do into the next thing to press. */

import { termsOf } from "../crusade/context";
import { named } from "../game/Actions";
import { turnName } from "../game/labels";
import { isTurn, sameSpot, toolOf } from "../play/choices";
import type { Scene } from "../play/scene";
import type { Offer } from "../protocol";
import type { Square } from "../view";
import type { Aim } from "./script";

export interface Gesture {
  /** It is worded by `coach-to-HOW`. */
  how: "press" | "pick" | "again" | "select" | "look";
  /** The first of these that is on screen is the one to press. */
  selectors: string[];
  square?: Square;
  piece?: string;
}

const DISPLAY = '[data-tab="display"]';

const press = (...selectors: string[]): Gesture => ({ how: "press", selectors });
const button = (name: string) => `[data-action="${name}"]`;

export function gestureFor(aim: Aim, scene: Scene): Gesture {
  if ("look" in aim) {
    const { look } = aim;
    if (typeof look === "string") return { how: "look", selectors: [look] };
    const area = scene.mission.board.entries.find(({ id }) => id === look.entry)?.area;
    const square = look.square ?? area;
    return { how: "look", selectors: [`.board [data-piece="${look.id}"]`], square };
  }
  if ("press" in aim) return press(...aim.press);
  if ("select" in aim) {
    const { select: piece } = aim;
    return { how: "select", selectors: [`[data-tile="${piece}"]`], piece };
  }
  return toTake(aim, scene);
}

function toTake(offer: Offer, scene: Scene): Gesture {
  const { choices, tool, pointed } = scene;
  const name = toolOf(offer);
  const spot = choices.spotOf(offer);
  const square = offer.square ?? choices.view.pieces.find(({ id }) => id === offer.piece)?.square;
  const command = `[data-command="${offer.kind}"]`;
  if (offer.kind === "shift") {
    // A box has its button only while a counter is in hand.
    const [counter, box] = termsOf(offer);
    const token = `.ship .token[title^="${counter} "]`;
    return press(`[data-box="${box}"] [data-drop]`, token, DISPLAY);
  }
  if (scene.manner.fighting(scene)) return press(command, button(name));
  if (!spot || !square || isTurn(offer)) {
    const own = turnName(offer, scene) ?? (isTurn(offer) ? offer.facing : named(offer, scene));
    const handle = `[data-turn="${offer.facing}"] > .knob`;
    return press(button(own ?? name), command, `[data-order="${offer.kind}"]`, handle, DISPLAY);
  }
  const chosen = choices.chosenAt(spot);
  if (chosen && toolOf(chosen) === name) {
    const how = pointed?.pinned && sameSpot(pointed.spot, spot) ? "again" : "pick";
    const selectors = [`[data-square="${square}"] > .hit`];
    // A tap brings up a panel, which may cover the square.
    if (how === "again") selectors.unshift(".tip .button.primary");
    return { how, selectors, square };
  }
  // Another action is being aimed, and its button lets go of it.
  const held = tool && tool !== name ? [button(tool)] : [];
  return press(...held, button(name), button("powers"));
}
