import { CardArt } from "../art/cards/CardArt";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import "./cards.css";
import { useCampaign } from "./context";
import { listed } from "./Tokens";

/** A card that turns face up as it appears. One that is `spent` has been discarded. */
export function Card({ card, spent = false }: { card: string; spent?: boolean }) {
  const words = useWords();
  const kind = useCampaign().catalogue.cards.find(({ id }) => id === card)?.kind;
  const text = words.has(`card-${card}-text`) ? words.say(`card-${card}-text`) : undefined;
  return (
    <div class="card" data-card={card} data-kind={kind} data-spent={spent} title={text}>
      <div class="card-leaf">
        <div class="card-face">
          <div class="card-picture">
            <CardArt card={card} />
          </div>
          <strong>{listed(words, "card", card)}</strong>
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
  const name = listed(useWords(), "card", card);
  return (
    <span class="thumb" role="img" aria-label={name} title={name}>
      <CardArt card={card} />
    </span>
  );
}
