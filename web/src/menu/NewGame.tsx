import { useMemo, useRef, useState } from "preact/hooks";
import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { Builder } from "../forces/Builder";
import { Lineup } from "../forces/Squad";
import { usePreview } from "../forces/usePreview";
import { useWords } from "../locale";
import { createGame, explain } from "../net/api";
import type { MissionCard, Variant } from "../protocol";
import type { Notice } from "../view";
import { Briefing } from "../widgets/Briefing";
import { Check } from "../widgets/Check";
import { Dialog } from "../widgets/Dialog";
import { Switch } from "../widgets/Switch";
import { MODES } from "./modes";
import "./new-game.css";

export function NewGame({ mission }: { mission: MissionCard }) {
  const words = useWords();
  const [mode, setMode] = useState(MODES[0]);
  const [timer, setTimer] = useState(false);
  const [novice, setNovice] = useState(false);
  const [problem, setProblem] = useState<Notice | null>(null);
  const [rules, setRules] = useState(mission.rules);
  const [drafts, setDrafts] = useState<Record<string, Variant>>({});
  const [building, setBuilding] = useState(false);
  // Each rule set keeps its own draft, so that a glance at the other loses nothing.
  const draft = useMemo(() => ({ ...drafts[rules], rules }), [drafts, rules]);
  const { preview, failure, current } = usePreview(mission.id, draft);
  const shown = preview?.mission ?? mission;
  const review = preview?.review;
  const illegal = current && !!review?.problems.length;
  const starting = useRef(false);
  const timeable = mode.seats.marines === "human";

  async function start({ detail }: MouseEvent) {
    // The second half of a double click on the mission's card may land here.
    if (starting.current || detail > 1 || illegal) return;
    starting.current = true;
    const options = timer && timeable ? { ...draft, timer, novice } : draft;
    try {
      const game = await createGame({ mission: mission.id, seats: mode.seats, options });
      location.replace(links.game(game.id));
    } catch (error) {
      setProblem(explain(error));
      starting.current = false;
    }
  }

  const trouble = illegal ? review.problems : problem ? [problem] : [];
  return (
    <Dialog
      title={words.authored(mission.title)}
      shape="wide"
      onClose={() => location.replace(links.menu)}
    >
      <div class="variant">
        {mission.playable.length > 1 && (
          <Switch
            bare
            label={words.say("menu-rules")}
            choices={mission.playable}
            chosen={rules}
            name={(it) => words.say(`menu-rules-${it}`)}
            onChoose={setRules}
          />
        )}
        {shown.builder && (
          <button type="button" class="button" data-build onClick={() => setBuilding(true)}>
            <Icon name="people" /> {words.say("builder-open")}
          </button>
        )}
        {review && (
          <span class="variant-summary">
            {review.squads.map(({ units }, index) => (
              <Lineup key={index} units={units} squad={index + 1} />
            ))}
            {words.say("builder-points", { count: review.points })}
          </span>
        )}
      </div>
      <div class="dialog-body">
        <Briefing mission={shown} />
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
          <Check
            name="timer"
            checked={timer && timeable}
            disabled={!timeable}
            onChange={() => setTimer(!timer)}
          >
            {words.say("ui-timer")}
          </Check>
          {timer && timeable && (
            <Check name="novice" checked={novice} onChange={() => setNovice(!novice)}>
              {words.say("ui-novice")}
            </Check>
          )}
        </div>
        {trouble.length > 0 && (
          <p class="warning" role="alert">
            {trouble.map((it) => words.tell(it)).join(" ")}
          </p>
        )}
        <button
          type="button"
          class="button primary large"
          aria-disabled={illegal}
          data-focus
          data-start
          onClick={start}
        >
          {words.say("ui-start")} <Icon name="chevron" />
        </button>
      </div>
      {building && preview && review && (
        <Builder
          preview={preview}
          review={review}
          draft={draft}
          failure={failure}
          onChange={(change) => setDrafts({ ...drafts, [rules]: { ...draft, ...change } })}
          onReset={() => setDrafts({})}
          onClose={() => setBuilding(false)}
        />
      )}
    </Dialog>
  );
}
