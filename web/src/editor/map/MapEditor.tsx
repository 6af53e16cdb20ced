import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useStore } from "../../app/store";
import { Defs } from "../../board/Defs";
import { boxAround, centre, depthOf, shift } from "../../board/geometry";
import { ZoomButtons } from "../../board/ZoomButtons";
import { useWords } from "../../locale";
import type { Square } from "../../view";
import type { Finding, Tile } from "../api";
import { type Change, type Heat, type MissionDocument, plansOf } from "../document";
import { Artwork } from "./Artwork";
import { Bench } from "./bench";
import { isFloor } from "./chart";
import { onKey } from "./keys";
import { thingsOf } from "./pieces";
import { tautened } from "./shapes";
import { shelvesOf } from "./shelves";
import "./map.css";
import {
  Ghost,
  Grid,
  HeatMap,
  Held,
  Neighbours,
  OpenEnds,
  Problems,
  Route,
  SectionTints,
} from "./Overlays";
import { Palette } from "./Palette";
import "./plan.css";
import { flatten, plotOf } from "./plot";
import { pointerHandlers } from "./pointer";
import { ZoneLetters } from "./Sprite";
import { Strip } from "./Strip";
import { Toolbar } from "./Toolbar";
import { HAND_TOOLS, PAN, SELECT } from "./tools";
import { isCoarse, useCamera } from "./useCamera";

export interface MapEditorProps {
  document: MissionDocument;
  onChange: Change;
  tiles: Tile[];
  findings: Finding[];
  focus: { squares: Square[] } | null;
  heat: Heat | null;
  route: Square[] | null;
}

export function MapEditor({ document, onChange, tiles, focus, ...props }: MapEditorProps) {
  const words = useWords();
  const shelves = useMemo(() => shelvesOf(document.rules, tiles), [document.rules, tiles]);
  const tools = [...HAND_TOOLS, ...shelves.flatMap((shelf) => shelf.tools)];
  const [bench] = useState(() => {
    const blank = !plansOf(document).join("").trim();
    const first = blank && tools.find(({ id }) => id === "straight-5" || id === "room");
    const bench = new Bench(document, first || (isCoarse() ? PAN : SELECT), onChange);
    bench.set({ touch: isCoarse() });
    return bench;
  });
  bench.onChange = onChange;
  bench.follow(document);
  const { level } = useStore(bench);
  const { chart, tool } = bench;
  const plot = useMemo(() => plotOf(chart, level), [chart.cells, level]);
  const { surface, camera, bounds, showLevel } = useCamera(bench, plot);
  const handlers = useMemo(() => pointerHandlers(bench, () => camera.current), [bench]);

  // Each is put on the canvas as it arrives, and so stays put if the drawing's corner then moves.
  const laid = (square: Square) => shift(square, chart.origin.x, chart.origin.y);
  const findings = useMemo(
    () => props.findings.map((it) => ({ ...it, squares: it.squares.map(laid) })),
    [props.findings],
  );
  const route = useMemo(() => {
    const taken = new Set(thingsOf(chart).map(({ square }) => square));
    return tautened(props.route?.map(laid) ?? [], (it) => isFloor(chart, it) && !taken.has(it));
  }, [props.route]);
  const heat = useMemo(
    () => new Map(Object.entries(props.heat ?? {}).map(([it, count]) => [laid(it), count])),
    [props.heat],
  );
  const sought = useMemo(
    () => ({ squares: focus?.squares.map(laid) ?? [], key: Math.random() }),
    [focus],
  );

  useEffect(() => {
    const [first] = sought.squares;
    if (!first) return;
    bench.goTo(depthOf(first));
    camera.current?.reveal(centre(first));
  }, [sought]);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!camera.current || !surface.current) return;
      onKey({ bench, tools, showLevel, camera: camera.current, surface: surface.current }, event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [bench, shelves]);

  const troubled = findings.flatMap(({ squares, mild }) => (mild ? [] : squares.map(depthOf)));
  return (
    <div class="map-editor" data-origin={`${chart.origin.x},${chart.origin.y}`}>
      <Toolbar bench={bench} troubled={troubled} routed={route.length > 0} />
      <Palette bench={bench} shelves={shelves} tiles={tiles} />
      <div class="board map-canvas" data-held={tool.id}>
        <div
          ref={surface}
          class="board-surface"
          role="application"
          aria-label={words.say("map-surface")}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys
          tabIndex={0}
          {...handlers}
        >
          {/* Two sheets, so that the pointer never repaints the deck. */}
          <svg class="board-sheet" aria-hidden="true">
            <g>
              <Defs />
              <Grid {...bounds} />
              <Neighbours chart={chart} level={level} />
              <Artwork plot={plot} />
            </g>
          </svg>
          <svg class="board-sheet" aria-hidden="true">
            <g>
              {(tool.id === "join" || tool.id === "part") && (
                <SectionTints chart={chart} level={level} />
              )}
              {tool.tile && <OpenEnds chart={chart} level={level} />}
              {heat.size ? (
                <HeatMap heat={heat} level={level} />
              ) : (
                bench.state.routeShown && <Route route={route} level={level} />
              )}
              <ZoneLetters plot={plot} />
              <Problems findings={findings} level={level} />
              <Held bench={bench} />
              <Ghost bench={bench} plot={plot} />
              {flatten(sought.squares, level).length > 0 && (
                <rect
                  key={sought.key}
                  class="map-sought"
                  rx="40"
                  {...boxAround(flatten(sought.squares, level), 40)}
                />
              )}
            </g>
          </svg>
        </div>
        {!plot.floor.size && (
          <p class="map-blank">{words.say("map-blank", { rules: document.rules })}</p>
        )}
        <ZoomButtons camera={camera} label={(name) => words.say(`map-${name}`)} onFit={showLevel} />
      </div>
      <Strip bench={bench} findings={findings} heat={heat} />
    </div>
  );
}
