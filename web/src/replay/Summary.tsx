import { useState } from "preact/hooks";
import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { usePlay } from "../game/context";
import { Dice } from "../game/Dice";
import { useWords } from "../locale";
import { unitOf } from "../play/reduce";
import type { Outcome } from "../view";
import { Dialog } from "../widgets/Dialog";
import { Told } from "../widgets/Told";
import type { Debrief, Side } from "./api";
import { ExportButton } from "./ExportButton";
import { LuckBar, levelOf, useDebrief } from "./Luck";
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
  const debrief = useDebrief(game);
  const { winner, result, reason } = outcome;
  const known = debrief && "sides" in debrief ? debrief : null;
  return (
    <Dialog
      title={words.say("ui-outcome", { winner: winner ?? result })}
      shape="wide"
      onClose={onClose}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="dialog-body summary" tabIndex={0}>
        <p>
          {known && <b>{words.say("replay-rounds", { count: known.rounds })} · </b>}
          <Told notice={reason} />
        </p>
        {!debrief && <p role="status">{words.say("replay-summing")}</p>}
        {debrief && !("sides" in debrief) && <p class="warning">{words.tell(debrief)}</p>}
        {known && (
          <>
            <div class="summary-sides">
              {known.sides.map((side) => (
                <Account key={side.seat} side={side} won={side.seat === winner} />
              ))}
            </div>
            {!known.whole && <p class="warning">{words.say("replay-luck-partial")}</p>}
            <Upsets game={game} upsets={known.upsets} onFollow={onClose} />
            <Proof {...known} />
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

function Account({
  side: { seat, kills, losses, combat, rows },
  won,
}: {
  side: Side;
  won: boolean;
}) {
  const words = useWords();
  const { manner } = usePlay().scene;
  const decimal = (value: number) =>
    value.toLocaleString(words.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const units = losses.map(unitOf);
  return (
    <section class="account" data-seat={seat} data-won={won}>
      <header>
        <Portrait {...manner.emblem(seat === "enemy" ? null : seat, false)} size={56} />
        <div>
          <h3>{words.say("replay-side", { seat })}</h3>
          <p>
            {words.say("replay-kills", { count: kills })} ·{" "}
            {words.say("replay-losses", { count: losses.length })}
          </p>
        </div>
      </header>
      <ul class="fallen">
        {[...new Set(units)].map((unit) => {
          const name = words.say(`unit-${unit}`);
          return (
            <li key={unit} title={name}>
              <Portrait unit={unit} seat={seat} size={30} />
              <span class="unseen">{name}</span>×{units.filter((it) => it === unit).length}
            </li>
          );
        })}
      </ul>
      <div class="account-luck" data-luck={levelOf(combat)}>
        <strong>{words.say("replay-luck", { level: levelOf(combat) })}</strong>
        <LuckBar luck={combat} />
        {combat.count > 0 && (
          <small>
            {words.say("replay-luck-detail", {
              actual: combat.actual,
              expected: decimal(combat.expected),
            })}
          </small>
        )}
      </div>
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              {["roll", "count", "expected", "actual", "luck"].map((column) => (
                <th key={column} scope="col">
                  {words.say(`replay-column-${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.kind} data-kind={row.kind}>
                <th scope="row">{words.say("replay-kind", { kind: row.kind })}</th>
                <td>{row.count}</td>
                <td>{decimal(row.expected)}</td>
                <td>{row.actual}</td>
                <td>
                  <LuckBar luck={row} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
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
