import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { numberOf } from "../play/pieces";
import type { Marker, Piece } from "../view";
import { usePlay } from "./context";
import { carriedBy } from "./facts";
import { Peek } from "./Peek";
import "./roster.css";

const MARKER_ICONS: Partial<Record<Marker, string>> = { jammed: "clear-jam", lurking: "lock" };

/** The pieces of whoever is playing here. The Marines' ammunition and psi stay in view for both sides. */
export function Roster() {
  const words = useWords();
  const { view, humans, prompt } = usePlay().scene;
  const seat = humans.length === 1 ? humans[0] : (prompt?.seat ?? view.turn);
  const listed = (piece: Piece) => piece.seat === seat || prompt?.pieces.includes(piece.id);
  const groups = [
    view.pieces.filter(listed),
    view.pieces.filter((piece) => !listed(piece) && (piece.shots ?? piece.psi ?? null) !== null),
  ];
  return (
    <section class="roster" aria-label={words.say("ui-roster")}>
      <ul>
        {groups.flat().map((piece) => (
          <Tile key={piece.id} piece={piece} />
        ))}
      </ul>
      <Peek />
    </section>
  );
}

function Tile({ piece }: { piece: Piece }) {
  const words = useWords();
  const { scene, session, intents } = usePlay();
  const { id, unit, ap, shots, psi, markers } = piece;
  const { prompt, view } = scene;
  const { pieceFacts, unitFacts } = scene.manner;
  const selectable = prompt?.pieces.includes(id);
  const offered = scene.choices.offers.some((offer) => offer.piece === id);
  const waiting = !piece.square && !piece.entry;
  const facts = [...pieceFacts(words, piece, scene), ...unitFacts(words, piece, scene)];
  const description = [words.name(id), ...facts].join(", ");
  const fuel = scene.profiles[unit]?.flamer ?? true;
  const acting = view.turn === piece.seat && view.phase === "action" && !view.outcome;
  return (
    <li>
      <button
        type="button"
        class="tile"
        title={description}
        aria-pressed={Boolean(prompt) && id === scene.selected}
        aria-disabled={!selectable && !offered}
        data-tile={id}
        data-spent={acting && ap === 0}
        data-waiting={waiting}
        onClick={() => (selectable || !offered ? session.select(id) : intents.pick({ piece: id }))}
      >
        <Portrait {...piece} size={44} />
        <span class="unseen">{description}</span>
        <span class="tile-number" aria-hidden="true">
          {numberOf(id)}
        </span>
        <span class="tile-markers" aria-hidden="true">
          {markers.map((marker) => (
            <Icon key={marker} name={MARKER_ICONS[marker] ?? marker} size="1em" />
          ))}
          {carriedBy(piece, view).length > 0 && <Icon name="take" size="1em" />}
          {typeof shots === "number" && (
            <span class="tile-shots">
              <Icon name={fuel ? "flame" : "ammo"} size="1em" />
              {shots}
            </span>
          )}
        </span>
        {typeof psi === "number" && (
          <span class="tile-psi" aria-hidden="true">
            <Icon name="psi" size="0.9em" />
            {psi}
          </span>
        )}
        <span class="tile-points">
          {acting && Array.from({ length: ap }, (_, pip) => <i key={pip} />)}
        </span>
      </button>
    </li>
  );
}
