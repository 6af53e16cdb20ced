/** Where a tip sits on the stage. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const GAP = 14;

interface BesideProps {
  rect: DOMRect;
  children: ComponentChildren;
}

/** Sits off a corner of the square, to leave its row and column in sight: corridors run there. */
export function Beside({ rect, children }: BesideProps) {
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = tip.current;
    const stage = element?.closest(".stage")?.getBoundingClientRect();
    if (!element || !stage) return;
    const { offsetWidth: width, offsetHeight: height } = element;
    const fitsRight = rect.right + GAP + width < stage.right;
    const fitsAbove = rect.top - GAP - height > stage.top;
    const left = fitsRight ? rect.right + GAP : Math.max(0, rect.left - GAP - width);
    element.style.left = `${left}px`;
    element.style.top = `${fitsAbove ? rect.top - GAP - height : rect.bottom + GAP}px`;
  });
  return (
    <div ref={tip} class="tip floating" role="status">
      {children}
    </div>
  );
}

interface DockedProps {
  clearOf: DOMRect | null;
  children: ComponentChildren;
}

/** At the top or the foot of the stage, whichever leaves the tapped square free for a second tap. */
export function Docked({ clearOf, children }: DockedProps) {
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stage = tip.current?.closest(".stage")?.getBoundingClientRect();
    const low = stage && clearOf && clearOf.top > stage.top + stage.height / 2;
    tip.current?.classList.toggle("high", Boolean(low));
  });
  return (
    <div ref={tip} class="tip docked pinned" role="status">
      {children}
    </div>
  );
}
