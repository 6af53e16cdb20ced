import { useContext } from "preact/hooks";
import type { Facing, Piece } from "../view";
import { edgeKey } from "./cursor";
import {
  angleOf,
  type Box,
  bearing,
  beside,
  centre,
  distance,
  moveTo,
  onLine,
  type Point,
  STEP,
} from "./geometry";
import { LayoutContext } from "./layout";
import type { Mark } from "./types";

export const brackets = (r: number, arm: number) =>
  [-1, 1]
    .flatMap((x) => [-1, 1].map((y) => `M${x * (r - arm)} ${y * r}H${x * r}V${y * (r - arm)}`))
    .join("");

const diamond = (r: number) => `M0 ${-r}L${r} 0 0 ${r}${-r} 0z`;

/** Action points on a disc; command points on a diamond, with any action points tucked beside it. */
function Cost({ ap = 0, cp = 0 }: Mark) {
  if (!cp) {
    return (
      <g class="cost">
        <circle r="22" />
        <text y="15">{ap}</text>
      </g>
    );
  }
  return (
    <>
      <g class="cost cost-command">
        <path d={diamond(31)} />
        <text y="15">{cp}</text>
      </g>
      {ap > 0 && (
        <g class="cost" transform="translate(-28 -28) scale(0.68)">
          <circle r="22" />
          <text y="15">{ap}</text>
        </g>
      )}
    </>
  );
}

const RETICLE = `${brackets(46, 20)}M0-54v16M0 54V38M-54 0h16M54 0H38`;

/** The mark on a square or an entry area. */
export function SquareMark({ mark }: { mark: Mark }) {
  const { tone } = mark;
  const walks = tone === "move" || tone === "command";
  return (
    <g class="mark" data-mark={tone}>
      <rect class="mark-ground" x="-44" y="-44" width="88" height="88" rx="9" />
      {tone === "target" && <Outlined d={brackets(44, 18)} />}
      {tone === "use" && <Outlined d="M-24-44h48l20 20v48L24 44h-48l-20-20v-48z" />}
      {tone === "place" && mark.spot.square && <path class="mark-line" d="M0-14v28M-14 0h28" />}
      {walks && (mark.ap !== undefined || mark.cp !== undefined) && <Cost {...mark} />}
    </g>
  );
}

/** A line with a dark edge, which reads on any floor. */
export function Outlined({ d }: { d: string }) {
  return (
    <>
      <path class="mark-edge" d={d} />
      <path class="mark-line" d={d} />
    </>
  );
}

export function PieceMark({ mark, hit }: { mark: Mark; hit: Box }) {
  return (
    <g class="mark" data-mark={mark.tone}>
      <rect class="hit" {...hit} />
      <Outlined d={mark.tone === "target" ? RETICLE : brackets(47, 14)} />
    </g>
  );
}

export const SHIELD = "M0-18 15-13V0Q15 13 0 19-15 13-15 0v-13z";

/** A shield on each line where cover can be taken. It slides aside for a turn handle. */
export function CoverMarks({ marks }: { marks: Mark[] }) {
  const handles = marks.flatMap(({ spot: { at, facing } }) =>
    at && facing ? onLine([at, beside(at, facing)]) : [],
  );
  return (
    <g>
      {marks.map(({ spot: { edge }, tone }) => {
        if (!edge) return null;
        const at = onLine(edge);
        const angle = bearing(centre(edge[0]), centre(edge[1]));
        const aside = handles.some((handle) => distance(handle, at) === 0) ? 42 : 0;
        return (
          <g
            key={edgeKey(edge)}
            class="mark cover-mark"
            data-mark={tone}
            transform={moveTo(at, angle)}
          >
            {!aside && <Outlined d="M-36 0H36" />}
            <g data-edge={edgeKey(edge)} transform={moveTo({ x: aside, y: 0 }, -angle)}>
              <circle class="hit" r="22" />
              <path class="cover-shield" d={SHIELD} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** Arrows that end pointing north, by quarter turns clockwise from the present facing. */
const TURN_ARROWS = [
  "M0 11V-10M-8-3l8-8 8 8",
  "M12 9Q-3 10-3-10M-11-3l8-8 8 8",
  "M-11-3v4q0 10 8 10T5 1v-11M-2-4l7-7 7 7",
  "M-12 9Q3 10 3-10M-5-3l8-8 8 8",
];

export const DIAL = 61;
/** A quarter of the dial. It ends well short of the middle of the next square. */
const GRIP = "M-24-32-38-58Q-22-79 0-79t38 21L24-32q-24-14-48 0z";

interface DialProps {
  marks: Mark[];
  pieces: Piece[];
  places: Map<string, Point>;
  selected: string | null;
}

/** Turning is a dial around the figure, in white, where moves are coloured squares. */
export function TurnHandles({ marks, pieces, places, selected }: DialProps) {
  const { named } = useContext(LayoutContext);
  const handles = marks.flatMap(({ spot: { at, facing }, ...mark }) =>
    at && facing ? [{ at, facing, ...mark }] : [],
  );
  const turner = (at: string) => {
    const here = pieces.filter(({ square }) => square === at);
    return here.find(({ id }) => id === selected) ?? here[0];
  };
  const hub = (at: string) => places.get(turner(at)?.id ?? "") ?? centre(at);
  const quarters = (at: string, to: Facing) => {
    const from = turner(at)?.facing ?? to;
    return ((angleOf(to) - angleOf(from) + 360) % 360) / 90;
  };
  return (
    <g>
      {[...new Set(handles.map(({ at }) => at))].map((at) => (
        <circle key={at} class="dial" transform={moveTo(hub(at))} r={DIAL} />
      ))}
      {handles.map(({ at, facing, tone, cp }) => {
        const { x, y } = hub(at);
        const knob = { x: x + STEP[facing].x * DIAL, y: y + STEP[facing].y * DIAL };
        return (
          <g
            key={at + facing}
            class={cp ? "handle handle-command" : "handle"}
            data-turn={facing}
            data-turn-at={named(at)}
            data-tone={tone}
            transform={moveTo(knob, angleOf(facing))}
          >
            <path class="hit" d={GRIP} transform={`translate(0 ${DIAL})`} />
            {cp ? <path class="knob" d={diamond(23)} /> : <circle class="knob" r="18" />}
            <path
              class="knob-arrow"
              transform="scale(0.86)"
              d={TURN_ARROWS[quarters(at, facing)]}
            />
          </g>
        );
      })}
    </g>
  );
}
