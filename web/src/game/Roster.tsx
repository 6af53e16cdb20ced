import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import type { Piece } from "../view";
import { usePlay } from "./context";
import { Peek } from "./Peek";
import "./roster.css";

const MARKER_ICONS = { overwatch: "overwatch", jammed: "clear-jam", lurking: "lock" };

export function pieceFacts(words: Words, piece: Piece): string[] {
  const { ap, shots, value, markers, entry, sustained } = piece;
  return [
    ap > 0 && words.say("ui-ap", { count: ap }),
    shots !== null && words.say("ui-shots", { count: shots }),
    value !== null && words.say("ui-blip-value", { count: value }),
    sustained && words.say("ui-sustained", { count: sustained.misses }),
    entry && words.name(entry),
    ...markers.map((marker) => words.say(`marker-${marker}`)),
  ].filter((fact) => typeof fact === "string");
}

/** The pieces of whoever is playing here. The Marines' ammunition stays in view for both sides. */
export function Roster() {
  const words = useWords();
  const { view, humans, prompt } = usePlay().scene;
  const seat = humans.length === 1 ? humans[0] : (prompt?.seat ?? view.turn);
  const listed = (piece: Piece) => piece.seat === seat || prompt?.pieces.includes(piece.id);
  const groups = [
    view.pieces.filter(listed),
    view.pieces.filter((piece) => !listed(piece) && piece.shots !== null),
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
  const { id, unit, squad, value, ap, shots, markers } = piece;
  const { prompt, view } = scene;
  const selectable = prompt?.pieces.includes(id);
  const offered = scene.choices.offers.some((offer) => offer.piece === id);
  const waiting = !piece.square && !piece.entry;
  const description = [words.name(id), ...pieceFacts(words, piece)].join(", ");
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
        <Portrait unit={unit} squad={squad} value={value} size={44} />
        <span class="unseen">{description}</span>
        <span class="tile-number" aria-hidden="true">
          {id.split("-").at(-1)}
        </span>
        <span class="tile-markers" aria-hidden="true">
          {markers.map((marker) => (
            <Icon key={marker} name={MARKER_ICONS[marker]} size="1em" />
          ))}
          {shots !== null && (
            <span class="tile-shots">
              <Icon name="flame" size="1em" />
              {shots}
            </span>
          )}
        </span>
        <span class="tile-points">
          {acting && Array.from({ length: ap }, (_, pip) => <i key={pip} />)}
        </span>
      </button>
    </li>
  );
}
