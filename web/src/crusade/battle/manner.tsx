/** How a crusade battle is played on the page. */

import { usePlay } from "../../game/context";
import type { Manner } from "../../game/manner";
import { useWords } from "../../locale";
import type { Scene } from "../../play/scene";
import type { Prompt } from "../../protocol";
import { spell } from "../spell";
import { Declarations } from "./Declarations";
import { Fight, fighting } from "./Fight";
import { pieceFacts, unitFacts } from "./facts";
import { KINDS } from "./kinds";

const MOST_EXTRA = 4;

function situation({ subject, status, choices }: Scene, prompt: Prompt): string {
  const doing = status.view.crusade?.battle?.doing;
  const walks = choices.offers.filter(({ kind }) => kind === "walk");
  if (!subject || !prompt.pieces.length) return "end";
  if (subject.markers.includes("prone")) return "prone";
  if (subject.entry && !subject.acted) return walks.length ? "enter" : "door";
  if (doing?.piece === subject.id) {
    if (subject.entry && walks.length) return "enter";
    return doing.kind === "ready" ? "ready" : "going";
  }
  if (choices.offers.some(({ kind, apart }) => kind === "advance" && apart)) return "extra";
  return subject.unit === "blip" ? "blip" : "fresh";
}

/** The extra actions of the side whose turn it is, and the action under way. */
function Gauges() {
  const words = useWords();
  const { crusade, turn } = usePlay().scene.view;
  if (!crusade?.battle || !turn) return null;
  const { extra, doing } = crusade.battle;
  return (
    <>
      <p class="gauge extra" data-extra={extra}>
        <span class="eyebrow">{words.say("crusade-ui-extra", { count: extra })}</span>
        <span class="counters" aria-hidden="true">
          {Array.from({ length: MOST_EXTRA }, (_, pip) => (
            <i key={pip} data-state={pip < extra ? "left" : "none"} />
          ))}
        </span>
      </p>
      {doing && (
        <p class="gauge doing" data-doing={doing.kind}>
          <span class="eyebrow">{words.name(doing.piece)}</span>
          <strong>
            {words.say("crusade-ui-doing", { action: doing.kind })} ·{" "}
            {words.say("ui-ap", { count: doing.points })}
          </strong>
        </p>
      )}
    </>
  );
}

export const CRUSADE: Manner = {
  kinds: KINDS,
  // A traitor, or a model that is compelled, has a question of its own.
  advice: (scene, prompt) =>
    prompt.notice.message !== "crusade-ask-act" && scene.selected === prompt.piece
      ? prompt.notice.message
      : `crusade-advice-${situation(scene, prompt)}`,
  pieceFacts,
  unitFacts,
  spell,
  candid: ["marines"],
  Gauges,
  Controls: Declarations,
  Fight,
  fighting,
  crowded: () => true,
  emblem: (seat, hidden) => {
    const alien = hidden ? "blip" : "warrior-boneswords";
    return { rules: "crusade", unit: seat === "aliens" ? alien : "scout-sergeant" };
  },
  firstRule: () => "crusade",
};
