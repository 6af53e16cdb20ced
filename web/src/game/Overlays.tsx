import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { Confirm } from "../widgets/Confirm";
import { IconButton } from "../widgets/IconButton";
import { Told } from "../widgets/Told";
import { usePlay } from "./context";
import { offerLabel } from "./labels";
import "./overlays.css";

export function Notices() {
  const words = useWords();
  const { scene, session } = usePlay();
  return (
    <div class="notices" role="alert">
      {scene.link === "lost" && (
        <p class="notice" data-link="lost">
          <Icon name="warning" /> <span>{words.say("ui-link-lost")}</span>
        </p>
      )}
      {scene.notices.map((notice) => (
        <p key={notice.message} class="notice" data-notice={notice.message}>
          <Icon name="info" />
          <span>
            <Told notice={notice} />
          </span>
          <IconButton
            icon="close"
            label={words.say("ui-close")}
            onClick={() => session.set({ notices: [] })}
          />
        </p>
      ))}
    </div>
  );
}

export function Confirmation() {
  const words = useWords();
  const { scene, intents } = usePlay();
  const { confirming } = scene;
  if (!confirming) return null;
  return (
    <Confirm
      action={offerLabel(words, confirming, scene)}
      onYes={() => intents.confirm()}
      onNo={() => intents.cancel()}
    >
      {confirming.warnings?.map((warning) => (
        <p key={words.tell(warning)} class="warning">
          <Icon name="warning" /> <Told notice={warning} />
        </p>
      ))}
    </Confirm>
  );
}

/** Falls before a secret choice. The board behind it is still the public one. */
export function Curtain() {
  const words = useWords();
  const { scene, intents } = usePlay();
  const { curtain: seat } = scene;
  if (!seat) return null;
  return (
    <section class="curtain" data-seat={seat} aria-labelledby="curtain">
      <Portrait {...scene.manner.emblem(seat, true)} size={128} />
      <h2 id="curtain">{words.say("ui-curtain", { seat })}</h2>
      <p>{words.say("ui-curtain-hint", { seat })}</p>
      <button
        ref={focus}
        type="button"
        class="button primary large"
        data-unveil
        onClick={() => intents.unveil()}
      >
        <Icon name="peek" /> {words.say("ui-unveil")}
      </button>
    </section>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
