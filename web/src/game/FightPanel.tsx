/** The parts of the panels that show a fight over the board, under any rules. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../app/settings";
import { Die } from "../art/Die";
import { useWords } from "../locale";
import { signed } from "../locale/words";
import type { Offer } from "../protocol";
import type { Fighter as Roller } from "../view";
import "./assault.css";
import { usePlay } from "./context";
import { KeyHint } from "./KeyHint";
import { offerLabel } from "./labels";
import { useKeys } from "./shortcuts";

/** Keeps a panel at the far side of the stage from the first of these pieces that is drawn. */
export function useClearOf(pieces: (string | null | undefined)[], moment: unknown) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const stage = panel.current?.closest(".stage");
    const figure = pieces.map((id) => stage?.querySelector(`[data-piece="${id}"]`)).find(Boolean);
    if (!stage || !figure) return;
    const [room, { x, y }] = [stage.getBoundingClientRect(), figure.getBoundingClientRect()];
    const high = y > room.y + room.height / 2;
    for (const side of Object.entries({ high, low: !high, right: x < room.x + room.width / 2 })) {
      panel.current?.classList.toggle(...side);
    }
  }, [moment]);
  return panel;
}

interface FighterProps extends Omit<Roller, "piece"> {
  seat: string;
  name: string;
  part: string;
  /** It is on the right. */
  end: boolean;
  /** By their places: the dice that no longer count, and those that a parry would take. */
  spent: number[];
  atStake?: number[];
  /** Its portrait. */
  children: ComponentChildren;
}

export function Fighter({ seat, dice, bonus, score, spent, atStake, ...props }: FighterProps) {
  return (
    <div class="fighter" data-seat={seat} data-end={props.end}>
      {props.children}
      <p class="fighter-name">
        <strong>{props.name}</strong>
        <small>{props.part}</small>
      </p>
      <p class="fighter-dice">
        {dice.map((value, at) => (
          <span key={at} data-spent={spent.includes(at)} data-parried={atStake?.includes(at)}>
            <Die value={value} tone={seat} landing={settings.state.speed !== "off"} />
          </span>
        ))}
        {bonus !== 0 && <b>{signed(bonus)}</b>}
      </p>
      <strong class="fighter-score">{score ?? "–"}</strong>
    </div>
  );
}

interface ChoiceProps {
  offer: Offer;
  /** It is the fullest way of accepting, which has a key. */
  last: boolean;
  children?: ComponentChildren;
}

export function Choice({ offer, last, children }: ChoiceProps) {
  const words = useWords();
  const { scene, intents } = usePlay();
  const keyOf = useKeys();
  const key = last ? "accept" : offer.kind;
  return (
    <button
      type="button"
      class="assault-choice"
      data-command={offer.kind}
      aria-keyshortcuts={keyOf(key)}
      onClick={() => intents.take(offer)}
    >
      <strong>
        {offerLabel(words, offer, scene)} <KeyHint name={key} />
      </strong>
      {children}
      {offer.odds
        ?.filter(({ chance }) => chance !== "0")
        .map(({ label, chance }) => (
          <span key={label} class="odds" data-odds={label} title={chance}>
            {words.say(`odds-${label}`)} <strong>{words.percent(chance)}</strong>
          </span>
        ))}
    </button>
  );
}
