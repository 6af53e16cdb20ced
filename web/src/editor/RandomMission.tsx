/** A generated mission, to look over before playing or editing it. */

import { useState } from "preact/hooks";
import { recall, remember } from "../app/memory";
import { links } from "../app/route";
import { RulesContext } from "../art/context";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { useFetched } from "../net/useFetched";
import { useLatest } from "../net/useLatest";
import { Briefing } from "../widgets/Briefing";
import { Dialog } from "../widgets/Dialog";
import { Switch } from "../widgets/Switch";
import { Trouble } from "../widgets/Trouble";
import { fetchToolbox, generateMission } from "./api";
import "./random.css";

const LONGEST_SEED = 40;
/** Long enough for a seed or a number to be typed. */
const PAUSE_MS = 250;

const freshSeed = () => String(1 + Math.floor(Math.random() * 999_999));

export default function RandomMission() {
  const words = useWords();
  const { value: toolbox, failure: lacking } = useFetched("", fetchToolbox);
  const [order, setOrder] = useState(() => ({
    rules: recall<string>("random-rules", "modern"),
    objective: "",
    points: "",
    seed: freshSeed(),
  }));
  const change = (part: Partial<typeof order>) => setOrder((it) => ({ ...it, ...part }));

  function generate(signal: AbortSignal) {
    const { objective, points } = order;
    remember("random-rules", order.rules);
    return generateMission(
      { ...order, objective: objective || null, points: points ? Number(points) : null },
      signal,
    );
  }

  const { answer, failure, waiting } = useLatest(order, generate, PAUSE_MS);
  const { objectives = [], points } = toolbox?.generator[order.rules] ?? {};
  const mission = answer?.mission;
  return (
    <Dialog
      title={mission ? words.authored(mission.title) : words.say("random-title")}
      shape="wide"
      onClose={() => location.replace(links.menu)}
    >
      <div class="random-order">
        <Switch
          bare
          label={words.say("random-rules")}
          choices={Object.keys(toolbox?.generator ?? {})}
          chosen={order.rules}
          name={(it) => words.say(`menu-rules-${it}`)}
          onChoose={(rules) => change({ rules, objective: "", points: "" })}
        />
        <label>
          <span class="eyebrow">{words.say("random-objective")}</span>
          <select
            name="objective"
            value={order.objective}
            onChange={({ currentTarget }) => change({ objective: currentTarget.value })}
          >
            {["", ...objectives].map((kind) => (
              <option key={kind} value={kind}>
                {words.say("random-kind", { kind })}
              </option>
            ))}
          </select>
        </label>
        {points && (
          <label>
            <span class="eyebrow">{words.say("random-points")}</span>
            <input
              type="number"
              name="points"
              min={points[0]}
              max={points[1]}
              placeholder={points.join("–")}
              value={order.points}
              onInput={({ currentTarget }) => change({ points: currentTarget.value })}
            />
          </label>
        )}
        <label>
          <span class="eyebrow">{words.say("random-seed")}</span>
          <input
            type="text"
            name="seed"
            maxLength={LONGEST_SEED}
            value={order.seed}
            onInput={({ currentTarget }) => change({ seed: currentTarget.value })}
          />
        </label>
      </div>
      <div class="dialog-body random-mission" aria-busy={waiting} data-made={mission?.id}>
        {mission && (
          <RulesContext.Provider value={mission.rules}>
            <Briefing mission={mission} />
          </RulesContext.Provider>
        )}
      </div>
      <div class="dialog-foot">
        <Trouble notice={lacking ?? (waiting ? null : failure)} />
        <button
          type="button"
          class="button"
          data-again
          data-focus
          onClick={() => change({ seed: freshSeed() })}
        >
          <Icon name="dice" /> {words.say("random-again")}
        </button>
        {mission && (
          <>
            <a class="button" href={links.editor(`from/${mission.id}`)} data-edit>
              <Icon name="edit" /> {words.say("editor-edit")}
            </a>
            <a class="button primary" href={links.mission(mission.id)} data-choose>
              {words.say("editor-play")} <Icon name="chevron" />
            </a>
          </>
        )}
      </div>
    </Dialog>
  );
}
