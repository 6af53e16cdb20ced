/** What the crusade's screens read: the view, the lists, and the offers of the pending question. */

import { usePlay } from "../game/context";
import type { Words } from "../locale/words";
import type { Offer } from "../protocol";
import type { Catalogue, Crusade } from "./view";

/** The words of an offer's action after its kind: ["A", "left-recon"] for "shift A left-recon". */
export const termsOf = ({ actions }: Offer): string[] => actions[0]?.split(" ").slice(1) ?? [];

export const notesOf = (words: Words, { notes = [] }: Offer): string =>
  notes.map((note) => words.tell(note)).join(" ");

export function useCampaign() {
  const { scene, session, intents, Transport } = usePlay();
  const all = scene.prompt?.offers ?? [];
  /** The offers of one kind whose action goes on with these words. */
  const offers = (kind: string, ...terms: (string | number)[]) =>
    all.filter(
      (offer) => offer.kind === kind && terms.every((it, i) => termsOf(offer)[i] === String(it)),
    );
  return {
    scene,
    session,
    replaying: Boolean(Transport),
    crusade: scene.view.crusade as Crusade,
    catalogue: scene.catalogue as unknown as Catalogue,
    asked: scene.prompt?.kind,
    offers,
    offer: (kind: string, ...terms: (string | number)[]) => offers(kind, ...terms)[0],
    take: (offer: Offer | undefined) => offer && intents.take(offer),
    /** Several in one request. */
    takeAll: (list: Offer[]) =>
      scene.ready && session.decide({ type: "act", actions: list.flatMap((it) => it.actions) }),
  };
}
