import type { ComponentChildren } from "preact";
import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { openRules } from "../rules/drawer";
import { Mute } from "../sound/Mute";
import type { View } from "../view";
import { IconButton } from "../widgets/IconButton";
import { Clock } from "./Clock";
import { usePlay } from "./context";
import "./hud.css";

export type Panel = "briefing" | "settings" | "log";

/** What a rule set adds to the bar. */
export interface HudExtras {
  /** In place of the round and whose turn it is. */
  turn?: ComponentChildren;
  /** In place of the mission's goals. */
  goal?: ComponentChildren;
  gauges?: ComponentChildren;
  tools?: ComponentChildren;
}

interface Props extends HudExtras {
  panel: Panel | null;
  /** Lines of chat. */
  unread?: number;
  onPanel: (panel: Panel | null) => void;
}

export function Hud({ panel, onPanel, unread = 0, turn, goal, gauges, tools }: Props) {
  const words = useWords();
  const { scene } = usePlay();
  const { view, mission, manner } = scene;
  return (
    <header class="hud">
      <a class="icon-button" href={links.menu} title={words.say("ui-menu")}>
        <Icon name="back" />
        <span class="unseen">{words.say("ui-menu")}</span>
      </a>
      <div class="hud-mission">
        <h1>{words.authored(mission.title)}</h1>
        <p class="hud-goals">
          {view.terrain && view.goals.length > 1 && (
            <b>{words.say(mission.needs_all ? "ui-goals-all" : "ui-goals-any")}</b>
          )}
          {goal ??
            view.goals.map(({ kind, done, total }, index) => (
              <span key={index}>
                <Icon name="goal" size="1em" /> {words.say(`goal-${kind}`, { done, total })}
              </span>
            ))}
        </p>
      </div>
      <div class="hud-facts">
        {turn ?? <Turn view={view} />}
        {gauges}
        {manner.Gauges && <manner.Gauges />}
        <Clock />
      </div>
      <div class="hud-tools">
        {tools}
        <span class="log-toggle" data-unread={unread || undefined}>
          <IconButton
            icon={scene.company ? "chat" : "log"}
            label={words.say(scene.company ? "online-chat-and-log" : "ui-log", { unread })}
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
          <IconButton
            icon="book"
            label={words.say("ui-rules")}
            onClick={() => openRules(manner.firstRule(view))}
          />
        </span>
        <Mute />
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
