import { useEffect, useRef } from "preact/hooks";
import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { usePlay } from "../game/context";
import { useWords } from "../locale";
import type { Outcome } from "../view";
import { Attend } from "./Attend";
import { finish } from "./progress";
import { BASICS, LESSONS, type Lesson } from "./syllabus";

/** The end of a lesson. The dice can beat a good pupil, so a loss bars no way on. */
export function Verdict({ lesson, outcome }: { lesson: Lesson; outcome: Outcome }) {
  const words = useWords();
  const won = usePlay().scene.humans.includes(outcome.winner ?? "");
  const ways = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // A first game against a real opponent has taught its rules, whoever wins.
    const played = !BASICS.includes(lesson) && outcome.reason.message !== "outcome-resigned";
    if (won || played) finish(lesson);
    ways.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, []);
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const onward = won ? "button primary" : "button";
  return (
    <>
      <div class="coach-words" role="alert" data-won={won}>
        <h2>{words.say(won ? "coach-won" : "coach-lost")}</h2>
        <p>
          {won
            ? words.say(`lesson-${lesson.name}-learnt`)
            : `${words.tell(outcome.reason)} ${words.say("coach-lost-hint")}`}
        </p>
      </div>
      <p ref={ways} class="coach-ways">
        <Attend lesson={lesson} afresh class={won ? "button" : "button primary"}>
          <Icon name="replay" /> {words.say("coach-retry")}
        </Attend>
        {lesson.leadsTo ? (
          <a class={onward} href={links.mission(`${lesson.rules}/${lesson.leadsTo}`)}>
            {words.say("coach-mission")} <Icon name="chevron" />
          </a>
        ) : (
          next && (
            <Attend lesson={next} class={onward}>
              {words.say("coach-next-lesson")} <Icon name="chevron" />
            </Attend>
          )
        )}
      </p>
    </>
  );
}
