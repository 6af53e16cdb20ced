import type { ComponentChildren } from "preact";
import { useWords } from "../locale";
import { isTurn, kindOfTool, toolOf } from "../play/choices";
import { TURNS } from "../play/kinds";
import type { Offer } from "../protocol";
import { Action, Denied, Drawer, named, Single, Tool } from "./Actions";
import { usePlay } from "./context";
import { iconOf, turnName } from "./labels";

/** These are among the commands, whatever their label. */
const CLOSING = ["end", "pass"];

export function ActionBar() {
  const words = useWords();
  const { scene, session } = usePlay();
  const { choices, inspection, status, prompt, selected } = scene;
  const crowded = scene.manner.crowded(scene);
  /** Buttons keep this order whether or not they are available, so that hands can learn it. */
  const order = Object.keys(scene.manner.kinds);
  const place = (name: string) => {
    const index = order.indexOf(name === "turn" ? "turn-left" : kindOfTool(name));
    return index < 0 ? order.length : index;
  };
  const elsewhere = (kind: string) => choices.kind(kind).button === "none";
  const apart = (kind: string) => choices.kind(kind).button === "control";
  const isPower = (name: string) => choices.kind(name).button === "power";
  const buttons = new Map<string, ComponentChildren>();
  /** Actions too rare to keep a place on the bar while they cannot be done. */
  const folded: ComponentChildren[] = [];
  const listed = ({ kind, label }: Offer) => !elsewhere(kind) || (label && !CLOSING.includes(kind));
  for (const offer of choices.offers.filter(listed)) {
    const answer = isTurn(offer) ? offer.facing : named(offer, scene);
    const name = turnName(offer, scene) ?? answer ?? toolOf(offer);
    if (buttons.has(name) || apart(offer.kind)) continue;
    const own = answer || !choices.spotOf(offer);
    buttons.set(
      name,
      own ? <Single key={name} name={name} offer={offer} /> : <Tool key={name} offer={offer} />,
    );
  }
  for (const { kind, square, reason } of inspection?.unavailable ?? []) {
    if (square || apart(kind) || elsewhere(kind) || buttons.has(kind)) continue;
    for (const name of kind === "turn" ? TURNS : [kind]) {
      const button = <Denied key={name} name={name} kind={kind} reason={reason} />;
      const { key, button: kept } = choices.kind(name);
      if (kept === "power" || (key && !(crowded && kept === "rare"))) buttons.set(name, button);
      else folded.push(button);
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
  const inOrder = () => [...buttons].sort(([a], [b]) => place(a) - place(b));
  const powers = inOrder().filter(([name]) => isPower(name));
  if (powers.length > 1) {
    for (const [name] of powers) buttons.delete(name);
    buttons.set(
      "powers",
      <Drawer
        key="powers"
        name="powers"
        icon={iconOf("powers", scene)}
        pressed={isPower(scene.tool ?? "")}
      >
        {powers.map(([, button]) => button)}
      </Drawer>,
    );
  }
  return (
    <div class="actions">
      {inOrder().map(([, button]) => button)}
      {folded.length > 0 && (
        <Drawer key="more" name="more" icon="menu">
          {folded}
        </Drawer>
      )}
    </div>
  );
}
