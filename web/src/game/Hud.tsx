import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { openRules } from "../rules/RulesDrawer";
import type { View } from "../view";
import { IconButton } from "../widgets/IconButton";
import { Clock } from "./Clock";
import { usePlay } from "./context";
import "./hud.css";

export type Panel = "briefing" | "settings" | "log";

/** The highest command counter, and so the number of pips. */
const MOST_COMMAND_POINTS = 6;

interface Props {
  panel: Panel | null;
  onPanel: (panel: Panel | null) => void;
}

export function Hud({ panel, onPanel }: Props) {
  const words = useWords();
  const { view, mission } = usePlay().scene;
  return (
    <header class="hud">
      <a class="icon-button" href={links.menu} title={words.say("ui-menu")}>
        <Icon name="back" />
        <span class="unseen">{words.say("ui-menu")}</span>
      </a>
      <div class="hud-mission">
        <h1>{words.authored(mission.title)}</h1>
        <p class="hud-goals">
          {view.goals.map(({ kind, done, total }) => (
            <span key={kind}>
              <Icon name="goal" size="1em" /> {words.say(`goal-${kind}`, { done, total })}
            </span>
          ))}
        </p>
      </div>
      <div class="hud-facts">
        <Turn view={view} />
        <CommandPoints {...view.command} />
        <Clock />
      </div>
      <div class="hud-tools">
        <span class="log-toggle">
          <IconButton
            icon="log"
            label={words.say("ui-log")}
            pressed={panel === "log"}
            onClick={() => onPanel(panel === "log" ? null : "log")}
          />
        </span>
        <IconButton
          icon="info"
          label={words.say("ui-briefing")}
          onClick={() => onPanel("briefing")}
        />
        <span class="rules-toggle">
          <IconButton icon="book" label={words.say("ui-rules")} onClick={() => openRules()} />
        </span>
        <IconButton
          icon="settings"
          label={words.say("ui-settings")}
          onClick={() => onPanel("settings")}
        />
      </div>
    </header>
  );
}

function Turn({ view }: { view: View }) {
  const words = useWords();
  const { round, turn, phase, outcome } = view;
  const seat = view.decision?.seat ?? turn;
  const stage = round ? ` · ${words.say(`phase-${phase}`)}` : "";
  return (
    <p class="gauge turn" data-seat={outcome ? outcome.winner : seat}>
      <span class="eyebrow">
        {words.say("ui-round", { round })}
        {!outcome && <span class="phase">{stage}</span>}
      </span>
      <strong>
        {outcome
          ? words.say("ui-game-over")
          : seat && words.say(turn && seat !== turn ? "ui-decides" : "ui-plays", { seat })}
      </strong>
    </p>
  );
}

function CommandPoints({ spent, drawn }: View["command"]) {
  const words = useWords();
  const state = (pip: number) => {
    if (pip < spent) return "spent";
    return drawn === null ? "unknown" : pip < drawn ? "left" : "none";
  };
  return (
    <p class="gauge command" data-spent={spent} data-drawn={drawn}>
      <span class="eyebrow">
        {drawn
          ? words.say("ui-command-known", { left: drawn - spent, drawn })
          : words.say("ui-command-secret", { spent })}
      </span>
      <span class="counters" aria-hidden="true">
        {Array.from({ length: MOST_COMMAND_POINTS }, (_, pip) => (
          <i key={pip} data-state={state(pip)} />
        ))}
      </span>
    </p>
  );
}
