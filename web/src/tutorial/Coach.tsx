import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { cell } from "../board/geometry";
import { usePlay } from "../game/context";
import { useWords } from "../locale";
import type { Scene } from "../play/scene";
import { RuleLink } from "../widgets/Told";
import { Attend } from "./Attend";
import "./coach.css";
import { type Gesture, gestureFor } from "./gestures";
import { markRead, opened, readIn } from "./progress";
import { type Cue, Prompter, type Step } from "./script";
import { SCRIPTS } from "./scripts";
import { Situation } from "./situation";
import { spotlight } from "./spotlight";
import { BASICS, type Lesson } from "./syllabus";
import { type Target, useTarget } from "./useTarget";
import { Verdict } from "./Verdict";

type Words = Omit<Step, "aim">;

const WATCH: Words = { id: "watch", rule: null };
const TALE: Words = { id: "tale", rule: "crusade.encounter.order" };

/** Says one thing at a time, and rings what it speaks of. It never touches the game. */
export default function Coach({ lesson }: { lesson: Lesson }) {
  const words = useWords();
  const { scene, session } = usePlay();
  const { game, view, picture, ready } = scene;
  const prompter = useMemo(() => new Prompter(SCRIPTS[lesson.name] ?? []), [lesson]);
  const [read, setRead] = useState(() => readIn(lesson, game.id));
  useLayoutEffect(() => {
    if (opened.byKeyboard) session.guard.pointer = "keyboard";
  }, []);
  const settled = ready && !picture.playing;
  // While the player's own action plays out, the words stay put.
  const latest = useRef<Cue | null>(null);
  if (settled) latest.current = prompter.cue(new Situation(scene), read);
  const watching = !scene.prompt && !scene.humans.includes(view.turn ?? "");
  if (watching) latest.current = null;
  const cue = latest.current;
  const gesture = settled && cue ? gestureFor(cue.aim, scene) : null;
  const ring = useRef<HTMLDivElement>(null);
  const target = useTarget(gesture?.selectors ?? [], ring);
  useEffect(() => {
    spotlight.set({ square: gesture?.square ?? null });
    return () => spotlight.set({ square: null });
  }, [gesture?.square]);

  const tale = target?.interruption === "tale";
  const reading = gesture?.how === "look" && !target?.interruption;
  const onward = useRef<HTMLButtonElement>(null);
  // The keyboard is taken to each target. On the board, its cursor starts from the selected piece.
  useEffect(() => {
    if (!target || session.guard.pointer !== "keyboard") return;
    const board = target.element.closest<HTMLElement>(".board-surface");
    const wanted = reading ? onward.current : (board ?? target.element);
    board?.blur();
    if (wanted instanceof HTMLElement) wanted.focus();
  }, [target]);

  // A screen reader announces only what changes, so the first words come after their place.
  const [listened, setListened] = useState(false);
  useEffect(() => setListened(true), []);

  function goOn(step: string) {
    markRead(lesson, game.id, step);
    setRead([...read, step]);
  }

  const number = BASICS.indexOf(lesson) + 1;
  const over = !picture.playing && !tale && view.outcome;
  const step = tale ? TALE : watching ? WATCH : cue?.step;
  return (
    <section
      class="coach"
      aria-label={words.say("coach-title")}
      data-step={over ? "verdict" : settled || tale ? step?.id : undefined}
    >
      <p class="coach-heading">
        <Icon name={lesson.icon} size="1.2em" />
        <span class="eyebrow">
          {number > 0 && `${words.say("learn-number", { number, total: BASICS.length })} · `}
          {words.say(`lesson-${lesson.name}`)}
        </span>
        {!over && (
          <Attend lesson={lesson} afresh class="text-button">
            {words.say("coach-restart")}
          </Attend>
        )}
      </p>
      {over ? (
        <Verdict lesson={lesson} outcome={over} />
      ) : (
        <>
          <div class="coach-words" aria-live="polite">
            {listened && step && (
              <p>
                {words.say(`coach-${step.id}`)}&nbsp;
                <RuleLink rule={step.rule} />
              </p>
            )}
            <p class="coach-how">
              {listened && target && !reading && <How gesture={gesture} target={target} />}
            </p>
          </div>
          {step?.read && (
            <button
              ref={onward}
              type="button"
              class="button primary"
              data-go-on
              onClick={() => goOn(step.id)}
            >
              {words.say("coach-go-on")} <Icon name="chevron" />
            </button>
          )}
        </>
      )}
      <div ref={ring} class="coach-ring" popover="manual" aria-hidden="true" />
    </section>
  );
}

/** Where a square is from the selected piece, for someone at the keyboard or who cannot see it. */
function bearings({ subject }: Scene, { square }: Gesture) {
  if (!square || !subject?.square) return null;
  const [from, to] = [cell(subject.square), cell(square)];
  const [x, y] = [to.x - from.x, to.y - from.y];
  const legs = [
    { way: x < 0 ? "left" : "right", count: Math.abs(x) },
    { way: y < 0 ? "up" : "down", count: Math.abs(y) },
  ];
  return { piece: subject.id, legs: legs.filter(({ count }) => count) };
}

function How({ gesture, target }: { gesture: Gesture | null; target: Target }) {
  const words = useWords();
  const { scene, session } = usePlay();
  // Until the first press, only the device tells a finger from a mouse.
  const finger = session.guard.pointer !== "keyboard" && matchMedia("(hover: none)").matches;
  const pointer = finger ? "touch" : session.guard.pointer;
  const how =
    target.interruption === "confirm"
      ? "confirm"
      : (!target.interruption && gesture?.how) || "press";
  const where = gesture && how === "pick" && bearings(scene, gesture);
  const unnamed = how === "press" && !target.label;
  const args = { pointer, label: target.label, piece: gesture?.piece ?? "" };
  return (
    <>
      <Icon name="chevron" size="1em" /> {words.say(`coach-to-${unnamed ? "turn" : how}`, args)}{" "}
      {target.key && <kbd>{target.key}</kbd>}
      {where && where.legs.length > 0 && (
        <span class={pointer === "keyboard" ? undefined : "unseen"}>
          {words.say("coach-where", {
            piece: where.piece,
            legs: where.legs.map((leg) => words.say("coach-leg", leg)),
          })}
        </span>
      )}
    </>
  );
}
