import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { obstacleAt } from "../play/scene";
import type { Offer } from "../protocol";
import type { Piece } from "../view";
import { Told } from "../widgets/Told";
import { Cost } from "./Cost";
import { usePlay } from "./context";
import { offerIcon, offerLabel } from "./labels";
import { Beside, Docked } from "./Perch";
import "./tip.css";

/** Says what is being pointed at, and what a click there would do. */
export function Tip() {
  const words = useWords();
  const { scene, intents } = usePlay();
  const { pointed, hovered, choices, ready } = scene;
  if (scene.confirming || scene.behind || scene.curtain) return null;
  if (hovered && ready && (hovered.odds || hovered.notes || hovered.warnings)) {
    return (
      <div class="tip docked">
        <Forecast offer={hovered} />
      </div>
    );
  }
  if (!pointed) return null;

  const { spot, rect, pinned } = pointed;
  const piece = scene.view.pieces.find(({ id }) => id === spot.piece);
  const offer = ready ? choices.chosenAt(spot) : undefined;
  const others =
    ready && !scene.tool
      ? choices
          .at(spot)
          .filter((it) => it !== offer && !it.area && choices.kind(it.kind).aim !== "deliberate")
      : [];
  const obstacle = ready && !offer && piece?.id !== scene.selected && obstacleAt(scene, spot);
  if (!piece && !offer && !obstacle) return null;
  const about = (
    <>
      {piece && <Identity piece={piece} />}
      {offer && <Forecast offer={offer} />}
      {obstacle && <p class="tip-note">{words.tell(obstacle)}</p>}
    </>
  );
  if (pinned || !rect) {
    return (
      <Docked clearOf={rect}>
        {about}
        <p class="tip-buttons">
          {[...others, ...(offer ? [offer] : [])].map((it) => (
            <button
              key={it.actions.join()}
              type="button"
              class={it === offer ? "button primary" : "button"}
              onClick={() => intents.take(it)}
            >
              <Icon name={offerIcon(it, scene)} /> {offerLabel(words, it, scene)}
              {it.edge && it.facing && ` · ${words.say("ui-face", { facing: it.facing })}`}
              {it !== offer && it.odds?.[0] && ` · ${words.percent(it.odds[0].chance)}`}
            </button>
          ))}
          {offer?.facings?.map((it) => (
            <button key={it.facing} type="button" class="button" onClick={() => intents.take(it)}>
              {words.say("ui-face", { facing: it.facing ?? "" })}
            </button>
          ))}
        </p>
      </Docked>
    );
  }
  return (
    <Beside rect={rect}>
      {about}
      {others.map((it) => (
        <p key={it.actions.join()} class="tip-other">
          {choices.kind(it.kind).key && <kbd>{choices.kind(it.kind).key}</kbd>}{" "}
          {offerLabel(words, it, scene)} <Cost {...it} />
          {it.odds?.[0] && ` · ${words.percent(it.odds[0].chance)}`}
        </p>
      ))}
    </Beside>
  );
}

function Identity({ piece }: { piece: Piece }) {
  const words = useWords();
  const { scene } = usePlay();
  const { pieceFacts, unitFacts } = scene.manner;
  const arms = unitFacts(words, piece, scene).join(" · ");
  return (
    <p class="tip-piece" data-seat={piece.seat}>
      <strong>{words.name(piece.id)}</strong> {pieceFacts(words, piece, scene).join(" · ")}
      {arms && <small>{arms}</small>}
    </p>
  );
}

function Forecast({ offer }: { offer: Offer }) {
  const words = useWords();
  const { scene } = usePlay();
  // The label already says whether a door would open or close.
  const notes = offer.notes?.filter(({ message }) => message !== "note-door");
  return (
    <>
      <p class="tip-action">
        <Icon name={offerIcon(offer, scene)} /> <strong>{offerLabel(words, offer, scene)}</strong>
        <Cost {...offer} />
      </p>
      {offer.odds?.map(({ label, chance }) => (
        <p key={label} class="odds" data-odds={label}>
          <span>{words.say(`odds-${label}`)}</span>
          <span class="fraction">{chance}</span>
          <strong>{words.percent(chance)}</strong>
        </p>
      ))}
      {offer.facings && !offer.edge && <p class="tip-note">{words.say("ui-facings")}</p>}
      {offer.cp > 0 && scene.humans.length > 1 && (
        <p class="tip-note">{words.say("ui-if-counter")}</p>
      )}
      {notes?.map((note) => (
        <p key={words.tell(note)} class="tip-note">
          <Told notice={note} />
        </p>
      ))}
      {offer.warnings?.map((warning) => (
        <p key={words.tell(warning)} class="warning">
          <Icon name="warning" size="1em" /> <Told notice={warning} />
        </p>
      ))}
    </>
  );
}
