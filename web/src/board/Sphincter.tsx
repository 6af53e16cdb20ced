import type { ComponentChildren } from "preact";
import { ragged } from "../art/seeded";
import type { DoorState } from "../view";
import { smooth } from "./flesh";

const TURNS = Array.from({ length: 8 }, (_, i) => `rotate(${i * 45})`);
/** A lip that reaches the middle from the north, and draws back into the ring. */
const LIP = "M-19-45Q2-62 22-44 27-18 0 0-2-26-19-45z";

const RING = smooth(
  Array.from({ length: 16 }, (_, i) => {
    const [angle, r] = [(i * Math.PI) / 8, i % 2 ? 47 : 58];
    return { x: r * Math.cos(angle), y: r * Math.sin(angle) };
  }),
);

interface Props {
  square: string;
  state: DoorState;
  /** Nobody knows what lies behind it. */
  unknown: boolean;
  children: ComponentChildren;
}

/** A living door. */
export function Sphincter({ square, state, unknown, children }: Props) {
  return (
    <g class="door sphincter" data-door={square} data-state={state}>
      <circle class="hit" r="50" />
      {state === "destroyed" ? (
        <>
          <path class="sphincter-gore" d={ragged(square, 0, 0, 60, 0.45, 22)} />
          <circle class="sphincter-torn" r="50" pathLength="40" />
          {TURNS.filter((_, i) => i % 3 !== 1).map((turn) => (
            <path
              key={turn}
              class="sphincter-lip"
              transform={turn}
              d="M-17-50 14-52 8-34 2-41-6-27z"
            />
          ))}
        </>
      ) : (
        <>
          {unknown && <circle class="sphincter-lure" r="64" />}
          <circle class="sphincter-throat" r="48" />
          {TURNS.map((turn) => (
            <g key={turn} transform={turn}>
              <g class="sphincter-iris">
                <path class="sphincter-lip" d={LIP} />
                <path class="sphincter-fang" d="M4-27l9 3L2-6z" />
              </g>
            </g>
          ))}
          <path class="sphincter-edge" d={RING} />
          <path class="sphincter-ring" d={RING} />
          {unknown && <circle class="sphincter-eye" r="6" />}
        </>
      )}
      {children}
    </g>
  );
}
