import { Icon } from "../art/Icon";
import { askForHint, hintOf } from "../hints/hint";
import { useWords } from "../locale";
import { usePlay } from "./context";
import { KeyHint } from "./KeyHint";
import { offerLabel } from "./labels";
import { useKeys } from "./shortcuts";

interface CommandProps {
  name: string;
  icon?: string;
  label: string;
  primary?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

function Command({ name, icon, label, primary, disabled, onClick }: CommandProps) {
  const keyOf = useKeys();
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      data-command={name}
      title={label}
      aria-keyshortcuts={keyOf(name)}
      aria-disabled={disabled}
      onClick={() => !disabled && onClick()}
    >
      <Icon name={icon ?? name} /> <span class="command-label">{label}</span>{" "}
      <KeyHint name={name} />
    </button>
  );
}

/** The buttons that belong to the question rather than to a piece. */
export function Commands() {
  const words = useWords();
  const { scene, session, intents } = usePlay();
  const { prompt, status, picture, subject } = scene;
  // A close assault's answers are on its own panel.
  const answers = scene.manner.fighting(scene) ? [] : (prompt?.offers ?? []);
  const closing = answers.find(({ kind }) => kind === "end" || kind === "pass");
  const bonus = prompt?.offers.find(({ kind }) => kind === "use-bonus");
  const lying = prompt?.kind === "cat" && status.view.objects?.[0]?.square;
  const staying = lying && prompt.offers.find(({ square }) => square === lying);
  const order = prompt && scene.manner.choreOrder?.(prompt);
  const spent = prompt?.kind === "act" && !subject?.ap && Boolean(closing?.warnings?.length);
  return (
    <div class="commands">
      {!prompt && picture.playing && (
        <Command name="skip" label={words.say("ui-skip")} onClick={() => session.catchUp()} />
      )}
      {prompt && (
        <Command
          name="undo"
          label={words.say("ui-undo")}
          disabled={!status.undo}
          onClick={() => session.decide({ type: "undo" })}
        />
      )}
      {prompt && !scene.game.online && (
        <Command
          name="hint"
          label={words.say("hint-ask")}
          onClick={() => hintOf(scene) ?? askForHint(session, scene)}
        />
      )}
      {prompt && prompt.pieces.length > 1 && (
        <Command
          name="next"
          icon="chevron"
          label={words.say("ui-next")}
          primary={spent}
          onClick={() => intents.next()}
        />
      )}
      {prompt?.chore && (
        <Command
          name="auto"
          label={words.say("ui-auto", { prompt: prompt.kind, phase: status.view.phase })}
          primary
          onClick={() =>
            order
              ? session.send({ type: "order", seat: prompt.seat, ...order })
              : session.decide({ type: "auto" })
          }
        />
      )}
      {bonus && (
        <Command
          name={bonus.kind}
          label={words.say("ui-use-bonus")}
          onClick={() => intents.take(bonus)}
        />
      )}
      {prompt?.kind === "react" && (
        <Command
          name="pass-turn"
          icon="skip"
          label={words.say("ui-pass-turn")}
          onClick={() => session.decide({ type: "pass-turn" })}
        />
      )}
      {staying && (
        <Command
          name="pass"
          label={words.say("ui-stay")}
          primary
          onClick={() => intents.take(staying)}
        />
      )}
      {closing && (
        <Command
          name={closing.kind}
          label={offerLabel(words, closing, scene)}
          primary={!closing.warnings?.length && !prompt?.chore}
          onClick={() => intents.take(closing)}
        />
      )}
    </div>
  );
}
