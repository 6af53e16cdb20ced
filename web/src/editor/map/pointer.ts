/** From a mouse, a pen or fingers to the bench. Whatever does not draw moves the camera. */

import type { Camera } from "../../board/camera";
import { distance, type Point, squareAt } from "../../board/geometry";
import type { Bench } from "./bench";
import { begin, confirmPreview, finish, ghostOf } from "./gestures";
import { onLevel } from "./shapes";

/** Pixels that a press may stray and still be a click. */
const SLOP = { mouse: 6, touch: 12 };

export function movesCamera(bench: Bench, event: MouseEvent | TouchEvent): boolean {
  if (event.type === "wheel" || !bench.tool.drags) return true;
  return "touches" in event ? event.touches.length > 1 : event.button > 0;
}

export function pointerHandlers(bench: Bench, camera: () => Camera | null) {
  let press: { at: Point; strayed: boolean } | null = null;
  const placeOf = (event: PointerEvent) => ({ x: event.clientX, y: event.clientY });
  const under = (event: PointerEvent) => {
    const point = camera()?.pointAt(placeOf(event));
    return point ? onLevel(squareAt(point), bench.state.level) : null;
  };
  function abandon() {
    press = null;
    bench.set({ anchor: null });
    if (bench.state.touch && !bench.previews) bench.point(null);
  }
  return {
    onPointerDown(event: PointerEvent) {
      const touch = event.pointerType === "touch";
      // A second finger begins a pinch, and another button a pan.
      if (!event.isPrimary || event.button > 0) return abandon();
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press = { at: placeOf(event), strayed: false };
      bench.set({ touch, note: undefined });
      if (touch && !bench.tool.drags) return;
      bench.point(under(event), event.altKey);
      if (bench.tool.drags) begin(bench);
    },
    onPointerMove(event: PointerEvent) {
      const touch = event.pointerType === "touch";
      if (press && distance(press.at, placeOf(event)) > SLOP[touch ? "touch" : "mouse"])
        press.strayed = true;
      if (!touch && bench.state.touch) bench.set({ touch });
      const follows = press ? press.strayed && bench.tool.drags : !touch;
      if (follows) bench.point(under(event), event.altKey);
    },
    onPointerUp(event: PointerEvent) {
      const { touch, anchor } = bench.state;
      const counts = press && (bench.tool.drags ? anchor : !press.strayed);
      press = null;
      if (!counts) return;
      const square = under(event);
      if (bench.previews) {
        if (square && ghostOf(bench)?.squares.includes(square)) confirmPreview(bench);
        else bench.point(square);
        return;
      }
      if (touch && !anchor) bench.point(square);
      finish(bench, event.shiftKey);
    },
    onPointerCancel: abandon,
    onPointerLeave(event: PointerEvent) {
      // A finger leaves as it lifts, but the square that it chose may have something to say.
      if (event.pointerType !== "touch") bench.point(null);
    },
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}
