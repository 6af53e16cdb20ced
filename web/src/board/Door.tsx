import type { ComponentChildren } from "preact";
import type { DoorState } from "../view";

const LEAF = (
  <>
    <path class="door-leaf" d="M-52-21H-7v12L7 9v12h-59z" />
    <path fill="url(#hazard)" d="M-52-13h40v6L2 11v2h-54z" />
  </>
);

const WRECK = (
  <>
    <circle r="58" fill="url(#glow-soot)" opacity="0.8" />
    <path
      class="door-leaf"
      d="M-50-21l22-6-7 14 13 6-12 9 5 15-21 4zM50-21l-17 3 5 12-12 9 14 5-5 17 15-4z"
    />
    <path fill="url(#hazard)" d="M-50-13h12l9 6-9 8 3 12h-15zM50-13H39l4 9-9 7 10 3-2 7h8z" />
    <path class="door-leaf" d="M-14 24l14 4-9 11zM6-36l15 5-11 9zM-12-22l7 2-5 6zM14 20l7-2-1 9z" />
  </>
);

const BRACES = (
  <>
    <path class="door-brace" d="M-50-36l5-11L50 36l-5 11zM50-36l-5-11L-50 36l5 11z" />
    <circle class="door-brace" r="14" />
    <path fill="var(--ink)" d="M-8-3H8v6H-8z" />
  </>
);

interface Props {
  square: string;
  state: DoorState;
  stuck: boolean;
  turned: boolean;
  /** Drawn upright, on top. */
  children: ComponentChildren;
}

/** A bulkhead across a passage that runs north to south, unless `turned`. */
export function Door({ square, state, stuck, turned, children }: Props) {
  return (
    <g class="door" data-door={square} data-state={state} data-stuck={stuck || undefined}>
      <g transform={turned ? "rotate(90)" : undefined}>
        <path class="door-track" d="M-50-15H50v30H-50zM-50 0H50" />
        {state === "destroyed" ? (
          WRECK
        ) : (
          <g clip-path="url(#doorway)">
            <g class="door-slide">{LEAF}</g>
            <g transform="rotate(180)">
              <g class="door-slide">{LEAF}</g>
            </g>
          </g>
        )}
        {stuck && state === "closed" && BRACES}
        <path class="door-post" d="M-82-32h26l8 8v48l-8 8h-26zM82-32H56l-8 8v48l8 8h26z" />
        <path class="door-lamp" d="M-71-16h11v32h-11zM60-16h11v32H60z" />
      </g>
      {children}
    </g>
  );
}
