/** Moving a counter or a blip: a click on it and a click on its place, or a drag. */

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { usePlay } from "../game/context";

const DRAG_PIXELS = 7;

interface Hand {
  held: string | null;
  hold: (token: string | null) => void;
}

export const NO_HAND: Hand = { held: null, hold: () => {} };

export const HandContext = createContext(NO_HAND);

export const useHand = () => useContext(HandContext);

/** A hand that empties itself at each new decision. */
export function useNewHand(): Hand {
  const { number } = usePlay().scene.status;
  const [grip, setGrip] = useState<{ token: string | null; number: number } | null>(null);
  return {
    held: grip?.number === number ? grip.token : null,
    hold: (token) => setGrip({ token, number }),
  };
}

/**
 * What makes a button a token. Dropping it within an element marked `data-place` presses that
 * element's `data-drop` button, so a drag can do nothing that two clicks could not.
 */
export function useCarried(token: string, movable: boolean, onPress?: () => void) {
  const { held, hold } = useHand();
  const [dragged] = useState({ lately: false });

  function onPointerDown(start: PointerEvent) {
    dragged.lately = false;
    if (!movable || onPress || start.button !== 0) return;
    const element = start.currentTarget as HTMLElement;
    const stop = new AbortController();
    const { signal } = stop;
    const follow = ({ clientX, clientY }: PointerEvent) => {
      const [x, y] = [clientX - start.clientX, clientY - start.clientY];
      if (!dragged.lately && Math.hypot(x, y) < DRAG_PIXELS) return;
      if (!dragged.lately) hold(token);
      dragged.lately = true;
      element.dataset.dragged = "true";
      element.style.translate = `${x}px ${y}px`;
    };
    const release = ({ type, clientX, clientY }: PointerEvent) => {
      stop.abort();
      delete element.dataset.dragged;
      element.style.translate = "";
      if (!dragged.lately || type !== "pointerup") return;
      const place = document.elementFromPoint(clientX, clientY)?.closest("[data-place]");
      place?.querySelector<HTMLElement>("[data-drop]")?.click();
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  }

  return {
    "data-token": token,
    "data-movable": movable,
    "aria-pressed": held === token,
    onPointerDown,
    onClick({ detail }: MouseEvent) {
      if (onPress) onPress();
      else if (!dragged.lately || detail === 0) hold(held === token ? null : token);
    },
  };
}
