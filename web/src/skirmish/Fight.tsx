import { useRef } from "preact/hooks";
import { settings } from "../app/settings";
import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { usePlay } from "../game/context";
import { Dice, DiceTray } from "../game/Dice";
import { useClearOf } from "../game/FightPanel";
import { useWords } from "../locale";
import { kindOf } from "../play/events";
import { unitOf } from "../play/pieces";
import type { Scene } from "../play/scene";
import type { GameEvent, Piece } from "../view";
import { Answers } from "./Answers";
import { lastExchange, partiesOf } from "./exchange";
import "./fight.css";

/** The questions about dice that are already on the table. */
const ABOUT_DICE = ["parry", "reroll"];
const ON_PANEL = [...ABOUT_DICE, "riposte", "overwatch", "split", "group"];
/** More lines of the log than any exchange has. */
const LONGEST = 80;
const MOST_ROWS = 12;

export const onPanel = ({ prompt }: Scene) => ON_PANEL.includes(prompt?.kind ?? "");

/** A shot or a close combat, roll by roll, with any choice that it calls for. */
export function Fight() {
  const words = useWords();
  const { scene } = usePlay();
  const { story, picture, prompt, view } = scene;
  // The slain keep their looks.
  const known = useRef(new Map<string, Piece>()).current;
  for (const piece of view.pieces) known.set(piece.id, piece);

  const asking = onPanel(scene) && !scene.behind;
  const lines = story.lines.slice(-LONGEST);
  const latest = lastExchange(lines.map(({ event }) => event));
  const live = asking
    ? [...ABOUT_DICE, "riposte"].includes(prompt?.kind ?? "")
    : picture.effects.some(({ event }) => event === latest[0]) ||
      latest.some((event) => event === picture.roll?.event);
  const exchange = live ? latest : [];
  const parties = partiesOf(exchange);
  const first = lines.find(({ event }) => event === exchange[0])?.index;

  const moment = `${first} ${asking} ${prompt?.piece}`;
  const panel = useClearOf([...parties, prompt?.piece].reverse(), moment);

  if (!exchange.length && !asking) return <DiceTray roll={latest.length ? null : picture.roll} />;
  return (
    <section
      key={`${first} ${asking}`}
      ref={panel}
      class="exchange"
      aria-label={words.say("skirmish-dice")}
      data-asking={asking}
    >
      {parties.length > 0 && (
        <header>
          {parties.map((id) => (
            <p
              key={id}
              data-seat={known.get(id)?.seat ?? "enemy"}
              data-slain={!view.pieces.some((it) => it.id === id)}
            >
              <Portrait unit={unitOf(id)} {...known.get(id)} size={44} />
              <strong>{words.name(id)}</strong>
            </p>
          ))}
          <Icon name={exchange.some((it) => kindOf(it) === "assault") ? "assault" : "shoot"} />
        </header>
      )}
      <ol>
        {exchange.map(
          (event, index) =>
            index >= exchange.length - MOST_ROWS && <Roll key={index} event={event} />,
        )}
      </ol>
      {asking && <Answers />}
    </section>
  );
}

function Roll({ event }: { event: GameEvent }) {
  const words = useWords();
  const kind = kindOf(event);
  const label = `skirmish-roll-${kind}`;
  if (!event.dice.length || !words.has(label)) return <li data-roll={kind}>{words.tell(event)}</li>;
  return (
    <li data-roll={kind} data-seat={event.args.side}>
      <span>{words.say(label, event.args)}</span>
      <Dice event={event} landing={settings.state.speed !== "off"} />
      <b>{words.say(`${label}-result`, event.args)}</b>
    </li>
  );
}
