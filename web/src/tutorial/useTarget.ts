/** Finds the element to press, and keeps a ring on it wherever the page or the camera moves it. */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** These stand between the player and any step. */
const CONFIRM = "dialog[open] [data-confirm]";
const TALE = "[data-continue]";
const NEAREST = { block: "nearest", inline: "nearest" } as const;
const STIRRINGS = ["scroll", "resize", "toggle", "transitionend", "animationend"];
const MARGIN = 3;
/** The room that the arrow needs above the ring. */
const ARROW = 44;

export interface Target {
  element: Element;
  /** What has come between, if anything. */
  interruption: "confirm" | "tale" | null;
  /** A button's own words, and its key. */
  label: string;
  key: string | null;
}

function find(selectors: string[]): Element | undefined {
  const all = selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
  return all.find((element) => element.getBoundingClientRect().width > 0);
}

function describe(element: Element): Target {
  const interruption = element.matches(CONFIRM) ? "confirm" : element.matches(TALE) ? "tale" : null;
  const words = element.querySelector(".action-label, .command-label, strong") ?? element;
  const label = element.closest(".board") ? "" : (element.ariaLabel ?? words.textContent ?? "");
  return {
    element,
    interruption,
    label: label.trim(),
    key: element.getAttribute("aria-keyshortcuts"),
  };
}

/** Not under a dialog, nor panned off the board. */
function inSight(element: Element, { x, y, width, height }: DOMRect): boolean {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog && !dialog.contains(element)) return false;
  const frame = element.closest(".board")?.getBoundingClientRect();
  const [across, down] = [x + width / 2, y + height / 2];
  if (!frame) return true;
  return across > frame.left && across < frame.right && down > frame.top && down < frame.bottom;
}

function surround(ring: HTMLElement, element: Element | undefined): void {
  const box = element?.getBoundingClientRect();
  const shown = Boolean(element && box && inSight(element, box));
  ring.togglePopover(shown);
  if (!box || !shown) return;
  const { x, y, width, height } = box;
  const place = {
    left: x - MARGIN,
    top: y - MARGIN,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
  };
  for (const [side, pixels] of Object.entries(place)) ring.style.setProperty(side, `${pixels}px`);
  // Above a preview's button are the odds, which an arrow would hide.
  ring.toggleAttribute("data-below", y < ARROW * 2 || Boolean(element?.closest(".tip")));
}

/** Calls `track` in the frame after anything that may have moved an element, until told to stop. */
function whenStirred(track: () => void): () => void {
  let frame = 0;
  function stir() {
    frame ||= requestAnimationFrame(() => {
      track();
      // What it has just done to the ring is no reason to look again.
      changes.takeRecords();
      frame = 0;
    });
  }
  const changes = new MutationObserver(stir);
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  const stop = new AbortController();
  for (const type of STIRRINGS)
    addEventListener(type, stir, { capture: true, signal: stop.signal });
  return () => {
    changes.disconnect();
    stop.abort();
    cancelAnimationFrame(frame);
  };
}

export function useTarget(selectors: string[], ring: RefObject<HTMLElement | null>): Target | null {
  const [target, setTarget] = useState<Target | null>(null);
  useLayoutEffect(() => {
    let last: Target | null | undefined;
    function track() {
      const element = find([CONFIRM, TALE, ...selectors]);
      const now = element ? describe(element) : null;
      if (last === undefined || element !== last?.element || now?.label !== last?.label) {
        // Shown anew, it rises above a dialog that has just opened.
        ring.current?.togglePopover(false);
        if (!element?.closest(".board")) element?.scrollIntoView(NEAREST);
        setTarget(now);
        last = now;
      }
      if (ring.current) surround(ring.current, element);
    }
    track();
    return whenStirred(track);
  }, [selectors.join()]);
  return target;
}
