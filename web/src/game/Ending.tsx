import { useState } from "preact/hooks";
import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { playAgain } from "../menu/again";
import { Rematch } from "../online/Rematch";
import { LuckAtAGlance } from "../replay/Luck";
import { SummaryButton } from "../replay/Summary";
import { lessonOf } from "../tutorial/syllabus";
import { IconButton } from "../widgets/IconButton";
import { Told } from "../widgets/Told";
import { usePlay } from "./context";
import "./overlays.css";

/** It can be put away, to look over the board. The dock still gives the result. */
export function Ending() {
  const words = useWords();
  const { scene, Transport } = usePlay();
  const { view, humans, game, mission, manner } = scene;
  const [hidden, setHidden] = useState(false);
  const { outcome } = view;
  // The coach ends a lesson.
  if (!outcome || hidden || lessonOf(mission.id)) return null;
  const { winner, result } = outcome;
  const personal = winner && humans.length === 1;
  const verdict = words.say("ui-outcome", { winner: winner ?? result });
  return (
    <section class="ending" data-seat={winner} aria-labelledby="ending">
      <Portrait {...manner.emblem(winner, false)} size={96} />
      <div>
        <p class="eyebrow">{words.say("ui-round", { round: view.round })}</p>
        <h2 id="ending">
          {personal ? words.say(humans.includes(winner) ? "ui-victory" : "ui-defeat") : verdict}
        </h2>
        <p>
          <Told notice={outcome.reason} />
        </p>
        <LuckAtAGlance game={game.id} seats={mission.seats} />
        <div class="ending-links">
          {game.online ? (
            <Rematch />
          ) : (
            <a
              class="button primary"
              href={links.mission(mission.id)}
              data-again
              onClick={() => playAgain(game.id)}
            >
              {words.say("ui-again")}
            </a>
          )}
          <SummaryButton game={game.id} outcome={outcome} />
          {!Transport && (
            <a class="button" data-replay href={links.replay({ shelf: "games", id: game.id })}>
              <Icon name="replay" /> {words.say("replay-title")}
            </a>
          )}
          <a class="button" href={links.menu}>
            {words.say("ui-menu")}
          </a>
        </div>
      </div>
      <IconButton icon="close" label={words.say("ui-see-board")} onClick={() => setHidden(true)} />
    </section>
  );
}
