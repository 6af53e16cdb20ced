import { memo } from "preact/compat";
import { useContext, useRef } from "preact/hooks";
import { Shapes, useLivery } from "../art/Figure";
import { OBJECTS } from "../art/objects";
import { Robot } from "../art/Robot";
import { isTrooper } from "../play/pieces";
import type { Board, BoardObject, Facing, Piece, View } from "../view";
import { Badges } from "./Badges";
import {
  angleOf,
  areasOf,
  bearing,
  centre,
  nearestAngle,
  type Place,
  type Point,
  STEP,
} from "./geometry";
import { LayoutContext } from "./layout";
import { DIAL, PieceMark } from "./Marks";
import { Pose } from "./Pose";
import type { Mark } from "./types";

const placed = ({ x, y }: Point, scale = 1) => ({
  transform: `translate(${x}px, ${y}px) scale(${scale})`,
});

/** An angle that never jumps by a full turn, so that a transition goes the short way. */
function useHeading(facing: Facing | null): number {
  const angle = useRef(0);
  angle.current = nearestAngle(angle.current, facing ? angleOf(facing) : 0);
  return angle.current;
}

/** Action points left, in an arc ahead of the figure, where there is no turn handle. */
function Pips({ count }: { count: number }) {
  return (
    <g class="pips">
      {Array.from({ length: count }, (_, i) => (i - (count - 1) / 2) * 16).map((angle) => (
        <circle key={angle} cy={-DIAL} r="7.5" transform={`rotate(${angle})`} />
      ))}
    </g>
  );
}

/** Its place is spread among them, so that a piece that has not moved is not drawn again. */
interface TokenProps extends Place {
  piece: Piece;
  facing: Facing | null;
  mark: Mark | undefined;
  selected: boolean;
  threat: boolean;
  name: string;
  numbered: boolean;
}

const Token = memo((props: TokenProps) => {
  const { piece, x, y, scale, facing, mark, selected, threat, name, numbered } = props;
  const livery = useLivery()(piece);
  const { named } = useContext(LayoutContext);
  const blip = piece.unit === "blip";
  const angle = useHeading(blip ? piece.facing : facing);
  const watching = piece.markers.includes("overwatch") && !piece.markers.includes("jammed");
  // Nothing says which way a blip watches unless the view does.
  const aimed = !blip || piece.facing !== null;
  const astride = piece.square && piece.cover && bearing(centre(piece.square), centre(piece.cover));
  // In cover it leaves half of each square to be clicked.
  const reach = piece.cover ? 40 : 50;
  const hit = { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
  return (
    <g
      class="piece"
      style={placed({ x, y }, scale)}
      data-piece={piece.id}
      data-at={named(piece.square) ?? piece.entry}
      data-facing={piece.facing ?? undefined}
      data-cover={piece.cover ?? undefined}
      data-markers={piece.markers.join(" ")}
      data-activation={piece.activation}
      data-selected={selected || undefined}
    >
      <desc>{name}</desc>
      {typeof astride === "number" && (
        <g class="cover" transform={`rotate(${astride}) scale(${1 / scale})`}>
          <rect x="-38" y="-88" width="76" height="176" rx="38" />
          <path d="M-50 0H50" />
        </g>
      )}
      <rect class="hit" {...hit} />
      {blip ? <circle r="62" fill="url(#glow-blip)" /> : <circle class="piece-base" r="47" />}
      {selected && <circle class="ring ring-selected" r={DIAL} />}
      {threat && <circle class="ring ring-threat" r="54" />}
      {!selected && !threat && piece.activation === "active" && <circle class="ring" r="52" />}
      <g class="piece-body" style={{ transform: `rotate(${angle}deg)` }}>
        {/* Unpainted: it keeps the middle of the piece's box on the middle of its square. */}
        <circle r="80" />
        {watching && aimed && (
          <path class="watch-arc" d="M-44-44A62 62 0 0 1 44-44M-44-62A76 76 0 0 1 44-62" />
        )}
        {piece.markers.includes("guard") && (
          <path class="guard-arc" d="M-52-22-40-50 0-64l40 14 12 28" />
        )}
        <Pose piece={piece} prone={piece.markers.includes("prone")} />
        {(isTrooper(piece) || (aimed && piece.cover !== undefined)) && (
          <path class="nose" d="M-12-37 0-52l12 15z" />
        )}
        {selected && piece.activation !== "done" && <Pips count={piece.ap} />}
      </g>
      {mark && !selected && <PieceMark mark={mark} hit={hit} />}
      {mark && selected && <rect class="hit mark" data-mark={mark.tone} {...hit} />}
      <Badges piece={piece} angle={angle} livery={livery} numbered={numbered && !blip} />
    </g>
  );
});

interface CargoProps {
  object: BoardObject;
  view: View;
  places: Map<string, Point>;
}

/** An object lies in the middle of its square, or rides behind whoever shares it. */
function Cargo({ object, view: { pieces, objects = [] }, places }: CargoProps) {
  const { named } = useContext(LayoutContext);
  const carrier = pieces.find((piece) => piece.id === object.carrier);
  const square = carrier?.square ?? object.square;
  const at = square ? centre(square) : places.get(carrier?.id ?? "");
  if (!at || object.state === "destroyed") return null;
  const shared = carrier ?? pieces.find((piece) => piece.square === square);
  const back = STEP[shared?.facing ?? "north"];
  const heap = objects.filter((it) => it.square === object.square && it.state !== "destroyed");
  const aside = object.square ? (heap.indexOf(object) - (heap.length - 1) / 2) * 30 : 0;
  const behind = shared ? 30 : 0;
  const place = {
    x: at.x - back.x * behind - back.y * aside,
    y: at.y - back.y * behind + back.x * aside,
  };
  return (
    <g
      class="piece cargo"
      style={placed(place, shared || aside ? 0.68 : 1.1)}
      data-object={object.id}
      data-at={named(square) ?? undefined}
      data-state={object.state}
    >
      <circle class={object.carrier ? "cargo-held" : "cargo-loose"} r="39" />
      {object.kind === "cat" ? (
        <Robot damaged={object.state === "damaged"} />
      ) : (
        <g class="figure">
          <Shapes part={OBJECTS[object.kind]} />
        </g>
      )}
    </g>
  );
}

interface Props {
  board: Board;
  view: View;
  places: Map<string, Place>;
  marks: Mark[];
  selected: string | null;
  threat: string | null;
  label: (key: string) => string;
  numbered: boolean;
}

export function Pieces({ board, view, places, marks, selected, threat, label, numbered }: Props) {
  const areas = [...areasOf(board), ...(board.hive?.landings ?? [])];
  return (
    <g>
      {view.pieces.map((piece) => {
        const at = places.get(piece.id);
        const entry = areas.find(({ id }) => id === piece.entry);
        return (
          at && (
            <Token
              key={piece.id}
              piece={piece}
              {...at}
              facing={(board.hive && entry?.facing) ?? piece.facing ?? entry?.facing ?? null}
              mark={marks.find(({ spot }) => spot.piece === piece.id)}
              selected={piece.id === selected}
              threat={piece.id === threat}
              name={label(piece.id)}
              numbered={numbered}
            />
          )
        );
      })}
      {view.objects?.map((object) => (
        <Cargo key={object.id} object={object} view={view} places={places} />
      ))}
    </g>
  );
}
