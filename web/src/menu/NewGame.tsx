import { useRef, useState } from "preact/hooks";
import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { createGame, explain } from "../net/api";
import type { MissionCard } from "../protocol";
import type { Notice } from "../view";
import { Briefing } from "../widgets/Briefing";
import { Dialog } from "../widgets/Dialog";
import { MODES } from "./modes";
import "./new-game.css";

export function NewGame({ mission }: { mission: MissionCard }) {
  const words = useWords();
  const [mode, setMode] = useState(MODES[0]);
  const [timer, setTimer] = useState(false);
  const [novice, setNovice] = useState(false);
  const [problem, setProblem] = useState<Notice | null>(null);
  const starting = useRef(false);
  const timeable = mode.seats.marines === "human";

  async function start({ detail }: MouseEvent) {
    // The second half of a double click on the mission's card may land here.
    if (starting.current || detail > 1) return;
    starting.current = true;
    const options = timer && timeable ? { timer, novice } : {};
    try {
      const game = await createGame({ mission: mission.id, seats: mode.seats, options });
      location.replace(links.game(game.id));
    } catch (error) {
      setProblem(explain(error));
      starting.current = false;
    }
  }

  return (
    <Dialog
      title={words.authored(mission.title)}
      shape="wide"
      onClose={() => location.replace(links.menu)}
    >
      <div class="dialog-body">
        <Briefing mission={mission} />
        <fieldset class="modes">
          <legend class="eyebrow">{words.say("ui-mode")}</legend>
          {MODES.map((it) => (
            <label key={it.id} class="mode" data-mode={it.id}>
              <input type="radio" name="mode" checked={it === mode} onChange={() => setMode(it)} />
              <strong>
                <Icon name={it.icon} /> {words.say(`ui-mode-${it.id}`)}
              </strong>
              <span>{words.say(`ui-mode-${it.id}-hint`)}</span>
            </label>
          ))}
        </fieldset>
      </div>
      <div class="dialog-foot new-game-foot">
        <div class="options">
          <label class="check">
            <input
              type="checkbox"
              name="timer"
              checked={timer && timeable}
              disabled={!timeable}
              onChange={() => setTimer(!timer)}
            />
            {words.say("ui-timer")}
          </label>
          {timer && timeable && (
            <label class="check">
              <input
                type="checkbox"
                name="novice"
                checked={novice}
                onChange={() => setNovice(!novice)}
              />
              {words.say("ui-novice")}
            </label>
          )}
        </div>
        {problem && (
          <p class="warning" role="alert">
            {words.tell(problem)}
          </p>
        )}
        <button type="button" class="button primary large" data-focus data-start onClick={start}>
          {words.say("ui-start")} <Icon name="chevron" />
        </button>
      </div>
    </Dialog>
  );
}
