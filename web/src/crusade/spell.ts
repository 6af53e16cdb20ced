import type { Words } from "../locale/words";
import type { Offer } from "../protocol";
import { termsOf } from "./context";

/** An order of the campaign as a sentence, since on screen it is a token and a place. */
export function spell(words: Words, offer: Offer): string | null {
  const id = [`hint-order-${offer.kind}`, `campaign-offer-${offer.kind}`].find((it) =>
    words.has(it),
  );
  if (!id) return null;
  const [subject = "", second = "", third = ""] = termsOf(offer);
  const names = { piece: subject, line: subject, squad: subject, unit: subject, box: second };
  const side = words.say(`facing-${second}`);
  return words.say(id, { ...names, subject, second, third, side, degrees: 90 * Number(third) });
}
