import { isTrooper, numberOf } from "../play/pieces";
import type { Marker, Piece } from "../view";
import { Emblem } from "./Emblem";
import { SHIELD } from "./Marks";
import { Relic, TeamShape } from "./Outposts";

/** Each marker's icon. A figure shows its first two, in this order. */
const ICONS: Record<Exclude<Marker, "engaged">, string> = {
  dying: "dying",
  jammed: "warning",
  stunned: "stunned",
  blinded: "blinded",
  overwatch: "overwatch",
  empty: "empty",
  guard: "guard",
  prone: "prone",
  fallen: "fallen",
  phased: "phased",
  field: "field",
  enslaved: "enslaved",
  burdened: "burdened",
  lurking: "clock",
};

function Wounds({ left, most }: { left: number; most: number }) {
  const pitch = Math.min(20, 76 / most);
  return (
    <>
      <rect x={(-most * pitch) / 2 - 3} y="-11" width={most * pitch + 6} height="22" rx="11" />
      {Array.from({ length: most }, (_, i) => (
        <circle
          key={i}
          class={i < left ? "wound-left" : "wound-lost"}
          cx={(i - (most - 1) / 2) * pitch}
          r="6.5"
        />
      ))}
    </>
  );
}

interface Props {
  piece: Piece;
  angle: number;
  /** The classes that colour its figure. */
  livery: string;
  /** An alien shows the number that the log calls it by. */
  numbered: boolean;
}

/** Badges stay upright, and keep to the corners that hide no gun. */
export function Badges({ piece, angle, livery, numbered }: Props) {
  const corner = (x: number, y: number) => ({
    transform: `rotate(${angle}deg) translate(${x}px, ${y}px) rotate(${-angle}deg)`,
  });
  const { seat, squad, quarry, acted = 0, wounds = 0, most_wounds = 0 } = piece;
  // A jam matters more than the overwatch that it spoils.
  const markers = (Object.keys(ICONS) as (keyof typeof ICONS)[])
    .filter((marker) => piece.markers.includes(marker))
    .filter((marker) => marker !== "overwatch" || !piece.markers.includes("jammed"))
    .slice(0, 2);
  const team = seat === "red" || seat === "blue";
  return (
    <>
      {isTrooper(piece) ? (
        <g class={`tag ${team ? `team-${seat} tag-team` : livery}`} style={corner(-35, 33)}>
          {team ? (
            <TeamShape team={seat} r={17} />
          ) : (
            <rect x="-17" y="-17" width="34" height="34" rx={(squad ?? 1) % 2 ? 17 : 3} />
          )}
          <text y="11.5">{numberOf(piece.id)}</text>
        </g>
      ) : (
        numbered && (
          <g class="tag tag-alien" style={corner(-36, 36)}>
            <circle r="14" />
            <text y="8">{numberOf(piece.id)}</text>
          </g>
        )
      )}
      {markers.map((marker, i) => (
        <g key={marker} class={`badge badge-${marker}`} style={corner(34 + 6 * i, 32 - 38 * i)}>
          <circle r="19" />
          <Emblem name={ICONS[marker]} at={{ x: 0, y: -1 }} scale={1.2} />
        </g>
      ))}
      {piece.sustained && (
        <g class="badge badge-sustained" style={corner(-36, -8)}>
          <rect x="-18" y="-14" width="36" height="28" rx="6" />
          <text y="10">+{piece.sustained.misses}</text>
        </g>
      )}
      {piece.activation === "done" && !markers.length && !acted && (
        <g class="badge badge-done" style={corner(35, 33)}>
          <circle r="15" />
          <Emblem name="check" at={{ x: 0, y: 0 }} scale={0.85} />
        </g>
      )}
      {acted > 0 && (
        <g
          class="badge badge-done"
          data-acted={acted}
          style={markers.length ? corner(-39, -6) : corner(35, 33)}
        >
          <circle r="15" />
          <path class="emblem" d={acted > 1 ? "M-11 0l4 5 8-11M-1 4l1 1 10-11" : "M-7 0l5 5L7-5"} />
        </g>
      )}
      {piece.cover && (
        <g class="badge badge-cover" style={corner(0, 46)}>
          <path d={SHIELD} transform="scale(0.85)" />
        </g>
      )}
      {quarry && (
        <g
          class={`badge badge-quarry team-${quarry}`}
          data-quarry={quarry}
          style={corner(-35, -33)}
        >
          <TeamShape team={quarry} r={18} />
          <path d="M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0M0-14v7M0 14V7M-14 0h7M14 0H7" />
        </g>
      )}
      {piece.relic && (
        <g class="badge" data-relic={piece.id} style={corner(-38, -20)}>
          <g transform="scale(0.6)" stroke="none">
            <Relic />
          </g>
        </g>
      )}
      {most_wounds > 1 && (
        <g class="badge wounds" data-wounds={wounds} style={{ transform: "translateY(-57px)" }}>
          <Wounds left={wounds} most={most_wounds} />
        </g>
      )}
    </>
  );
}
