import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { isTurn } from "../play/choices";
import type { Offer } from "../protocol";
import type { Notice } from "../view";
import { Cost } from "./Cost";
import { usePlay } from "./context";
import { KeyHint } from "./KeyHint";
import { offerIcon, offerLabel, turnName } from "./labels";
import { KEYS } from "./shortcuts";

/** Buttons keep this order whether or not they are available, so that hands can learn it. */
const ORDER = Object.keys(KEYS);
/** These are done on the board, or have a button of their own. */
const ELSEWHERE = new Set(["walk", "move", "place", "end", "pass"]);

function place(name: string): number {
  const index = ORDER.indexOf(name === "turn" ? "turn-left" : name);
  return index < 0 ? ORDER.length : index;
}

export function ActionBar() {
  const words = useWords();
  const { scene, session } = usePlay();
  const { choices, inspection, status, prompt, selected } = scene;
  const buttons = new Map<string, ComponentChildren>();
  for (const offer of choices.offers.filter(({ kind }) => !ELSEWHERE.has(kind))) {
    const answer = isTurn(offer) ? offer.facing : !(offer.kind in KEYS) && named(offer);
    const name = turnName(offer, scene) ?? (answer || offer.kind);
    if (buttons.has(name)) continue;
    const own = answer || !choices.spotOf(offer);
    buttons.set(
      name,
      own ? <Single key={name} name={name} offer={offer} /> : <Tool key={name} offer={offer} />,
    );
  }
  for (const { kind, square, reason } of inspection?.unavailable ?? []) {
    if (square || ELSEWHERE.has(kind) || buttons.has(kind)) continue;
    for (const name of kind === "turn" ? ORDER.slice(0, 3) : [kind]) {
      buttons.set(name, <Denied key={name} name={name} kind={kind} reason={reason} />);
    }
  }
  if (inspection && buttons.has("turn-left") && !buttons.has("turn-about")) {
    const reason = { message: "ui-too-dear", args: {}, rule: inspection.beyond?.rule ?? null };
    buttons.set(
      "turn-about",
      <Denied key="turn-about" name="turn-about" kind="turn" reason={reason} />,
    );
  }
  // A Marine on overwatch has this button in place of the one that sets it.
  const drops = status.inputs.filter(
    ({ kind, piece }) => kind === "drop-overwatch" && prompt && piece === selected,
  );
  for (const { seat, text, kind } of drops) {
    buttons.set(
      "overwatch",
      <Action
        key={kind}
        name={kind}
        icon={kind}
        label={words.say(`action-${kind}`)}
        onClick={() => session.send({ type: "input", seat, text })}
      />,
    );
  }
  return (
    <div class="actions">
      {[...buttons].sort(([a], [b]) => place(a) - place(b)).map(([, button]) => button)}
    </div>
  );
}

function named({ entry, piece }: Offer): string | undefined {
  return entry ?? piece;
}

interface ActionProps {
  name: string;
  icon: string;
  label: string;
  /** Shown in cost, and previewed on the board while the button is pointed at. */
  offer?: Offer;
  previewed?: boolean;
  pressed?: boolean;
  why?: string;
  onClick: () => void;
}

function Action({ name, icon, label, offer, previewed, pressed, why, onClick }: ActionProps) {
  const { session } = usePlay();
  const hover = (hovered: Offer | null) => session.set({ hovered });
  const preview = () => previewed && offer && hover(offer);
  return (
    <button
      type="button"
      class="action"
      data-action={name}
      title={why ?? label}
      aria-keyshortcuts={KEYS[name]}
      aria-pressed={pressed}
      aria-disabled={why !== undefined}
      onClick={onClick}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && preview()}
      onPointerLeave={() => hover(null)}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && preview()}
      onBlur={() => hover(null)}
    >
      <Icon name={icon} size={22} />
      <span class="action-label">{label}</span>
      <Cost ap={offer?.ap ?? 0} cp={offer?.cp ?? 0} />
      <KeyHint name={name} />
    </button>
  );
}

/** One offer: a press takes it. */
function Single({ name, offer }: { name: string; offer: Offer }) {
  const words = useWords();
  const { scene, intents } = usePlay();
  const chosen = !(offer.kind in KEYS) && named(offer);
  return (
    <Action
      name={name}
      icon={name === offer.facing ? "walk" : offerIcon(offer)}
      label={chosen ? words.name(chosen) : offerLabel(words, offer, scene)}
      offer={offer}
      previewed
      onClick={() => intents.choose(offer)}
    />
  );
}

/** A kind of action that needs a target: a press aims it. */
function Tool({ offer }: { offer: Offer }) {
  const words = useWords();
  const { scene, intents } = usePlay();
  const { kind } = offer;
  const alone = scene.choices.offers.filter((it) => it.kind === kind).length === 1;
  return (
    <Action
      name={kind}
      icon={kind}
      label={alone ? offerLabel(words, offer, scene) : words.say(`action-${kind}`)}
      offer={offer}
      previewed={alone}
      pressed={scene.tool === kind}
      onClick={() => intents.use(kind)}
    />
  );
}

function Denied({ name, kind, reason }: { name: string; kind: string; reason: Notice }) {
  const words = useWords();
  const { intents } = usePlay();
  return (
    <Action
      name={name}
      icon={kind}
      label={words.say(name === kind ? `action-${kind}` : `ui-${name}`)}
      why={words.tell(reason)}
      onClick={() => intents.explain(reason)}
    />
  );
}
