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
import { Confirm } from "../widgets/Confirm";
import { IconButton } from "../widgets/IconButton";
import { Told } from "../widgets/Told";
import { usePlay } from "./context";
import { offerLabel } from "./labels";
import "./overlays.css";

export function Notices() {
  const words = useWords();
  const { scene, session } = usePlay();
  return (
    <div class="notices" role="alert">
      {scene.link === "lost" && (
        <p class="notice" data-link="lost">
          <Icon name="warning" /> <span>{words.say("ui-link-lost")}</span>
        </p>
      )}
      {scene.notices.map((notice) => (
        <p key={notice.message} class="notice" data-notice={notice.message}>
          <Icon name="info" />
          <span>
            <Told notice={notice} />
          </span>
          <IconButton
            icon="close"
            label={words.say("ui-close")}
            onClick={() => session.set({ notices: [] })}
          />
        </p>
      ))}
    </div>
  );
}

export function Confirmation() {
  const words = useWords();
  const { scene, intents } = usePlay();
  const { confirming } = scene;
  if (!confirming) return null;
  return (
    <Confirm
      action={offerLabel(words, confirming, scene)}
      onYes={() => intents.confirm()}
      onNo={() => intents.cancel()}
    >
      {confirming.warnings?.map((warning) => (
        <p key={words.tell(warning)} class="warning">
          <Icon name="warning" /> <Told notice={warning} />
        </p>
      ))}
    </Confirm>
  );
}

/** Falls before a secret choice. The board behind it is still the public one. */
export function Curtain() {
  const words = useWords();
  const { scene, intents } = usePlay();
  const { curtain: seat } = scene;
  if (!seat) return null;
  return (
    <section class="curtain" data-seat={seat} aria-labelledby="curtain">
      <Portrait {...scene.manner.emblem(seat, true)} size={128} />
      <h2 id="curtain">{words.say("ui-curtain", { seat })}</h2>
      <p>{words.say("ui-curtain-hint", { seat })}</p>
      <button
        ref={focus}
        type="button"
        class="button primary large"
        data-unveil
        onClick={() => intents.unveil()}
      >
        <Icon name="peek" /> {words.say("ui-unveil")}
      </button>
    </section>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}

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
