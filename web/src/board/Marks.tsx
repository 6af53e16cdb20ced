import { useContext } from "preact/hooks";
import type { Facing, Piece } from "../view";
import { angleOf, centre, moveTo, STEP } from "./geometry";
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

export function PieceMark({ mark }: { mark: Mark }) {
  return (
    <g class="mark" data-mark={mark.tone}>
      <rect class="hit" x="-50" y="-50" width="100" height="100" />
      <Outlined d={mark.tone === "target" ? RETICLE : brackets(47, 14)} />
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

/** Turning is a dial around the figure, in white, where moves are coloured squares. */
export function TurnHandles({ marks, pieces }: { marks: Mark[]; pieces: Piece[] }) {
  const { named } = useContext(LayoutContext);
  const handles = marks.flatMap(({ spot: { at, facing }, ...mark }) =>
    at && facing ? [{ at, facing, ...mark }] : [],
  );
  const quarters = (at: string, to: Facing) => {
    const from = pieces.find((piece) => piece.square === at)?.facing ?? to;
    return ((angleOf(to) - angleOf(from) + 360) % 360) / 90;
  };
  return (
    <g>
      {[...new Set(handles.map(({ at }) => at))].map((at) => (
        <circle key={at} class="dial" transform={moveTo(centre(at))} r={DIAL} />
      ))}
      {handles.map(({ at, facing, tone, cp }) => {
        const { x, y } = centre(at);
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
