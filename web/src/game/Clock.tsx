import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { Countdown } from "../sound/Countdown";
import { IconButton } from "../widgets/IconButton";
import { usePlay } from "./context";

const TICK_MS = 250;
const URGENT_SECONDS = 20;

/** Counts down between messages; only the server's clock ends a turn. */
export function Clock() {
  const words = useWords();
  const { scene, session } = usePlay();
  const { view } = scene.status;
  // Between the Marines' turns the glass stands still, instead of leaving a gap in the bar.
  const last = useRef(scene.status.clock);
  last.current = scene.status.clock ?? (last.current && { ...last.current, running: false });
  const clock = last.current;
  const running = Boolean(clock?.running) && scene.link === "open";
  const [, tick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => tick(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);

  if (!clock || view.outcome) return null;
  const elapsed = running ? (performance.now() - scene.received) / 1000 : 0;
  const left = Math.max(0, Math.ceil(clock.left - elapsed));
  return (
    <div class="gauge clock" data-running={running} data-urgent={running && left <= URGENT_SECONDS}>
      <Icon name="clock" />
      {running && <Countdown left={left} urgent={URGENT_SECONDS} />}
      <strong role="timer" aria-label={words.say("ui-time-left")}>
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      </strong>
      {scene.humans.length > 0 && (
        <IconButton
          icon={clock.paused ? "play" : "pause"}
          label={words.say(clock.paused ? "ui-resume" : "ui-pause")}
          onClick={() => session.send({ type: "pause", paused: !clock.paused })}
        />
      )}
    </div>
  );
}
