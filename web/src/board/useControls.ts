import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isTrooper } from "../play/pieces";
import type { Facing } from "../view";
import { attachCamera, type Camera, ZOOM_STEP } from "./camera";
import { nextStop, type Stop, stopsOf } from "./cursor";
import { type Box, centre, distance, middle, type Point } from "./geometry";
import { landingsOf, signOf } from "./landings";
import type { Layout } from "./layout";
import type { BoardProps, Spot } from "./types";

export const ARROWS: Record<string, Facing> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

const PICKABLE =
  "[data-turn], [data-edge], [data-piece], [data-entry], [data-landing], [data-square]";

/** Where the action is: what to follow, or else the Marines, or else where they will start. */
function focusOf({ follow, view, board, marks }: BoardProps, bounds: Box): Point {
  const square =
    follow ??
    view.pieces.find((piece) => isTrooper(piece) && piece.square)?.square ??
    marks.find(({ spot }) => spot.square)?.spot.square ??
    board.terrain?.airlocks[0]?.area ??
    board.zones.find((zone) => zone.roles.includes("deploy"))?.squares[0];
  const landing = landingsOf(board).find(({ seat }) => seat === (view.turn ?? "marines"));
  return square ? centre(square) : landing ? signOf(landing) : middle(bounds);
}

/** The camera, the pointer and the keyboard's cursor. The camera starts afresh with each `scene`. */
export function useControls(
  props: BoardProps,
  bounds: Box,
  places: Map<string, Point>,
  layout: Layout,
  { scene, smallest }: { scene: unknown; smallest: number },
) {
  const surface = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const pointerType = useRef("mouse");
  const [cursorKey, setCursorKey] = useState<string | null>(null);
  const stops = () => stopsOf(props.board, props.view.pieces, places, props.marks);
  const cursor = cursorKey === null ? undefined : stops().find(({ key }) => key === cursorKey);
  const latest = useRef({ props, cursor });
  latest.current = { props, cursor };

  const pointAt = (stop: Stop) =>
    latest.current.props.onPoint(stop.spot, camera.current?.rectOf(stop) ?? null);

  useLayoutEffect(() => {
    if (!surface.current) return;
    camera.current = attachCamera(surface.current, bounds, {
      focus: () => focusOf(latest.current.props, bounds),
      smallest,
      animated: () =>
        latest.current.props.speed > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches,
      onMove(resting) {
        const { cursor, props } = latest.current;
        if (!resting) props.onPoint(null, null);
        else if (cursor) pointAt(cursor);
      },
    });
    return camera.current.detach;
  }, [scene]);

  useLayoutEffect(() => camera.current?.extend(bounds), [bounds]);

  // A landing has no square to follow.
  useEffect(() => {
    const waits = props.view.pieces.some(({ id, entry }) => id === props.selected && entry);
    const place = props.board.hive && waits && places.get(props.selected ?? "");
    if (place) camera.current?.reveal(place);
  }, [props.selected]);

  useEffect(() => {
    if (props.follow) camera.current?.reveal(centre(props.follow));
  }, [props.follow]);

  useEffect(() => {
    if (!cursor) return;
    pointAt(cursor);
    camera.current?.reveal(cursor);
  }, [cursor?.key, cursor?.spot.piece]);

  function under(event: Event): { spot: Spot; at: Point } | undefined {
    const element = (event.target as Element).closest<SVGElement>(PICKABLE);
    if (!element) return undefined;
    const { turn, turnAt, edge, piece, at, entry, landing, square } = layout.laid({
      ...element.dataset,
    });
    if (turn && turnAt) return { spot: { facing: turn as Facing, at: turnAt }, at: centre(turnAt) };
    const all = stops();
    const find = (wanted?: string) => all.find(({ key }) => key === wanted);
    const stop = find(piece) ?? find(edge ?? at ?? entry ?? landing ?? square);
    return stop && { spot: stop.spot, at: stop };
  }

  function startCursor() {
    const focus = places.get(props.selected ?? "") ?? focusOf(props, bounds);
    const [nearest] = stops().sort((a, b) => distance(a, focus) - distance(b, focus));
    setCursorKey(nearest?.key ?? null);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROWS[event.key];
    if (way && event.shiftKey) {
      const handle = props.marks.find(({ spot }) => spot.facing === way);
      if (handle && !event.repeat) props.onPick(handle.spot, "keyboard");
    } else if (way) {
      if (cursor) setCursorKey(nextStop(stops(), cursor, way).key);
      else startCursor();
    } else if (cursor && (event.key === "Enter" || event.key === " ")) {
      if (!event.repeat) props.onPick(cursor.spot, "keyboard");
    } else if (event.key === "+" || event.key === "=") camera.current?.zoomBy(ZOOM_STEP);
    else if (event.key === "-") camera.current?.zoomBy(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const handlers = {
    onKeyDown,
    onFocus() {
      if (surface.current?.matches(":focus-visible")) startCursor();
    },
    onBlur() {
      if (cursor) props.onPoint(null, null);
      setCursorKey(null);
    },
    onPointerDown(event: PointerEvent) {
      // Not every browser tells a click what made it.
      pointerType.current = event.pointerType;
      setCursorKey(null);
    },
    onClick(event: MouseEvent) {
      const found = under(event);
      if (!found) return;
      // A finger never hovers, so this is the only word of where the spot is.
      if (pointerType.current === "touch") {
        props.onPoint(found.spot, camera.current?.rectOf(found.at) ?? null);
      }
      props.onPick(found.spot, pointerType.current);
    },
    onPointerOver(event: PointerEvent) {
      if (event.pointerType === "touch" || event.buttons) return;
      const found = under(event);
      props.onPoint(found?.spot ?? null, (found && camera.current?.rectOf(found.at)) ?? null);
    },
    onPointerLeave(event: PointerEvent) {
      if (event.pointerType !== "touch") props.onPoint(null, null);
    },
  };
  return { surface, camera, cursor, handlers };
}
