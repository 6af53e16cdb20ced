import { useContext, useRef } from "preact/hooks";
import { Figure, Shapes } from "../art/Figure";
import { OBJECTS } from "../art/objects";
import { Robot } from "../art/Robot";
import { liveryOf } from "../art/units";
import type { Board, BoardObject, Facing, Marker, Piece, View } from "../view";
import { BERTH_SCALE } from "./berths";
import { angleOf, areasOf, centre, nearestAngle, type Point, STEP } from "./geometry";
import { LayoutContext } from "./layout";
import { DIAL, PieceMark } from "./Marks";
import { numberOf } from "./Squares";
import type { Mark } from "./types";
import { Emblem } from "./Zones";

/** Each marker's icon. A figure shows its first two, in this order. */
const BADGES: Partial<Record<Marker, string>> = {
  jammed: "warning",
  stunned: "stunned",
  overwatch: "overwatch",
  guard: "guard",
  fallen: "fallen",
  burdened: "burdened",
  lurking: "clock",
};

const placed = ({ x, y }: Point, scale = 1) => ({
  transform: `translate(${x}px, ${y}px) scale(${scale})`,
});

/** An angle that never jumps by a full turn, so that a transition goes the short way. */
function useHeading(facing: Facing | null): number {
  const angle = useRef(0);
  angle.current = nearestAngle(angle.current, facing ? angleOf(facing) : 0);
  return angle.current;
}

/** Badges stay upright, and keep to the corners that hide no gun. */
function Badges({ piece, angle, numbered }: { piece: Piece; angle: number; numbered: boolean }) {
  const corner = (x: number, y: number) => ({
    transform: `rotate(${angle}deg) translate(${x}px, ${y}px) rotate(${-angle}deg)`,
  });
  // A jam matters more than the overwatch that it spoils.
  const markers = (Object.keys(BADGES) as Marker[])
    .filter((marker) => piece.markers.includes(marker))
    .filter((marker) => marker !== "overwatch" || !piece.markers.includes("jammed"))
    .slice(0, 2);
  return (
    <>
      {piece.squad !== null && (
        <g class={`tag ${liveryOf(piece.unit, piece.squad)}`} style={corner(-35, 33)}>
          <rect x="-17" y="-17" width="34" height="34" rx={piece.squad % 2 ? 17 : 3} />
          <text y="11.5">{numberOf(piece.id)}</text>
        </g>
      )}
      {numbered && (
        <g class="tag tag-alien" style={corner(-36, 36)}>
          <circle r="14" />
          <text y="8">{numberOf(piece.id)}</text>
        </g>
      )}
      {markers.map((marker, i) => (
        <g key={marker} class={`badge badge-${marker}`} style={corner(34 + 6 * i, 32 - 38 * i)}>
          <circle r="19" />
          <Emblem name={BADGES[marker] ?? marker} at={{ x: 0, y: -1 }} scale={1.2} />
        </g>
      ))}
      {piece.sustained && (
        <g class="badge badge-sustained" style={corner(-36, -8)}>
          <rect x="-18" y="-14" width="36" height="28" rx="6" />
          <text y="10">+{piece.sustained.misses}</text>
        </g>
      )}
      {piece.activation === "done" && !markers.length && (
        <g class="badge badge-done" style={corner(35, 33)}>
          <circle r="15" />
          <Emblem name="check" at={{ x: 0, y: 0 }} scale={0.85} />
        </g>
      )}
    </>
  );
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

interface TokenProps {
  piece: Piece;
  at: Point;
  facing: Facing | null;
  mark: Mark | undefined;
  selected: boolean;
  threat: boolean;
  name: string;
  /** An alien shows the number that the log calls it by. */
  numbered: boolean;
}

function Token({ piece, at, facing, mark, selected, threat, name, numbered }: TokenProps) {
  const { named } = useContext(LayoutContext);
  const blip = piece.unit === "blip";
  const angle = useHeading(blip ? null : facing);
  const watching = piece.markers.includes("overwatch") && !piece.markers.includes("jammed");
  return (
    <g
      class="piece"
      style={placed(at, piece.square ? 1 : BERTH_SCALE)}
      data-piece={piece.id}
      data-at={named(piece.square) ?? piece.entry}
      data-facing={piece.facing ?? undefined}
      data-markers={piece.markers.join(" ")}
      data-activation={piece.activation}
      data-selected={selected || undefined}
    >
      <desc>{name}</desc>
      <rect class="hit" x="-50" y="-50" width="100" height="100" />
      {blip ? <circle r="62" fill="url(#glow-blip)" /> : <circle class="piece-base" r="47" />}
      {selected && <circle class="ring ring-selected" r={DIAL} />}
      {threat && <circle class="ring ring-threat" r="54" />}
      {!selected && !threat && piece.activation === "active" && <circle class="ring" r="52" />}
      <g class="piece-body" style={{ transform: `rotate(${angle}deg)` }}>
        {/* Unpainted: it keeps the middle of the piece's box on the middle of its square. */}
        <circle r="80" />
        {watching && (
          <path class="watch-arc" d="M-44-44A62 62 0 0 1 44-44M-44-62A76 76 0 0 1 44-62" />
        )}
        {piece.markers.includes("guard") && (
          <path class="guard-arc" d="M-52-22-40-50 0-64l40 14 12 28" />
        )}
        <Figure unit={piece.unit} squad={piece.squad} value={piece.value} />
        {piece.squad !== null && <path class="nose" d="M-12-37 0-52l12 15z" />}
        {selected && piece.activation !== "done" && <Pips count={piece.ap} />}
      </g>
      {mark && !selected && <PieceMark mark={mark} />}
      {mark && selected && (
        <rect class="hit mark" data-mark={mark.tone} x="-50" y="-50" width="100" height="100" />
      )}
      <Badges piece={piece} angle={angle} numbered={numbered && piece.squad === null && !blip} />
    </g>
  );
}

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
  places: Map<string, Point>;
  marks: Mark[];
  selected: string | null;
  threat: string | null;
  label: (key: string) => string;
}

export function Pieces({ board, view, places, marks, selected, threat, label }: Props) {
  return (
    <g>
      {view.pieces.map((piece) => {
        const at = places.get(piece.id);
        const entry = areasOf(board).find(({ id }) => id === piece.entry);
        return (
          at && (
            <Token
              key={piece.id}
              piece={piece}
              at={at}
              facing={piece.facing ?? entry?.facing ?? null}
              mark={marks.find(({ spot }) => spot.piece === piece.id)}
              selected={piece.id === selected}
              threat={piece.id === threat}
              name={label(piece.id)}
              numbered={Boolean(view.terrain)}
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
