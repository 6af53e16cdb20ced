import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../app/settings";
import { CardArt } from "../art/cards/CardArt";
import { Icon } from "../art/Icon";
import { Dice } from "../game/Dice";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import { textArg } from "../play/events";
import { unitOf } from "../play/pieces";
import type { GameEvent } from "../view";
import { RuleLink } from "../widgets/Told";
import { Answers } from "./Answers";
import { Illustration } from "./Cards";
import type { Tale } from "./chronicle";
import { useCampaign } from "./context";
import { Face, Likeness, tally } from "./Tokens";
import type { Telling } from "./useTale";
import "./tales.css";

function headline(words: Words, { events, battle }: Tale) {
  const [first] = events;
  const arg = (name: string) => events.map((it) => textArg(it, name)).find(Boolean) ?? null;
  const line = (battle?.[0] && textArg(battle[0], "line")) ?? arg("line");
  const [trap, artefact] = [arg("trap"), arg("artefact")];
  const card = battle
    ? ((battle[0] && textArg(battle[0], "card")) ?? "ambush")
    : (textArg(first, "card") ?? (artefact ? "artefact" : null));
  const name = card && words.say(`card-${card}`);
  const title = battle
    ? words.say("campaign-battle-result", { result: arg("result") ?? "" })
    : ((trap && words.say(`trap-${trap}`)) ??
      (artefact && words.say(`artefact-${artefact}`)) ??
      name);
  const flavour = [
    `campaign-tale-${trap}`,
    `artefact-${artefact}-text`,
    `campaign-tale-card-${card}`,
  ];
  return {
    card,
    title: title ?? words.say("campaign-fate"),
    above: [line && words.say(`line-${line}`), title !== name && name].filter(Boolean).join(" · "),
    effect: [`campaign-effect-${trap}`, `condition-${arg("condition")}-text`].find((id) =>
      words.has(id),
    ),
    flavour: battle ? undefined : flavour.find((id) => words.has(id)),
  };
}

/** An encounter or the end of a battle, as a picture and the lines of the log that tell it. */
export function TaleScene({ tale, onDone }: Telling) {
  const words = useWords();
  const { asked } = useCampaign();
  const { card, title, above, flavour, effect } = headline(words, tale);
  const body = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const told = tale.events.filter(({ message }) => message !== "crusade-encounter");
  useLayoutEffect(() => body.current?.scrollTo(0, Number.MAX_SAFE_INTEGER), [told.length]);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), [tale.index, !onDone]);
  return (
    <div class="tale-shade">
      <section
        key={tale.index}
        class="tale"
        data-card={card}
        data-battle={tale.battle !== null}
        aria-labelledby="tale"
      >
        <div class="tale-picture">
          {card ? <Illustration card={card} /> : <CardArt card={null} />}
        </div>
        <div class="tale-head">
          <p class="eyebrow">{above}</p>
          <h2 id="tale">{title}</h2>
          {flavour && <p class="tale-flavour">{words.say(flavour)}</p>}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <div ref={body} class="tale-body" tabIndex={0}>
          {told.map((event, index) => (
            <Beat key={index} event={event} />
          ))}
          {effect && <p class="tale-effect">{words.say(effect)}</p>}
          {tale.battle && <Toll battle={tale.battle} />}
        </div>
        <div class="tale-foot">
          {onDone ? (
            <button
              ref={button}
              type="button"
              class="button primary large"
              data-continue
              onClick={onDone}
            >
              {words.say("campaign-continue")} <Icon name="chevron" />
            </button>
          ) : (
            asked && <Answers />
          )}
        </div>
      </section>
    </div>
  );
}

function Beat({ event }: { event: GameEvent }) {
  const words = useWords();
  const { units } = useCampaign().catalogue;
  // A tentacle is no model, and has no portrait.
  const piece = [textArg(event, "piece"), textArg(event, "target")].find(
    (id) => id && unitOf(id) in units,
  );
  return (
    <p class="beat" data-event={event.message}>
      <span class="beat-face">{piece && <Likeness piece={piece} size="100%" />}</span>
      <span>
        {words.tell(event)} <RuleLink rule={event.rule} />
      </span>
      {event.dice.length > 0 && <Dice event={event} landing={settings.state.speed !== "off"} />}
    </p>
  );
}

/** Each side's dead. */
function Toll({ battle }: { battle: GameEvent[] }) {
  const words = useWords();
  const deaths = battle.filter(({ message }) => message === "crusade-killed");
  return (
    <div class="toll">
      {["marines", "aliens"].map((seat) => {
        const dead = deaths
          .filter(({ args }) => args.seat === seat)
          .map(({ args }) => unitOf(String(args.piece)));
        return (
          <div key={seat} data-seat={seat}>
            <h3>{words.say("campaign-toll", { seat, count: dead.length })}</h3>
            {tally(dead).map(([unit, count]) => (
              <p key={unit}>
                <Face unit={unit} seat={seat} size={32} /> {count} × {words.say(`unit-${unit}`)}
              </p>
            ))}
          </div>
        );
      })}
    </div>
  );
}
