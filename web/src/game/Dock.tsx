import { useContext } from "preact/hooks";
import { RulesContext } from "../art/context";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { Waiting } from "../online/Waiting";
import type { Prompt } from "../protocol";
import { openUnits } from "../rules/drawer";
import { Switch } from "../widgets/Switch";
import { Told } from "../widgets/Told";
import { ActionBar } from "./ActionBar";
import { usePlay } from "./context";
import { PromptOrders } from "./Orders";
import "./dock.css";
import { Commands } from "./Commands";
import { toolLabel } from "./labels";

/** What is being asked, and every button that answers it. */
export function Dock() {
  const words = useWords();
  const { scene, session, Transport } = usePlay();
  if (Transport) return null;
  const { prompt, inspection, payment, view, manner } = scene;
  const fighting = manner.fighting(scene);
  return (
    <section
      class="dock"
      aria-label={words.say("ui-actions")}
      data-seat={prompt?.seat ?? view.turn}
      data-crowded={manner.crowded(scene)}
    >
      <div class="dock-question">
        <p role="status">{prompt ? <Question prompt={prompt} /> : <Idle />}</p>
        {!fighting && <PromptOrders />}
        {manner.Controls && <manner.Controls />}
        {inspection && inspection.payments.length > 1 && (
          <Switch
            label={words.say("ui-payment")}
            choices={inspection.payments}
            chosen={payment}
            name={(choice) => words.say(`ui-payment-${choice}`)}
            onChoose={(choice) => session.pay(choice)}
          />
        )}
      </div>
      <Subject />
      {!fighting && <ActionBar />}
      <Commands />
    </section>
  );
}

function Question({ prompt }: { prompt: Prompt }) {
  const words = useWords();
  const { scene } = usePlay();
  if (scene.tool)
    return <>{words.say("ui-aim", { action: toolLabel(words, scene.tool, scene) })}</>;
  if (prompt.kind !== "act") return <Told notice={prompt.notice} />;
  const args = { piece: scene.selected ?? "", unit: scene.subject?.unit ?? "", seat: prompt.seat };
  return <Told notice={{ ...prompt.notice, message: scene.manner.advice(scene, prompt), args }} />;
}

function Idle() {
  const words = useWords();
  const { view, picture, status } = usePlay().scene;
  if (view.outcome) return <Told notice={view.outcome.reason} />;
  if (!picture.playing) return <Waiting />;
  return <>{words.say("ui-watching", { seat: view.turn || status.view.decision?.seat || "" })}</>;
}

function Subject() {
  const words = useWords();
  const { scene } = usePlay();
  const rules = useContext(RulesContext);
  const piece = scene.prompt && scene.view.pieces.find(({ id }) => id === scene.selected);
  if (!piece) return null;
  const { pieceFacts, unitFacts } = scene.manner;
  return (
    <button
      type="button"
      class="subject"
      data-subject={piece.id}
      title={[...unitFacts(words, piece, scene), words.say("profile-open")].join(" · ")}
      onClick={() => openUnits(rules, piece.unit)}
    >
      <Portrait {...piece} size={52} />
      <span>
        <strong>{words.name(piece.id)}</strong>
        <small>{pieceFacts(words, piece, scene).join(" · ")}</small>
      </span>
    </button>
  );
}
