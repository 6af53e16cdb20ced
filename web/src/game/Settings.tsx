import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { changeSettings, SPEEDS, settings } from "../app/settings";
import { useStore } from "../app/store";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { Seal } from "../online/Seal";
import type { Input } from "../protocol";
import { openRules } from "../rules/drawer";
import { Confirm } from "../widgets/Confirm";
import { Dialog } from "../widgets/Dialog";
import { LanguageSwitch } from "../widgets/LanguageSwitch";
import { Switch } from "../widgets/Switch";
import { usePlay } from "./context";
import { StandingOrder } from "./Orders";

export function Settings({
  onClose,
  children,
}: {
  onClose: () => void;
  children: ComponentChildren;
}) {
  const words = useWords();
  const { speed } = useStore(settings);
  const { scene, session } = usePlay();
  const [resigning, setResigning] = useState<Input | null>(null);
  const { orders, inputs, dice } = scene.status;
  const shared = scene.humans.length > 1;

  function resign({ seat, text }: Input) {
    if (session.send({ type: "input", seat, text })) onClose();
  }

  return (
    <Dialog title={words.say("ui-settings")} shape="narrow" onClose={onClose}>
      <div class="dialog-body settings">
        <LanguageSwitch />
        <Switch
          label={words.say("ui-speed")}
          choices={SPEEDS}
          chosen={speed}
          name={(choice) => words.say(`ui-speed-${choice}`)}
          onChoose={(choice) => changeSettings({ speed: choice })}
        />
        {inputs
          .filter(({ piece }) => piece)
          .map(({ seat, kind, piece, text }) => (
            <p key={text} class="switch">
              {words.name(piece ?? "")}
              <button
                type="button"
                class="button"
                onClick={() => session.send({ type: "input", seat, text })}
              >
                <Icon name={kind} /> {words.say(`action-${kind}`)}
              </button>
            </p>
          ))}
        {Object.entries(orders)
          .filter(([, list]) => list.length)
          .map(([seat, list]) => (
            <section key={seat} class="settings">
              <h3 class="eyebrow">{words.say("ui-orders", { seat })}</h3>
              {list.map((order) => (
                <StandingOrder key={order.id} seat={seat} order={order} />
              ))}
            </section>
          ))}
        {children}
        {dice && <Seal {...dice} />}
      </div>
      <div class="dialog-foot">
        <button
          type="button"
          class="button"
          onClick={() => openRules(scene.manner.firstRule(scene.view))}
        >
          <Icon name="book" /> {words.say("ui-rules")}
        </button>
        {inputs
          .filter(({ kind }) => kind === "resign")
          .map((input) => (
            <button
              key={input.seat}
              type="button"
              class="button danger"
              data-resign={input.seat}
              onClick={() => session.guard.allow() && setResigning(input)}
            >
              <Icon name="resign" />
              {shared
                ? words.say("ui-resign-seat", { seat: input.seat })
                : words.say("action-resign")}
            </button>
          ))}
      </div>
      {resigning && (
        <Confirm
          action={words.say("action-resign")}
          onYes={() => resign(resigning)}
          onNo={() => setResigning(null)}
        >
          {words.say("ui-resign-warning", { seat: resigning.seat })}
        </Confirm>
      )}
    </Dialog>
  );
}
