import { settings } from "../app/settings";
import { CardArt } from "../art/cards/CardArt";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import "./cards.css";
import { useCampaign } from "./context";

/** A mission's own card is `like` the book's cards of its kind, for its picture. */
function useKind(card: string) {
  const kind = useCampaign().catalogue.cards.find(({ id }) => id === card)?.kind ?? "";
  const words = useWords();
  const like = [card, kind, `${kind}-passage`].find((it) => words.has(`card-${it}`));
  return { kind, like: like ?? card };
}

/** A card may count as a plain passage in one game, whatever it does in the others. */
export function cardText(words: Words, card: string, kind: string): string | undefined {
  const like = [kind === "passage" ? kind : card, kind, `${kind}-passage`];
  const id = like.map((it) => `card-${it}-text`).find((it) => words.has(it));
  return id && words.say(id);
}

export function Illustration({ card }: { card: string }) {
  return <CardArt card={useKind(card).like} />;
}

interface CardProps {
  card: string;
  /** It has been discarded. */
  spent?: boolean;
  /** It turns face up as it appears. */
  flips?: boolean;
}

export function Card({ card, spent = false, flips = false }: CardProps) {
  const words = useWords();
  const { kind } = useKind(card);
  const text = cardText(words, card, kind);
  return (
    <div class="card" data-card={card} data-kind={kind} data-spent={spent} title={text}>
      <div class="card-leaf" data-flips={flips && settings.state.speed !== "off"}>
        <div class="card-face">
          <div class="card-picture">
            <Illustration card={card} />
          </div>
          <strong>{words.say(`card-${card}`)}</strong>
          <p>{text}</p>
        </div>
        <div class="card-back">
          <CardArt card={null} />
        </div>
      </div>
    </div>
  );
}

interface PileProps {
  name: string;
  count: number;
  /** The line draws from this pile. */
  current: boolean;
  onTurn?: () => void;
}

export function Pile({ name, count, current, onTurn }: PileProps) {
  const label = useWords().say("campaign-pile", { name, count });
  return (
    <button
      type="button"
      class="pile"
      data-current={current}
      data-count={count}
      data-name={name}
      style={{ "--depth": Math.min(count, 6) }}
      title={label}
      aria-label={label}
      disabled={!onTurn}
      onClick={onTurn}
    >
      {count > 0 && <CardArt card={null} />}
      <b>{count}</b>
      {onTurn && <Icon name="peek" />}
    </button>
  );
}

/** A card's picture alone, with its name as a tip. */
export function Thumb({ card }: { card: string }) {
  const name = useWords().say(`card-${card}`);
  return (
    <span class="thumb" role="img" aria-label={name} title={name}>
      <Illustration card={card} />
    </span>
  );
}
