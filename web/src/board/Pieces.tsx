import { useRef } from "preact/hooks";
import { Figure } from "../art/Figure";
import { Robot } from "../art/Robot";
import { liveryOf } from "../art/units";
import type { Board, BoardObject, Facing, Marker, Piece, View } from "../view";
import { BERTH_SCALE } from "./berths";
import { angleOf, centre, nearestAngle, type Point } from "./geometry";
import { PieceMark } from "./Marks";
import { numberOf } from "./Squares";
import type { Mark } from "./types";
import { Emblem } from "./Zones";

const BADGES: Record<Marker, string> = {
  overwatch: "overwatch",
  jammed: "warning",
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

function Badges({ piece }: { piece: Piece }) {
  // A jam matters more than the overwatch that it spoils.
  const marker = piece.markers.includes("jammed") ? "jammed" : piece.markers[0];
  return (
    <>
      {piece.squad !== null && (
        <g class={`tag ${liveryOf(piece.unit, piece.squad)}`} transform="translate(-33 33)">
          <rect x="-16" y="-16" width="32" height="32" rx={piece.squad % 2 ? 16 : 3} />
          <text y="10.5">{numberOf(piece.id)}</text>
        </g>
      )}
      {marker && (
        <g class={`badge badge-${marker}`} transform="translate(33 -33)">
          <circle r="18" />
          <Emblem name={BADGES[marker]} at={{ x: 0, y: -1 }} scale={1.15} />
        </g>
      )}
      {piece.sustained && (
        <g class="badge badge-sustained" transform="translate(-31 -34)">
          <rect x="-19" y="-14" width="38" height="28" rx="6" />
          <text y="10">+{piece.sustained.misses}</text>
        </g>
      )}
      {piece.activation === "done" && (
        <g class="badge badge-done" transform="translate(34 34)">
          <circle r="14" />
          <Emblem name="check" at={{ x: 0, y: 0 }} scale={0.8} />
        </g>
      )}
    </>
  );
}

/** Action points left, on the corner of the ring that nothing else uses. */
function Pips({ count }: { count: number }) {
  return (
    <g class="pips">
      {Array.from({ length: count }, (_, i) => {
        const angle = ((45 + ((count - 1) / 2 - i) * 12.5) * Math.PI) / 180;
        return <circle key={angle} cx={56 * Math.cos(angle)} cy={56 * Math.sin(angle)} r="6.5" />;
      })}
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
}

function Token({ piece, at, facing, mark, selected, threat, name }: TokenProps) {
  const blip = piece.unit === "blip";
  const turned = { transform: `rotate(${useHeading(blip ? null : facing)}deg)` };
  const watching = piece.markers.includes("overwatch") && !piece.markers.includes("jammed");
  return (
    <g
      class="piece"
      style={placed(at, piece.square ? 1 : BERTH_SCALE)}
      data-piece={piece.id}
      data-at={piece.square ?? piece.entry}
      data-facing={piece.facing ?? undefined}
      data-markers={piece.markers.join(" ")}
      data-activation={piece.activation}
      data-selected={selected || undefined}
      role="img"
      aria-label={name}
    >
      <rect class="hit" x="-50" y="-50" width="100" height="100" />
      <circle r="62" fill={blip ? "url(#glow-blip)" : "url(#glow-soot)"} />
      {(selected || threat || piece.activation === "active") && (
        <circle class={`ring ${threat ? "ring-threat" : selected ? "ring-selected" : ""}`} r="52" />
      )}
      <g class="piece-body" style={turned}>
        {watching && (
          <>
            <path class="watch-arc" d="M-44-44A62 62 0 0 1 44-44M-44-62A76 76 0 0 1 44-62" />
            {/* Balances the arc, so that the middle of the piece's box stays on its square. */}
            <path d="M0 76h1" />
          </>
        )}
        <Figure unit={piece.unit} squad={piece.squad} value={piece.value} />
      </g>
      {mark && !selected && <PieceMark mark={mark} />}
      {mark && selected && (
        <rect class="hit mark" data-mark={mark.tone} x="-50" y="-50" width="100" height="100" />
      )}
      <Badges piece={piece} />
      {selected && piece.activation !== "done" && <Pips count={piece.ap} />}
    </g>
  );
}

function Cargo({ object, pieces }: { object: BoardObject; pieces: Piece[] }) {
  const square = pieces.find((piece) => piece.id === object.carrier)?.square ?? object.square;
  if (!square || object.state === "destroyed") return null;
  const { x, y } = centre(square);
  const shared = pieces.some((piece) => piece.square === square);
  return (
    <g
      class="piece cargo"
      style={shared ? placed({ x: x + 27, y: y + 24 }, 0.62) : placed({ x, y }, 1.1)}
      data-object={object.id}
      data-at={square}
      data-state={object.state}
    >
      <circle class={object.carrier ? "cargo-held" : "cargo-loose"} r="39" />
      <Robot damaged={object.state === "damaged"} />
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
        const entry = board.entries.find(({ id }) => id === piece.entry);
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
            />
          )
        );
      })}
      {view.objects.map((object) => (
        <Cargo key={object.id} object={object} pieces={view.pieces} />
      ))}
    </g>
  );
}
