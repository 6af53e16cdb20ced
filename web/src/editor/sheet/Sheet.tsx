/** The mission sheet, for the real table. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { useWords } from "../../locale";
import type { MissionCard } from "../../protocol";
import { goalsHeading, plainGoal, Story } from "../../widgets/Briefing";
import type { Figures, Tile } from "../api";
import { isHulk, type MissionDocument, plansOf } from "../document";
import { PlanLegend } from "../map/PlanLegend";
import { PlanPicture } from "../map/PlanPicture";
import { Needs } from "./Needs";
import { placesOf } from "./places";
import "./sheet.css";
import { Teams } from "./Teams";

export interface SheetProps {
  document: MissionDocument;
  mission: MissionCard;
  figures: Figures;
}

export function Sheet(props: SheetProps & { tiles: Tile[]; onClose: () => void }) {
  const { document, mission, figures, tiles, onClose } = props;
  const words = useWords();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  const plans = plansOf(document);
  const lines = [
    ...mission.facts.map((fact) => words.tell(fact)),
    ...(isHulk(document) ? placesOf(words, document, mission.board) : []),
  ];
  return (
    <div class="sheet-screen">
      <header class="editor-bar">
        <button type="button" class="button" data-act="back" onClick={onClose}>
          <Icon name="back" /> {words.say("sheet-back")}
        </button>
        <button ref={button} type="button" class="button primary" onClick={() => print()}>
          <Icon name="print" /> {words.say("sheet-print")}
        </button>
      </header>
      <main class="sheet">
        <p class="sheet-origin">
          <span class="eyebrow">{words.say(`menu-rules-${mission.rules}`)}</span>
          <small>{words.say("sheet-credit")}</small>
        </p>
        <h1>{words.authored(mission.title)}</h1>
        <Story mission={mission} />
        <div class="sheet-plans" data-several={plans.length > 1}>
          {plans.map((_, level) => (
            <figure key={level}>
              {plans.length > 1 && (
                <figcaption>{words.say("sheet-level", { number: level + 1 })}</figcaption>
              )}
              <PlanPicture document={document} level={level} />
            </figure>
          ))}
        </div>
        <PlanLegend document={document} />
        <div class="sheet-columns">
          <section>
            <h2>{goalsHeading(words, mission)}</h2>
            <ul>
              {mission.goals.map((goal) => (
                <li key={goal.kind}>
                  <strong>{plainGoal(words, goal)}</strong>
                </li>
              ))}
            </ul>
            <h2>{words.say("sheet-forces")}</h2>
            <ul data-part="forces">
              {lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </section>
          <Needs figures={figures} tiles={tiles} />
        </div>
        {!isHulk(document) && <Teams mission={mission} />}
      </main>
    </div>
  );
}
