import { useState } from "preact/hooks";
import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { Dice } from "../game/Dice";
import { useWords } from "../locale";
import type { Outcome } from "../view";
import { Dialog } from "../widgets/Dialog";
import { Told } from "../widgets/Told";
import { Trouble } from "../widgets/Trouble";
import { Account } from "./Account";
import type { Debrief } from "./api";
import { ExportButton } from "./ExportButton";
import { useDebrief } from "./Luck";
import "./summary.css";

interface Props {
  game: string;
  outcome: Outcome;
}

export function SummaryButton({ onOpen, ...props }: Props & { onOpen?: () => void }) {
  const label = useWords().say("replay-summary");
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button"
        data-summary
        title={label}
        onClick={() => {
          onOpen?.();
          setOpen(true);
        }}
      >
        <Icon name="summary" /> <span>{label}</span>
      </button>
      {open && <Summary {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A finished game summed up: the losses, and the dice against the exact odds. */
function Summary({ game, outcome, onClose }: Props & { onClose: () => void }) {
  const words = useWords();
  const { value: debrief, failure } = useDebrief(game);
  const { winner, result, reason } = outcome;
  return (
    <Dialog
      title={words.say("ui-outcome", { winner: winner ?? result })}
      shape="wide"
      onClose={onClose}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="dialog-body summary" tabIndex={0}>
        <p>
          {debrief && <b>{words.say("replay-rounds", { count: debrief.rounds })} · </b>}
          <Told notice={reason} />
        </p>
        {!debrief && !failure && <p role="status">{words.say("replay-summing")}</p>}
        <Trouble notice={failure} />
        {debrief && (
          <>
            <div class="summary-sides">
              {debrief.sides.map((side) => (
                <Account key={side.seat} side={side} won={side.seat === winner} />
              ))}
            </div>
            {!debrief.whole && <p class="warning">{words.say("replay-luck-partial")}</p>}
            <Upsets game={game} upsets={debrief.upsets} onFollow={onClose} />
            <Proof {...debrief} />
          </>
        )}
      </div>
      <div class="dialog-foot">
        <ExportButton game={game} />
        <a
          class="button primary"
          href={links.replay({ shelf: "games", id: game })}
          onClick={onClose}
        >
          <Icon name="replay" /> {words.say("replay-watch")}
        </a>
      </div>
    </Dialog>
  );
}

interface UpsetsProps extends Pick<Debrief, "upsets"> {
  game: string;
  onFollow: () => void;
}

/** Each leads to the moment just before it. */
function Upsets({ game, upsets, onFollow }: UpsetsProps) {
  const words = useWords();
  if (!upsets.length) return null;
  return (
    <section class="upsets">
      <h3 class="eyebrow">{words.say("replay-upsets")}</h3>
      {upsets.map(({ frame, event, chance, seat }) => (
        <a
          key={frame}
          href={links.replay({ shelf: "games", id: game }, frame)}
          data-seat={seat}
          data-upset={frame}
          onClick={onFollow}
        >
          <b>{words.say("replay-upset", { chance: words.percent(String(chance)) })}</b>
          <span>
            {words.tell(event)} <Dice event={event} />
          </span>
          <Icon name="replay" />
        </a>
      ))}
    </section>
  );
}

function Proof({ hash, seed, branched }: Debrief) {
  const words = useWords();
  return (
    <section class="proof">
      <h3 class="eyebrow">{words.say("replay-dice")}</h3>
      <dl>
        <dt>{words.say("replay-hash")}</dt>
        <dd>
          <code data-hash>{hash}</code>
        </dd>
        <dt>{words.say("replay-seed")}</dt>
        <dd>
          <code data-seed>{seed}</code>
        </dd>
      </dl>
      <p>
        {branched && `${words.say("replay-branched")} `}
        {words.say("replay-check")} <code>voidwreck replay FILE</code>
      </p>
    </section>
  );
}
