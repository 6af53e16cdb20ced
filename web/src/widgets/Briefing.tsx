import { Icon } from "../art/Icon";
import { MapPicture } from "../board/MapPicture";
import { useWords } from "../locale";
import type { MissionCard } from "../protocol";
import "./briefing.css";
import { Told } from "./Told";

export function Briefing({ mission }: { mission: MissionCard }) {
  const words = useWords();
  return (
    <div class="briefing">
      <div class="briefing-map" role="img" aria-label={words.say("ui-map")}>
        <MapPicture board={mission.board} />
      </div>
      <div class="briefing-text">
        {words
          .authored(mission.briefing)
          .split(/\n\s*\n/)
          .map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        <h3>{words.say("ui-goals", { count: mission.goals.length })}</h3>
        {mission.goals.map(({ kind, done, total }) => (
          <p key={kind} class="briefing-goal">
            <Icon name="goal" /> {words.say(`goal-${kind}`, { done, total })}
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
