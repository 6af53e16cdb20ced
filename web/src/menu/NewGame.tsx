import { useMemo, useRef, useState } from "preact/hooks";
import { links } from "../app/route";
import { RulesContext } from "../art/context";
import { Icon } from "../art/Icon";
import { usePreview } from "../forces/usePreview";
import { useWords } from "../locale";
import { createGame, explain } from "../net/api";
import { Inviting } from "../online/Inviting";
import { ownName } from "../online/names";
import type { MissionCard, Options, Problem } from "../protocol";
import type { Notice } from "../view";
import { Dialog } from "../widgets/Dialog";
import { Switch } from "../widgets/Switch";
import { keepTerms, takeTerms } from "./again";
import { atLevel, LevelSwitch, lastLevel } from "./Level";
import { MissionBriefing } from "./MissionBriefing";
import type { Mode, Modes } from "./modes";
import "./new-game.css";
import { Problems } from "./OpenMission";
import { type PanelProps, ruleSet } from "./rule-sets";

interface Props {
  mission: MissionCard;
  /** Its name, if it is in the owner's folder. */
  file?: string;
  /** Doubts about a mission file that a player has opened. */
  warnings: Problem[];
}

export function NewGame({ mission, file, warnings }: Props) {
  const words = useWords();
  const [again] = useState(takeTerms);
  const [rules, setRules] = useState(again?.rules ?? mission.rules);
  const { modes, Toolbar, Footer, settle, veil, seats } = ruleSet(rules);
  const [mode, setMode] = useState(modes.find(({ id }) => id === again?.mode) ?? modes[0]);
  const [name, setName] = useState(ownName);
  const [level, setLevel] = useState(lastLevel);
  const online = mode.id === "online";
  const [problem, setProblem] = useState<Notice | null>(null);
  // Each rule set keeps its own draft, so that a glance at the other loses nothing.
  const [drafts, setDrafts] = useState<Record<string, Options>>({ [rules]: again?.draft ?? {} });
  const draft = useMemo(() => ({ ...drafts[rules], rules }), [drafts, rules]);
  const options = useMemo(() => settle?.(draft, mode) ?? draft, [draft, mode]);
  const previewed = useMemo(() => veil?.(options) ?? options, [options]);
  const { preview, failure, current } = usePreview(mission.id, previewed);
  const problems = (current && preview?.review?.problems) || [];
  const starting = useRef(false);

  async function start({ detail }: MouseEvent) {
    // The second half of a double click on the mission's card may land here.
    if (starting.current || detail > 1 || problems.length) return;
    starting.current = true;
    try {
      const cast = atLevel(mode, level);
      const players = seats?.(draft, cast) ?? cast.seats;
      const game = await createGame({ mission: mission.id, seats: players, options, name });
      keepTerms(game.id, { rules, mode: mode.id, draft: veil?.(draft) ?? draft });
      location.replace(links.game(game.id));
    } catch (error) {
      setProblem(explain(error));
      starting.current = false;
    }
  }

  const panel: PanelProps = {
    mission: preview?.mission ?? mission,
    mode,
    draft,
    preview,
    failure,
    onChange(change) {
      setProblem(null);
      setDrafts((all) => ({ ...all, [rules]: { ...all[rules], ...change } }));
    },
    onReset: () => setDrafts({}),
  };
  const refusal = problem ?? failure;
  const trouble = problems.length ? problems : refusal ? [refusal] : [];
  return (
    <Dialog
      title={words.authored(mission.title)}
      shape="wide"
      onClose={() => location.replace(links.menu)}
    >
      <RulesContext.Provider value={rules}>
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
          {Toolbar && <Toolbar {...panel} />}
        </div>
        <div class="dialog-body">
          {warnings.length > 0 && <Problems problems={warnings} mild />}
          <MissionBriefing mission={panel.mission} />
          <Players modes={modes} chosen={mode} onChoose={setMode} />
        </div>
        <div class="dialog-foot new-game-foot">
          <div class="options">
            {online && <Inviting mode={mode} name={name} onMode={setMode} onName={setName} />}
            <LevelSwitch mode={mode} level={level} onChoose={setLevel} />
            {Footer && <Footer {...panel} />}
          </div>
          {trouble.length > 0 && (
            <p class="warning" role="alert">
              {trouble.map((it) => words.tell(it)).join(" ")}
            </p>
          )}
          {mission.editable && (
            <a
              class="icon-button"
              href={links.editor(file ? `file/${file}` : `from/${mission.id}`)}
              title={words.say(file ? "editor-edit" : "editor-edit-copy")}
              aria-label={words.say(file ? "editor-edit" : "editor-edit-copy")}
              data-edit
            >
              <Icon name="edit" />
            </a>
          )}
          <button
            type="button"
            class="button primary large"
            aria-disabled={problems.length > 0}
            data-focus
            data-start
            onClick={start}
          >
            {words.say(online ? "online-invite" : "ui-start")} <Icon name="chevron" />
          </button>
        </div>
      </RulesContext.Provider>
    </Dialog>
  );
}

function Players({
  modes,
  chosen,
  onChoose,
}: {
  modes: Modes;
  chosen: Mode;
  onChoose: (mode: Mode) => void;
}) {
  const words = useWords();
  return (
    <fieldset class="modes">
      <legend class="eyebrow">{words.say("ui-mode")}</legend>
      {modes.map((mode) => (
        <label key={mode.id} class="mode" data-mode={mode.id}>
          <input
            type="radio"
            name="mode"
            checked={mode.id === chosen.id}
            onChange={() => onChoose(mode)}
          />
          <strong>
            <Icon name={mode.icon} /> {words.say(`ui-mode-${mode.id}`)}
          </strong>
          <span>{words.say(`ui-mode-${mode.id}-hint`)}</span>
        </label>
      ))}
    </fieldset>
  );
}
