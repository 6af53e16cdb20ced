import { FACINGS } from "../board/geometry";
import type { Words } from "../locale/words";
import { isTurn, toolOf } from "../play/choices";
import type { Scene } from "../play/scene";
import type { Offer } from "../protocol";

const BY_QUARTERS = [null, "turn-right", "turn-about", "turn-left"];

/** "turn-left", "turn-about" or "turn-right", if the offer is such a turn. */
export function turnName(offer: Offer, { subject, prompt }: Scene): string | null {
  // A figure being placed has no facing of its own yet to turn from.
  if (!isTurn(offer) || !offer.facing || !subject?.facing || prompt?.kind === "face") return null;
  const quarters = FACINGS.indexOf(offer.facing) - FACINGS.indexOf(subject.facing);
  return BY_QUARTERS[(quarters + 4) % 4] ?? null;
}

export function iconOf(kind: string, { choices }: Scene): string {
  return choices.kind(kind).icon ?? kind;
}

export function offerIcon(offer: Offer, scene: Scene): string {
  return isTurn(offer) ? "turn" : iconOf(offer.kind, scene);
}

/** The name of a button that stands for several targets. */
export function toolLabel(words: Words, tool: string, { choices }: Scene): string {
  const label = choices.offers.find((offer) => toolOf(offer) === tool)?.label;
  return label ? words.tell(label) : words.say(`action-${tool}`);
}

export function offerLabel(words: Words, offer: Offer, scene: Scene): string {
  const { kind, square, facing } = offer;
  if (offer.label) return words.tell(offer.label);
  const turn = turnName(offer, scene);
  if (turn) return words.say(`ui-${turn}`);
  if (isTurn(offer) && facing) return words.say("ui-face", { facing });
  const prompt = scene.prompt?.kind ?? "";
  // The same answer means something else to each of these questions.
  if (words.has(`ui-${prompt}-${kind}`)) return words.say(`ui-${prompt}-${kind}`);
  const door = kind === "door" && square && scene.status.view.doors[square];
  return door ? words.say("ui-work-door", { door }) : words.say(`action-${kind}`);
}
