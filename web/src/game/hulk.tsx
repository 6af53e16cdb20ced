/** How the classic and modern rules are played on the page. */

import { KINDS } from "../play/hulk-kinds";
import type { Scene } from "../play/scene";
import type { Prompt } from "../protocol";
import { Assault } from "./Assault";
import { usePlay } from "./context";
import { DiceTray } from "./Dice";
import { pieceFacts, unitFacts } from "./facts";
import { CommandPoints, Swarm } from "./Gauges";
import type { Manner } from "./manner";

function advice({ subject, status, choices }: Scene, prompt: Prompt): string {
  const offered = (kind: string) => choices.offers.some((offer) => offer.kind === kind);
  if (!subject?.ap) {
    const fresh = status.view.pieces.some(({ id, ap }) => ap > 0 && prompt.pieces.includes(id));
    return subject && fresh ? "ui-ask-spent" : "ui-ask-end";
  }
  if (offered("walk")) return subject.entry && subject.squad ? "ui-ask-enter" : "ui-ask-act";
  return offered("door") ? "ui-ask-door" : "ui-ask-stuck";
}

function Gauges() {
  const { view } = usePlay().scene;
  return (
    <>
      {view.command && <CommandPoints {...view.command} />}
      <Swarm {...view} />
    </>
  );
}

function Fight() {
  const { duel, roll } = usePlay().scene.picture;
  return duel ? <Assault duel={duel} /> : <DiceTray roll={roll} />;
}

export const HULK: Manner = {
  kinds: KINDS,
  advice,
  pieceFacts,
  unitFacts,
  Gauges,
  Fight,
  fighting: ({ status }) => Boolean(status.view.assault),
  crowded: ({ profiles }) => Object.keys(profiles).length > 0,
  emblem: (seat, hidden) => {
    const alien = hidden ? "blip" : "genestealer";
    return { rules: "classic", unit: seat === "aliens" ? alien : "sergeant" };
  },
  // The 1989 game, which has no terrain, comes first.
  firstRule: (view) => (view.terrain ? "modern.turn.sequence" : null),
};
