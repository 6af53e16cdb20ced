import { lazy, Suspense } from "preact/compat";
import { useEffect, useState } from "preact/hooks";
import { links } from "../app/route";
import { useStore } from "../app/store";
import { Backdrop } from "../art/Backdrop";
import { RulesContext } from "../art/context";
import { Icon } from "../art/Icon";
import { Logo } from "../art/Logo";
import { MapPicture } from "../board/MapPicture";
import { type Folder, listFiles } from "../editor/api";
import { useWords } from "../locale";
import { explain, listMissions, previewMission } from "../net/api";
import { identify, visitor } from "../online/visitor";
import type { MissionCard } from "../protocol";
import { ImportGame } from "../replay/ImportGame";
import { openRules } from "../rules/drawer";
import { Invitation } from "../tutorial/Invitation";
import type { Notice } from "../view";
import { plainGoal } from "../widgets/Briefing";
import { LanguageSwitch } from "../widgets/LanguageSwitch";
import { Lean } from "./Lean";
import { coverOf } from "./MissionBriefing";
import "./menu.css";
import { NewGame } from "./NewGame";
import { type Opened, OpenMission } from "./OpenMission";
import { RULES } from "./rule-sets";
import { SavedGames } from "./SavedGames";
import "./shelves.css";

const RandomMission = lazy(() => import("../editor/RandomMission"));

export function Menu({ chosen }: { chosen: string | null }) {
  const words = useWords();
  const [missions, setMissions] = useState<MissionCard[]>([]);
  const [files, setFiles] = useState<Folder["files"]>([]);
  const [problem, setProblem] = useState<Notice | null>(null);
  const { owner, problem: unknown } = useStore(visitor);
  useEffect(() => {
    document.title = "Voidwreck";
    const fail = (error: unknown) => setProblem(explain(error));
    if (owner) {
      listMissions().then(setMissions, fail);
      listFiles().then(({ files }) => setFiles(files), fail);
    } else if (unknown) identify();
  }, [owner]);
  const trouble = problem ?? unknown;
  const [opened, setOpened] = useState<Opened | null>(null);
  const own = opened?.mission.id === chosen ? opened : null;
  const mission = own?.mission ?? missions.find(({ id }) => id === chosen);
  // After a game or a reload, the server still has a file that was opened.
  useEffect(() => {
    if (!chosen?.includes("~") || own) return;
    previewMission(chosen, {}).then(
      ({ mission }) => setOpened({ mission, warnings: [] }),
      (error) => setProblem(explain(error)),
    );
  }, [chosen]);
  const groups = [
    { rules: "own", cards: files.flatMap((file) => file.mission ?? []) },
    ...RULES.map((rules) => ({ rules, cards: missions.filter((card) => card.rules === rules) })),
  ].filter(({ cards }) => cards.length);
  const file = files.find((it) => it.mission?.id === chosen)?.name;

  function open(file: Opened) {
    setOpened(file);
    location.assign(links.mission(file.mission.id));
  }

  return (
    <div class="menu">
      <div class="vista">
        <Backdrop />
      </div>
      <header class="masthead">
        <div class="masthead-tools">
          {owner && (
            <a class="button" href={links.editor()} data-editor>
              <Icon name="edit" /> {words.say("editor-open")}
            </a>
          )}
          {owner && <ImportGame />}
          <button type="button" class="button" data-rules onClick={() => openRules()}>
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
        {trouble && (
          <p class="warning" role="alert">
            {words.tell(trouble)}
          </p>
        )}
        {owner && <Invitation />}
        <SavedGames />
        {owner === false && (
          <section aria-labelledby="guest">
            <h2 id="guest">{words.say("online-guest-home")}</h2>
            <p class="guest-hint">{words.say("online-guest-home-hint")}</p>
          </section>
        )}
        {owner && (
          <nav class="shelves" aria-label={words.say("ui-menu")}>
            <div>
              {groups.map(({ rules, cards }) => (
                <button
                  key={rules}
                  type="button"
                  data-shelf={rules}
                  onClick={() => document.getElementById(`missions-${rules}`)?.scrollIntoView()}
                >
                  {words.say(`menu-rules-${rules}`)} <small>{cards.length}</small>
                </button>
              ))}
            </div>
            <a class="button" href={links.random} title={words.say("random-title")} data-random>
              <Icon name="dice" /> {words.say("random-title")}
            </a>
            <OpenMission onOpen={open} />
          </nav>
        )}
        {groups.map(({ rules, cards }) => (
          <section key={rules} aria-labelledby={`missions-${rules}`}>
            <h2 id={`missions-${rules}`}>{words.say(`menu-group-${rules}`)}</h2>
            <p class="group-hint">{words.say(`menu-group-${rules}-hint`)}</p>
            <ol class="missions">
              {cards.map((card, index) => (
                <RulesContext.Provider key={card.id} value={card.rules}>
                  <Card mission={card} number={rules === "own" ? null : index + 1} />
                </RulesContext.Provider>
              ))}
            </ol>
          </section>
        ))}
      </main>
      <footer>{words.say("ui-credits")}</footer>
      {mission && (
        <NewGame key={mission.id} mission={mission} file={file} warnings={own?.warnings ?? []} />
      )}
      {owner && chosen === "random" && (
        <Suspense fallback={null}>
          <RandomMission />
        </Suspense>
      )}
    </div>
  );
}

function Card({ mission, number }: { mission: MissionCard; number: number | null }) {
  const words = useWords();
  const [goal] = mission.goals;
  return (
    <li>
      <a class="mission-card" href={links.mission(mission.id)} data-mission={mission.id}>
        <span class="mission-map" aria-hidden="true">
          {coverOf(mission) ?? <MapPicture board={mission.board} />}
        </span>
        <span class="mission-words">
          <span class="eyebrow">
            {number === null
              ? words.say(`menu-rules-${mission.rules}`)
              : words.say(number === 1 ? "ui-first-mission" : "ui-mission-number", { number })}
          </span>
          <strong>{words.authored(mission.title)}</strong>
          {goal && <span>{plainGoal(words, goal)}</span>}
          <Lean mission={mission} />
        </span>
      </a>
    </li>
  );
}
