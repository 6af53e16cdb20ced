import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { usePlay } from "../game/context";
import { numberOf } from "../play/pieces";
import { TEAMS } from "./view";
import "../game/roster.css";
import { useWords } from "../locale";
import type { Scene } from "../play/scene";
import type { Piece } from "../view";
import { Dialog } from "../widgets/Dialog";
import { Blips } from "./Blips";
import { Card } from "./Card";
import { pieceFacts, rivalOf } from "./facts";
import "./forces.css";

/** Whose models are acting, or being placed. */
function actingSide({ view, prompt, subject }: Scene): string {
  if (prompt?.pieces.length && subject) return subject.seat;
  return view.phase === "enemy" ? "enemy" : (view.turn ?? view.decision?.seat ?? "red");
}

/** The models that are acting, or any side's on request, and the card of one of them. */
export function Forces() {
  const words = useWords();
  const { scene } = usePlay();
  const { view, pointed, selected, picture } = scene;
  const acting = actingSide(scene);
  const moment = `${view.round} ${view.turn} ${acting}`;
  const [browsed, browse] = useState({ moment, side: acting });
  const side = browsed.moment === moment ? browsed.side : acting;
  const [hovered, hover] = useState<string | null>(null);
  const [opened, open] = useState<string | null>(null);

  const models = view.pieces.filter(({ stats }) => stats);
  const find = (id?: string | null) => models.find((it) => it.id === id);
  const hunting = ({ quarry }: Piece) => Number(quarry === rivalOf(view.turn));
  const listed = models.filter(({ seat }) => seat === side).sort((a, b) => hunting(b) - hunting(a));
  const active = models.find(({ activation }) => activation === "active");
  const own = !picture.playing || scene.prompt ? find(selected) : undefined;
  const shown = find(hovered) ?? find(pointed?.spot.piece) ?? own ?? active ?? listed[0];
  const onBlip = pointed?.spot.piece?.startsWith("blip");
  const studied = find(opened);
  return (
    <section class="roster forces" aria-label={words.say("ui-roster")} data-seat={side}>
      <nav>
        {[...TEAMS, "enemy"].map((seat) => (
          <button
            key={seat}
            type="button"
            data-seat={seat}
            data-side={seat}
            aria-pressed={seat === side}
            onClick={() => browse({ moment, side: seat })}
          >
            <span>{words.say(seat === "enemy" ? "seat-enemy" : "skirmish-side", { seat })}</span>{" "}
            <small>{models.filter((it) => it.seat === seat).length}</small>
          </button>
        ))}
      </nav>
      <ul>
        {listed.map((piece) => (
          <Tile key={piece.id} piece={piece} onHover={hover} onOpen={() => open(piece.id)} />
        ))}
        {side === "enemy" && (
          <li>
            <button
              type="button"
              class="tile"
              data-blips
              title={words.say("skirmish-blips")}
              onClick={() => open("blips")}
            >
              <Portrait unit="blip" size={42} />
              <span class="unseen">{words.say("skirmish-blips")}</span>
              <span class="tile-foot" aria-hidden="true">
                ×{view.skirmish?.unrevealed.reduce((a, b) => a + b)}
              </span>
            </button>
          </li>
        )}
      </ul>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="forces-card" tabIndex={0}>
        {shown && !onBlip ? <Card piece={shown} /> : <Blips />}
      </div>
      {(studied || opened === "blips") && (
        <Dialog
          title={studied ? words.name(studied.id) : words.say("skirmish-blips")}
          shape="narrow"
          onClose={() => open(null)}
        >
          <div class="dialog-body">{studied ? <Card piece={studied} /> : <Blips />}</div>
        </Dialog>
      )}
    </section>
  );
}

interface TileProps {
  piece: Piece;
  onHover: (id: string | null) => void;
  onOpen: () => void;
}

/** A press selects the model, or opens its card if there is nothing to select. */
function Tile({ piece, onHover, onOpen }: TileProps) {
  const words = useWords();
  const { scene, session } = usePlay();
  const { id, ap, markers, quarry, wounds = 0, most_wounds: most = 0 } = piece;
  const { prompt, view } = scene;
  const chosen = Boolean(prompt) && id === scene.selected;
  const selectable = prompt?.pieces.includes(id) && !chosen;
  const description = [words.name(id), ...pieceFacts(words, piece)].join(", ");
  const itsPhase = view.phase === (quarry ? "enemy" : "imperial") && !view.outcome;
  return (
    <li>
      <button
        type="button"
        class="tile"
        title={description}
        aria-pressed={chosen}
        data-tile={id}
        data-spent={itsPhase && ap === 0 && (Boolean(quarry) || piece.seat === view.turn)}
        data-waiting={!piece.square}
        onClick={() => (selectable ? session.select(id) : onOpen())}
        onPointerEnter={({ pointerType }) => pointerType === "mouse" && onHover(id)}
        onPointerLeave={() => onHover(null)}
      >
        <Portrait {...piece} size={42} />
        <span class="unseen">{description}</span>
        <span class="tile-number" aria-hidden="true">
          {numberOf(id)}
        </span>
        <span class="tile-markers">
          {piece.relic && <Icon name="relic" size="1em" />}
          {markers.map((marker) => (
            <Icon key={marker} name={marker === "jammed" ? "warning" : marker} size="1em" />
          ))}
        </span>
        <span class="tile-foot">
          {quarry && <i data-seat={quarry} data-quarry={quarry} />}
          {most > 1 && (
            <span class="tile-wounds" data-hurt={wounds < most}>
              ♥{wounds}
            </span>
          )}
          {ap > 0 && <span class="price-ap">{ap}</span>}
        </span>
      </button>
    </li>
  );
}
