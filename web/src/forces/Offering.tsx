import type { ComponentChildren } from "preact";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import type { Notice } from "../view";
import "./recruits.css";

export const priceOf = (words: Words, points?: number | null) =>
  points == null ? words.say("builder-no-price") : words.say("builder-price", { count: points });

interface Props {
  id: string;
  name: string;
  /** What a press does, for screen readers. */
  verb?: string;
  figure: ComponentChildren;
  points: number | null;
  /** How many are already bought. */
  count: number;
  /** A press gives back those that are bought. */
  toggles?: boolean;
  /** Why it cannot be bought. */
  barred?: Notice;
  onClick: () => void;
  children: ComponentChildren;
}

/** A card in a builder's list of things to buy. */
export function Offering({ id, count, toggles, barred, onClick, ...props }: Props) {
  const words = useWords();
  return (
    <li>
      <button
        type="button"
        class="recruit"
        data-recruit={id}
        data-count={count}
        aria-pressed={toggles && count > 0}
        aria-disabled={Boolean(barred)}
        onClick={() => !barred && onClick()}
      >
        <span class="unseen">{props.verb}</span>
        <span class="recruit-figure">
          {props.figure}
          {count > 0 && <span class="recruit-count">×{count}</span>}
        </span>
        <span class="recruit-words">
          <strong>{props.name}</strong>
          {props.children}
          {barred && <small class="recruit-barred">{words.tell(barred)}</small>}
        </span>
        <span class="recruit-price">
          {priceOf(words, props.points)}
          {!barred && <span aria-hidden="true">{toggles && count ? "−" : "+"}</span>}
        </span>
      </button>
    </li>
  );
}
