import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import { unitOf } from "../play/pieces";
import { useCarried, useHand } from "./carry";
import { useCampaign } from "./context";
import "./tokens.css";
import type { Blip, Counter } from "./view";

/** A portrait in the colours of its side. */
export function Face({
  unit,
  seat = "marines",
  size,
  counter,
}: {
  unit: string;
  /** Its squad wears the same colour as on the board. */
  counter?: string;
  seat?: string;
  size: number | string;
}) {
  const squad = useCampaign().crusade.counters.findIndex(({ id }) => id === counter) + 1;
  return <Portrait unit={unit} seat={seat} squad={squad || null} size={size} />;
}

/** The portrait of one model, living or dead. */
export function Likeness({ piece, size }: { piece: string; size: number | string }) {
  const { counters } = useCampaign().crusade;
  const counter = counters.find(({ members }) => members.some(({ id }) => id === piece));
  return <Face unit={unitOf(piece)} counter={counter?.id} size={size} />;
}

/** Each unit once, with how many there are. */
export function tally(units: string[]): [unit: string, count: number][] {
  return [...new Set(units)].map((unit) => [unit, units.filter((it) => it === unit).length]);
}

export const squadName = (words: Words, { id, squad }: Counter) =>
  `${id} · ${words.say(`squad-${squad}`)}`;

/** "slave-A" is the mind slaves' blip A, written sl·A. */
export const blipLetter = (id: string) => id.replace(/^(\w{2})\w+-/, (_, set) => `${set}·`);

export const blipName = (words: Words, { id, models }: Blip) =>
  words.say("campaign-blip", { letter: blipLetter(id), roster: models });

interface TokenProps {
  movable?: boolean;
  /** What a click does, instead of taking it in hand. */
  onClick?: () => void;
}

export function CounterToken({
  counter,
  movable = false,
  onClick,
}: TokenProps & { counter: Counter }) {
  const words = useWords();
  const { id, members, strength, imprisoned, moved } = counter;
  const { asked } = useCampaign();
  const name = `${squadName(words, counter)}, ${words.say("campaign-strength", { count: members.length, strength })}`;
  return (
    <button
      type="button"
      class="token"
      data-seat="marines"
      data-moved={moved && asked === "display" && !movable}
      title={name}
      aria-label={name}
      {...useCarried(id, movable, onClick)}
    >
      <Face unit={members[0]?.unit ?? "marine"} counter={id} size="100%" />
      <b>{id}</b>
      <span class="token-flags">
        {imprisoned && <Icon name="lock" size="1em" />}
        {members.some(({ conditions }) => conditions.length) && <Icon name="warning" size="1em" />}
        {members.some(({ artefacts }) => artefacts.length) && <Icon name="prescience" size="1em" />}
      </span>
      <span class="token-pips">
        {Array.from({ length: Math.max(strength, members.length) }, (_, pip) => (
          <i key={pip} data-lost={pip >= members.length} />
        ))}
      </span>
    </button>
  );
}

/** A blip's hidden face. */
export function BlipFace({ id, models }: Pick<Blip, "id" | "models">) {
  return (
    <>
      <Face unit={models[0] ?? "blip"} seat="aliens" size="100%" />
      <b>{blipLetter(id)}</b>
      {models.length > 1 && <span class="token-count">×{models.length}</span>}
    </>
  );
}

export function BlipToken({ blip, movable = false, onClick }: TokenProps & { blip: Blip }) {
  const name = blipName(useWords(), blip);
  const { asked } = useCampaign();
  return (
    <button
      type="button"
      class="token round"
      data-seat="aliens"
      data-moved={blip.moved && asked === "network" && !movable}
      title={name}
      aria-label={name}
      {...useCarried(blip.id, movable, onClick)}
    >
      <BlipFace {...blip} />
    </button>
  );
}

interface BoxProps {
  id: string;
  /** Its kind, such as "recon". */
  kind: string;
  count: number;
  children: ComponentChildren;
}

/** A box of the display or the network. It takes the token in hand, if that is on offer. */
export function Box({ id, kind, count, children }: BoxProps) {
  const words = useWords();
  const { offer, take, catalogue } = useCampaign();
  const { held } = useHand();
  const shift = held ? offer("shift", held, id) : undefined;
  const room = catalogue.room?.[kind];
  return (
    <fieldset
      class="box"
      data-box={id}
      data-kind={kind}
      data-place
      data-open={Boolean(shift)}
      aria-label={words.say(`box-${id}`)}
    >
      <p class="box-name" data-crowded={room !== undefined && count > room}>
        {words.say(`box-${kind}`)}
        <span>{room === undefined ? count : `${count}/${room}`}</span>
      </p>
      {shift && (
        <button
          type="button"
          class="box-drop"
          data-drop
          aria-label={words.say("campaign-move-to", { place: words.say(`box-${id}`) })}
          onClick={() => take(shift)}
        >
          <Icon name="place" />
        </button>
      )}
      <div class="box-tokens">{children}</div>
    </fieldset>
  );
}
