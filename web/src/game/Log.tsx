import type { ComponentChildren } from "preact";
import { memo } from "preact/compat";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../locale";
import { kindOf, textArg } from "../play/events";
import { unitOf } from "../play/pieces";
import { type Line, type Story, wording } from "../play/story";
import { RuleLink } from "../widgets/Told";
import { Cost } from "./Cost";
import { Dice } from "./Dice";
import "./log.css";

/** Only the latest lines are drawn, so that a long game costs no more than a short one. */
const PAGE = 120;
const TURNS = ["turn-start", "battle-turn", "strategic-turn"];
const NEAR_THE_END_PIXELS = 40;

export function Log({ story, children }: { story: Story; children?: ComponentChildren }) {
  const words = useWords();
  const scroller = useRef<HTMLDivElement>(null);
  /** While the player reads back, the first line drawn stays put. */
  const [first, setFirst] = useState<number | null>(null);
  const latest = Math.max(0, story.lines.length - PAGE);
  const start = Math.min(first ?? latest, latest);

  function onScroll() {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = scroller.current ?? {};
    setFirst(scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PIXELS ? null : start);
  }

  function showEarlier() {
    // Browsers hold the lines in place as others come in above, except at the very top.
    scroller.current?.scrollBy(0, 1);
    setFirst(Math.max(0, start - PAGE));
  }

  const last = story.lines.at(-1);
  useLayoutEffect(() => {
    if (first === null) scroller.current?.scrollTo(0, Number.MAX_SAFE_INTEGER);
  }, [last]);

  return (
    <section class="log" aria-labelledby="log">
      <h2 id="log" class="eyebrow">
        {words.say("ui-log")}
      </h2>
      <div
        ref={scroller}
        class="story"
        role="log"
        aria-labelledby="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={onScroll}
      >
        {start > 0 && (
          <button type="button" class="text-button" onClick={showEarlier}>
            {words.say("ui-log-earlier")}
          </button>
        )}
        {story.lines.slice(start).map((line) => (
          <Entry key={line.index} line={line} />
        ))}
      </div>
      {children}
    </section>
  );
}

const Entry = memo(({ line }: { line: Line }) => {
  const text = useWords().tell(wording(line));
  const { event, cp } = line;
  if (TURNS.includes(kindOf(event))) {
    return (
      <h3 data-seat={event.args.seat}>
        {text} <RuleLink rule={event.rule} />
      </h3>
    );
  }
  return (
    <p
      data-seat={event.args.side}
      data-event={event.message}
      data-unit={unitOf(textArg(event, "piece") ?? "")}
    >
      <span>
        {text} {cp > 0 && <Cost ap={0} cp={cp} />}
        {event.dice.length > 0 && <Dice event={event} />}
      </span>
      <RuleLink rule={event.rule} />
    </p>
  );
});
