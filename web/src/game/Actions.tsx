/** The kinds of button on the action bar. */

import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { WeaponIcon } from "../art/WeaponIcon";
import { useWords } from "../locale";
import { toolOf } from "../play/choices";
import type { Scene } from "../play/scene";
import type { Offer } from "../protocol";
import type { Notice } from "../view";
import "./actions.css";
import { Cost } from "./Cost";
import { usePlay } from "./context";
import { KeyHint } from "./KeyHint";
import { iconOf, offerIcon, offerLabel, toolLabel } from "./labels";

interface ActionProps {
  name: string;
  icon: string;
  /** In place of the icon. */
  face?: { unit: string; squad?: number | null };
  weapon?: string;
  label: string;
  /** Shown in cost, and previewed on the board while the button is pointed at. */
  offer?: Offer;
  previewed?: boolean;
  pressed?: boolean;
  why?: string;
  onClick: () => void;
}

export function Action(props: ActionProps) {
  const { name, icon, face, weapon, label, offer, previewed, pressed, why, onClick } = props;
  const { scene, session } = usePlay();
  const hover = (hovered: Offer | null) => session.set({ hovered });
  const preview = () => previewed && offer && hover(offer);
  // Of the buttons that share a kind, the first has its key.
  const first = scene.choices.offers.find(({ kind }) => kind === offer?.kind);
  const keyed = offer?.label && first?.label && toolOf(first) !== toolOf(offer) ? "" : name;
  return (
    <button
      type="button"
      class="action"
      data-action={name}
      data-apart={offer?.apart}
      title={why ?? label}
      aria-keyshortcuts={scene.choices.kind(keyed).key}
      aria-pressed={pressed}
      aria-disabled={why !== undefined}
      onClick={onClick}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && preview()}
      onPointerLeave={() => hover(null)}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && preview()}
      onBlur={() => hover(null)}
    >
      {face ? (
        <Portrait {...face} size={36} />
      ) : weapon ? (
        <WeaponIcon weapon={weapon} size={24} />
      ) : (
        <Icon name={icon} size={22} />
      )}
      <span class="action-label">{label}</span>
      <Price offer={offer} />
      {why && <span class="action-why">{why}</span>}
      <KeyHint name={keyed} />
    </button>
  );
}

const FREE_SHOTS = new Set<string | undefined>(["overwatch", "respond"]);

/** Points or psi; or for a reaction, which is free, its odds. */
function Price({ offer }: { offer?: Offer }) {
  const words = useWords();
  const { prompt } = usePlay().scene;
  const power = offer?.notes?.find(({ message }) => message === "note-power");
  const odds = (FREE_SHOTS.has(prompt?.kind) || offer?.kind === "react") && offer?.odds?.[0];
  const text = power ? words.say("ui-psi", power.args) : odds && words.percent(odds.chance);
  if (text) return <span class="price price-ap">{text}</span>;
  return <Cost ap={offer?.ap ?? 0} cp={offer?.cp ?? 0} apart={offer?.apart} />;
}

/** The entry area or the piece that an offer picks, if that is all there is to it. */
export function named(offer: Offer, { choices }: Scene): string | undefined {
  const { kind, entry, piece, label, square } = offer;
  return choices.kind(kind).key || (label && square) ? undefined : (entry ?? piece);
}

/** One offer: a press takes it. */
export function Single({ name, offer }: { name: string; offer: Offer }) {
  const words = useWords();
  const { scene, intents } = usePlay();
  const chosen = named(offer, scene);
  const unit = offer.label?.args.unit;
  // A piece that is not on the board can only be told by its portrait.
  const unseen = scene.view.pieces.find((it) => it.id === chosen && !it.square && !it.entry);
  return (
    <Action
      name={name}
      icon={name === offer.facing ? "walk" : offerIcon(offer, scene)}
      face={unit ? { unit: String(unit) } : unseen && { unit: unseen.unit, squad: unseen.squad }}
      label={chosen ? words.name(chosen) : offerLabel(words, offer, scene)}
      offer={offer}
      previewed
      onClick={() => intents.choose(offer)}
    />
  );
}

/** An action that needs a target: a press aims it. */
export function Tool({ offer }: { offer: Offer }) {
  const words = useWords();
  const { scene, intents } = usePlay();
  const name = toolOf(offer);
  const offers = scene.choices.offers.filter((it) => toolOf(it) === name);
  const alone = offers.length === 1;
  return (
    <Action
      name={name}
      icon={iconOf(offer.kind, scene)}
      weapon={scene.choices.kind(offer.kind).armed ? String(offer.label?.args.weapon) : undefined}
      label={alone ? offerLabel(words, offer, scene) : toolLabel(words, name, scene)}
      offer={offers.reduce((least, it) => (it.ap + it.cp < least.ap + least.cp ? it : least))}
      previewed={alone}
      pressed={scene.tool === name}
      onClick={() => intents.use(name)}
    />
  );
}

export function Denied({ name, kind, reason }: { name: string; kind: string; reason: Notice }) {
  const words = useWords();
  const { scene, intents } = usePlay();
  return (
    <Action
      name={name}
      icon={iconOf(kind, scene)}
      label={words.say(name === kind ? `action-${kind}` : `ui-${name}`)}
      why={words.tell(reason)}
      onClick={() => intents.explain(reason)}
    />
  );
}

interface DrawerProps {
  name: string;
  icon: string;
  pressed?: boolean;
  children: ComponentChildren;
}

const MARGIN = 6;

/** One button that opens a list of others above the bar. */
export function Drawer({ name, icon, pressed, children }: DrawerProps) {
  const words = useWords();
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const { scene, intents } = usePlay();
  function open(event: MouseEvent & { currentTarget: HTMLElement }) {
    // While one of its actions is being aimed, it stands for that action's button.
    if (pressed) {
      event.preventDefault();
      return intents.cancel();
    }
    const { top, left } = event.currentTarget.getBoundingClientRect();
    const style = list.current?.style;
    style?.setProperty("bottom", `${innerHeight - top + MARGIN}px`);
    style?.setProperty("left", `clamp(${MARGIN}px, ${left}px, 100vw - 22rem - ${MARGIN}px)`);
  }
  return (
    <>
      <button
        type="button"
        class="action"
        data-action={name}
        aria-keyshortcuts={scene.choices.kind(name).key}
        aria-pressed={pressed}
        aria-disabled={false}
        popovertarget={id}
        onClick={open}
      >
        <Icon name={icon} size={22} />
        <span class="action-label">{words.say(`ui-${name}`)}</span>
        <KeyHint name={name} />
      </button>
      {/* biome-ignore lint/a11y: the clicks come from buttons inside. */}
      <div
        ref={list}
        id={id}
        class="drawer-list"
        popover="auto"
        onClick={() => list.current?.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}
