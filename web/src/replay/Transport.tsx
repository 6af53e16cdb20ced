import { createContext } from "preact";
import { memo } from "preact/compat";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { links } from "../app/route";
import { useStore } from "../app/store";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { noticeOf } from "../locale/words";
import { IconButton } from "../widgets/IconButton";
import { branchFrom } from "./api";
import { CastingDialog } from "./CastingDialog";
import { ExportButton } from "./ExportButton";
import { type Projector, RATES } from "./projector";
import type { Reel } from "./reel";
import { SummaryButton } from "./Summary";
import { Timeline, titleOf } from "./Timeline";
import "./transport.css";

export const ProjectorContext = createContext<Projector | null>(null);

/** Everything that moves a replay, and what can be done with the game. */
export function Transport() {
  const words = useWords();
  const projector = useContext(ProjectorContext) as Projector;
  const { reel, position, playing, rate, problem } = useStore(projector);
  useTransportKeys(projector);
  useLayoutEffect(() => projector.session.set({ notices: problem ? [problem] : [] }), [problem]);
  if (!reel) return null;
  const { eyes, choices } = reel.programme;
  const button = (icon: string, label: string, onClick: () => void) => (
    <span data-control={label}>
      <IconButton icon={icon} label={words.say(`replay-${label}`)} onClick={onClick} />
    </span>
  );
  return (
    <section class="transport" aria-label={words.say("replay-title")} data-running={playing}>
      <Timeline reel={reel} position={position} onSeek={(to) => projector.seek(to)} />
      <div class="transport-keys">
        {button("skip", "turn-back", () => projector.turn(-1))}
        {button("back", "step-back", () => projector.seek(position - 1))}
        <button
          type="button"
          class="button primary"
          data-control="play"
          title={words.say(playing ? "replay-pause" : "replay-play")}
          aria-label={words.say(playing ? "replay-pause" : "replay-play")}
          onClick={() => projector.toggle()}
        >
          <Icon name={playing ? "pause" : "play"} />
        </button>
        {button("chevron", "step-on", () => projector.seek(position + 1))}
        {button("skip", "turn-on", () => projector.turn(1))}
      </div>
      <select
        name="rate"
        aria-label={words.say("replay-speed")}
        title={words.say("replay-speed")}
        value={rate}
        onChange={({ currentTarget }) => projector.set({ rate: Number(currentTarget.value) })}
      >
        {RATES.map((speed) => (
          <option key={speed} value={speed}>
            {words.say("replay-speed-value", { speed })}
          </option>
        ))}
      </select>
      <select
        name="turn"
        aria-label={words.say("replay-turn")}
        value={reel.chapterAt(position)}
        onChange={({ currentTarget }) => projector.seek(reel.openingOf(+currentTarget.value))}
      >
        <Turns reel={reel} />
      </select>
      <label class="transport-eyes" title={words.say("replay-eyes-label")}>
        <Icon name="peek" /> <span class="unseen">{words.say("replay-eyes-label")}</span>
        <select
          name="eyes"
          value={eyes}
          disabled={choices.length < 2}
          onChange={({ currentTarget }) => projector.look(currentTarget.value)}
        >
          {choices.map((seat) => (
            <option key={seat} value={seat}>
              {words.has(`replay-eyes-${seat}`)
                ? words.say(`replay-eyes-${seat}`)
                : words.say("replay-side", { seat })}
            </option>
          ))}
        </select>
      </label>
      {projector.source.shelf === "games" && <Tools projector={projector} reel={reel} />}
    </section>
  );
}

const Turns = memo(({ reel }: { reel: Reel }) => {
  const words = useWords();
  return reel.starts.map((_, chapter) => (
    <option key={chapter} value={chapter}>
      {titleOf(words, reel, chapter)}
    </option>
  ));
});

function Tools({ projector, reel }: { projector: Projector; reel: Reel }) {
  const words = useWords();
  const [branching, setBranching] = useState(false);
  const { id } = projector.source;
  const { position } = projector.state;
  const { outcome, casting, seats } = reel.programme;
  const atEnd = position === reel.length;

  function offerBranch() {
    projector.pause();
    if (!atEnd) setBranching(true);
    else projector.set({ problem: noticeOf("replay-branch-end") });
  }

  return (
    <div class="transport-tools">
      <ExportButton game={id} />
      {outcome && <SummaryButton game={id} outcome={outcome} onOpen={() => projector.pause()} />}
      {casting && (
        <button
          type="button"
          class="button"
          data-branch
          title={words.say("replay-branch")}
          onClick={offerBranch}
        >
          <Icon name="branch" /> <span>{words.say("replay-branch")}</span>
        </button>
      )}
      {!outcome && (
        <a class="button" data-back href={links.game(id)} title={words.say("replay-back")}>
          <Icon name="end" /> <span>{words.say("replay-back")}</span>
        </a>
      )}
      {branching && casting && (
        <CastingDialog
          title={words.say("replay-branch")}
          hint={words.say("replay-branch-hint")}
          casting={casting}
          before={seats}
          onStart={async (cast) => (await branchFrom(id, position, cast)).id}
          onClose={() => setBranching(false)}
        />
      )}
    </div>
  );
}

function useTransportKeys(projector: Projector): void {
  useLayoutEffect(() => {
    const keys: Record<string, () => unknown> = {
      " ": () => projector.toggle(),
      ArrowLeft: () => projector.seek(projector.state.position - 1),
      ArrowRight: () => projector.seek(projector.state.position + 1),
      PageUp: () => projector.turn(-1),
      PageDown: () => projector.turn(1),
      Home: () => projector.seek(0),
      End: () => projector.seek(Number.POSITIVE_INFINITY),
    };
    function onKey(event: KeyboardEvent) {
      const { key, altKey, ctrlKey, metaKey, defaultPrevented } = event;
      // These have their own use for the key.
      const owners = key === " " ? "select, button, summary" : "select, .story, .page";
      const taken = (event.target as Element).closest(owners);
      if (!keys[key] || altKey || ctrlKey || metaKey || defaultPrevented || taken) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      keys[key]();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [projector]);
}
