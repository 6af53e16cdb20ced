import { Icon } from "../art/Icon";
import { Cost } from "../game/Cost";
import { usePlay } from "../game/context";
import { useClearOf } from "../game/FightPanel";
import { KeyHint } from "../game/KeyHint";
import { offerIcon, offerLabel } from "../game/labels";
import { useWords } from "../locale";
import { isTurn } from "../play/choices";
import type { Offer } from "../protocol";
import { IconButton } from "../widgets/IconButton";
import { Told } from "../widgets/Told";
import { type Advice, hintOf } from "./hint";
import "./hints.css";

/** What the planner would do and why, beside the board that shows it. */
export function HintPanel() {
  const words = useWords();
  const { scene, session } = usePlay();
  const hint = hintOf(scene);
  const panel = useClearOf([hint?.advice?.piece, scene.selected], hint);
  if (!hint) return null;
  const { advice } = hint;
  return (
    <section ref={panel} class="hint" data-thinking={!advice} aria-labelledby="hint">
      <header>
        <Icon name="hint" />
        <h2 id="hint">{words.say(advice ? "hint-title" : "hint-thinking")}</h2>
        <IconButton
          icon="close"
          label={words.say("ui-close")}
          onClick={() => session.set({ hint: null })}
        />
      </header>
      <div aria-live="polite">{advice && <Advised advice={advice} />}</div>
    </section>
  );
}

function Advised({ advice: { piece, steps, reasons } }: { advice: Advice }) {
  const words = useWords();
  const { scene, session } = usePlay();
  const actions = steps.flatMap((step) => step.actions);
  const closing = steps.every(({ kind }) => kind === "end" || kind === "pass");
  return (
    <>
      {piece && !closing && <p class="hint-piece">{words.name(piece)}</p>}
      <ol class="hint-steps">
        {steps.map((step, index) => (
          <Step key={index} step={step} first={index === 0} />
        ))}
      </ol>
      <p class="hint-why">{reasons.map((reason) => words.tell(reason)).join(" ")}</p>
      <button
        type="button"
        class="button primary"
        data-follow
        aria-disabled={!scene.ready}
        aria-keyshortcuts="Z"
        onClick={() => scene.ready && session.decide({ type: "act", actions })}
      >
        <Icon name="check" /> {words.say("hint-follow")} <KeyHint name="hint" />
      </button>
    </>
  );
}

function Step({ step, first }: { step: Offer; first: boolean }) {
  const words = useWords();
  const { scene } = usePlay();
  const { kind, square, facing, odds = [], warnings = [] } = step;
  // Left and right are told from the present facing, which an earlier step may have changed.
  const turned = !first && isTurn(step) && facing && words.say("ui-face", { facing });
  const occupant = scene.view.pieces.find((it) => square && it.square === square);
  const target = step.piece ?? step.entry ?? (step.path ? undefined : occupant?.id);
  const [chance] = odds;
  return (
    <li data-step={kind}>
      <Icon name={offerIcon(step, scene)} />
      <span>
        {turned || scene.manner.spell?.(words, step, scene) || offerLabel(words, step, scene)}
        {target && target !== scene.selected && <small> · {words.name(target)}</small>}
      </span>
      {chance && (
        <b title={`${words.say(`odds-${chance.label}`)} ${chance.chance}`}>
          {words.percent(chance.chance)}
        </b>
      )}
      <Cost {...step} />
      {kind !== "end" &&
        warnings.map((warning) => (
          <p key={warning.message} class="warning">
            <Told notice={warning} />
          </p>
        ))}
    </li>
  );
}
