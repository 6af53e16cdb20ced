import { useEffect, useState } from "preact/hooks";
import { links } from "../app/route";
import { Backdrop } from "../art/Backdrop";
import { Icon } from "../art/Icon";
import { Logo } from "../art/Logo";
import { MapPicture } from "../board/MapPicture";
import { useWords } from "../locale";
import { explain, listMissions } from "../net/api";
import type { MissionCard } from "../protocol";
import { openRules } from "../rules/RulesDrawer";
import type { Notice } from "../view";
import { plainGoal } from "../widgets/Briefing";
import { LanguageSwitch } from "../widgets/LanguageSwitch";
import "./menu.css";
import { NewGame } from "./NewGame";
import { SavedGames } from "./SavedGames";

export function Menu({ chosen }: { chosen: string | null }) {
  const words = useWords();
  const [missions, setMissions] = useState<MissionCard[]>([]);
  const [problem, setProblem] = useState<Notice | null>(null);
  useEffect(() => {
    document.title = "Voidwreck";
    listMissions().then(setMissions, (error) => setProblem(explain(error)));
  }, []);
  const mission = missions.find(({ id }) => id === chosen);
  return (
    <div class="menu">
      <div class="vista">
        <Backdrop />
      </div>
      <header class="masthead">
        <div class="masthead-tools">
          <button type="button" class="button" onClick={() => openRules()}>
            <Icon name="book" /> {words.say("ui-rules")}
          </button>
          <LanguageSwitch bare />
        </div>
        <h1>
          <Logo size="1.1em" /> Voidwreck
        </h1>
        <p>{words.say("ui-tagline")}</p>
      </header>
      <main>
        {problem && (
          <p class="warning" role="alert">
            {words.tell(problem)}
          </p>
        )}
        <SavedGames />
        {[...new Set(missions.map(({ rules }) => rules))].map((rules) => (
          <section key={rules} aria-labelledby={`missions-${rules}`}>
            <h2 id={`missions-${rules}`}>{words.say(`menu-group-${rules}`)}</h2>
            <p class="group-hint">{words.say(`menu-group-${rules}-hint`)}</p>
            <ol class="missions">
              {missions
                .filter((card) => card.rules === rules)
                .map((card, index) => (
                  <Card key={card.id} mission={card} number={index + 1} />
                ))}
            </ol>
          </section>
        ))}
      </main>
      <footer>{words.say("ui-credits")}</footer>
      {mission && <NewGame key={mission.id} mission={mission} />}
    </div>
  );
}

function Card({ mission, number }: { mission: MissionCard; number: number }) {
  const words = useWords();
  const [goal] = mission.goals;
  return (
    <li>
      <a class="mission-card" href={links.mission(mission.id)} data-mission={mission.id}>
        <span class="mission-map" aria-hidden="true">
          <MapPicture board={mission.board} />
        </span>
        <span class="mission-words">
          <span class="eyebrow">
            {words.say(number === 1 ? "ui-first-mission" : "ui-mission-number", { number })}
          </span>
          <strong>{words.authored(mission.title)}</strong>
          {goal && <span>{plainGoal(words, goal)}</span>}
        </span>
      </a>
    </li>
  );
}
