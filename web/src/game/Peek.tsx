import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { isTyping } from "../play/guard";
import type { Seat } from "../view";
import { usePlay } from "./context";
import "./peek.css";

/** On one screen, shows a seat's secrets for as long as its button or its number key is held. */
export function Peek() {
  const words = useWords();
  const { scene, session } = usePlay();
  const seats = scene.humans.length > 1 && !scene.view.outcome ? scene.humans : [];
  const hasSecrets = (seat: Seat) => !scene.manner.candid?.includes(seat);
  const show = (peeking: Seat) => session.set({ peeking });
  const hide = () => session.state.peeking && session.set({ peeking: null });
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    // By position, since a French keyboard's number row types other characters.
    const onKey = (event: KeyboardEvent) => {
      const { code, ctrlKey, metaKey, altKey } = event;
      if (isTyping(event) || ctrlKey || metaKey || altKey) return;
      const seat = seats.find((_, index) => code === `Digit${index + 1}`);
      if (seat && hasSecrets(seat)) show(seat);
    };
    addEventListener("keydown", onKey, { signal });
    for (const type of ["keyup", "blur", "pointerup", "pointercancel"]) {
      addEventListener(type, hide, { signal });
    }
    return () => stop.abort();
  }, [session, seats.length]);

  if (!seats.length) return null;
  return (
    <div class="peek">
      <span class="eyebrow">{words.say("ui-peek")}</span>
      {seats.filter(hasSecrets).map((seat) => (
        <button
          key={seat}
          type="button"
          class="button"
          data-peek={seat}
          data-seat={seat}
          aria-pressed={scene.peeking === seat}
          onPointerDown={() => show(seat)}
          onKeyDown={({ key }) => (key === " " || key === "Enter") && show(seat)}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon name="peek" /> {words.say("ui-peek-seat", { seat })}{" "}
          <kbd>{seats.indexOf(seat) + 1}</kbd>
        </button>
      ))}
    </div>
  );
}
