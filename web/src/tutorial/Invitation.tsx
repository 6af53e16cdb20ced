import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { Attend } from "./Attend";
import "./invitation.css";
import { finished } from "./progress";
import { BASICS, LESSONS } from "./syllabus";

/** On the first screen: the next lesson in one click, and all of them in two. */
export function Invitation() {
  const words = useWords();
  const done = finished();
  const next = BASICS.find(({ name }) => !done.includes(name));
  const passed = LESSONS.filter(({ name }) => done.includes(name)).length;
  return (
    <section class="invitation" aria-labelledby="learn" data-graduate={!next}>
      <h2 id="learn" class="unseen">
        {words.say("learn-title")}
      </h2>
      {next && (
        <p class="invitation-next">
          <Attend lesson={next} class="button primary large">
            <Icon name="play" /> {words.say(passed ? "learn-continue" : "learn-start")}
          </Attend>
          <span>
            {passed
              ? words.say("learn-next", {
                  number: BASICS.indexOf(next) + 1,
                  title: words.say(`lesson-${next.name}`),
                })
              : words.say("learn-pitch")}
          </span>
        </p>
      )}
      <details>
        <summary>{words.say("learn-all", { passed, total: LESSONS.length })}</summary>
        <ol>
          {LESSONS.map((lesson, index) => (
            <li key={lesson.name} data-finished={done.includes(lesson.name)}>
              <Attend lesson={lesson} class="lesson">
                <Icon name={lesson.icon} size={24} />
                <span>
                  <span class="eyebrow">
                    {BASICS.includes(lesson)
                      ? words.say("learn-number", { number: index + 1, total: BASICS.length })
                      : words.say(`menu-rules-${lesson.rules}`)}
                  </span>
                  {words.say(`lesson-${lesson.name}`)}
                </span>
                {done.includes(lesson.name) && (
                  <span class="lesson-tick" role="img" aria-label={words.say("learn-finished")}>
                    <Icon name="check" />
                  </span>
                )}
              </Attend>
            </li>
          ))}
        </ol>
      </details>
    </section>
  );
}
