import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import { MapPicture } from "../board/MapPicture";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import type { MissionCard } from "../protocol";
import type { Goal } from "../view";
import "./briefing.css";
import { Told } from "./Told";

/** A goal without the progress towards it, for a game that has not started. */
export function plainGoal(words: Words, goal: Goal): string {
  const id = `goal-${goal.kind}`;
  const plain = [`ui-${id}`, `menu-${id}`].find((it) => words.has(it));
  return words.say(plain ?? id, { ...goal });
}

export function goalsHeading(words: Words, { goals, needs_all }: MissionCard): string {
  const count = goals.length;
  return words.say(needs_all && count > 1 ? "menu-goals-all" : "ui-goals", { count });
}

export function Story({ mission }: { mission: MissionCard }) {
  const paragraphs = useWords()
    .authored(mission.briefing)
    .split(/\n\s*\n/);
  return (
    <>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}

/** `cover` is shown in place of the map. */
export function Briefing({ mission, cover }: { mission: MissionCard; cover?: ComponentChildren }) {
  const words = useWords();
  const roles = new Set(mission.board.zones.flatMap((zone) => zone.roles));
  const { entries, hive, skirmish } = mission.board;
  const signs = {
    entry: entries.length + (hive?.landings.length ?? 0),
    objective: skirmish?.objectives.length ?? 0,
    partition: skirmish?.partitions.length ?? 0,
  };
  return (
    <div class="briefing">
      <figure>
        <div class="briefing-map" role="img" aria-label={words.say("ui-map")}>
          {cover ?? <MapPicture board={mission.board} />}
        </div>
        <figcaption class="legend" hidden={Boolean(cover)}>
          {[...roles].map((role) => (
            <span key={role} data-key={role}>
              {words.say(`ui-zone-${role}`)}
            </span>
          ))}
          {Object.entries(signs).map(
            ([key, count]) =>
              count > 0 && (
                <span key={key} data-key={key}>
                  {words.say(`ui-legend-${key}`)}
                </span>
              ),
          )}
          <span data-key="door">{words.say("ui-legend-door")}</span>
        </figcaption>
      </figure>
      <div class="briefing-text">
        <Story mission={mission} />
        <h3>{goalsHeading(words, mission)}</h3>
        {mission.goals.map((goal) => (
          <p key={goal.kind} class="briefing-goal">
            <Icon name="goal" /> {plainGoal(words, goal)}
          </p>
        ))}
        <h3>{words.say("ui-facts")}</h3>
        <ul>
          {mission.facts.map((fact) => (
            <li key={words.tell(fact)}>
              <Told notice={fact} />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
