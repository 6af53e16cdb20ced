import { useLayoutEffect, useRef } from "preact/hooks";
import { attachCamera, type Camera } from "../../board/camera";
import { type Box, boxAround, middle, SIDE, spread } from "../../board/geometry";
import type { Bench } from "./bench";
import type { Plot } from "./plot";
import { movesCamera } from "./pointer";

/** Squares of bare ground beyond the map, over which the view may wander. */
const SPARE = 24;
const MARGIN = 1.2 * SIDE;
/** Pixels across a square, at the most, when the view is fitted: a small map has room to grow. */
const ROOMY = { mouse: 28, touch: 34 };

export const isCoarse = () => matchMedia("(pointer: coarse)").matches;

export function useCamera(bench: Bench, plot: Plot) {
  const surface = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const bounds = boxAround([...bench.chart.cells.keys()], SPARE * SIDE);
  const shown = useRef(plot);
  shown.current = plot;

  /** Shows all of a box, and more if it is small. */
  function frame(box: Box, animated?: boolean) {
    const { clientWidth = 0, clientHeight = 0 } = surface.current ?? {};
    const scale = ROOMY[isCoarse() ? "touch" : "mouse"] / SIDE;
    const width = Math.max(box.width, clientWidth / scale);
    const height = Math.max(box.height, clientHeight / scale);
    const { x, y } = middle(box);
    camera.current?.show({ x: x - width / 2, y: y - height / 2, width, height }, animated);
  }
  const showAll = (animated?: boolean) =>
    frame(
      boxAround([...bench.chart.cells.keys(), ...spread(shown.current.board)], MARGIN),
      animated,
    );
  function showLevel() {
    const squares = spread(shown.current.board);
    if (squares.length) frame(boxAround(squares, MARGIN));
    else showAll();
  }

  useLayoutEffect(() => {
    if (!surface.current) return;
    camera.current = attachCamera(surface.current, bounds, {
      focus: () => camera.current?.underMiddle() ?? middle(bounds),
      smallest: 0,
      animated: () => !matchMedia("(prefers-reduced-motion: reduce)").matches,
      onMove() {},
      moves: (event) => movesCamera(bench, event),
    });
    showAll(false);
    return camera.current.detach;
  }, [bench]);
  useLayoutEffect(() => camera.current?.extend(bounds), [bench.chart.cells]);

  return { surface, camera, bounds, showLevel };
}
