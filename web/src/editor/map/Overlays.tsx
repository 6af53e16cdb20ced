/** What the editor draws over the map. Squares come with their levels, and only one is shown. */

import { memo } from "preact/compat";
import { repeat } from "../../art/part";
import {
  angleOf,
  arc,
  type Box,
  beside,
  boxAround,
  centre,
  depthOf,
  moveTo,
  passage,
  polyline,
  SIDE,
  shapeOf,
} from "../../board/geometry";
import type { Square } from "../../view";
import type { Finding } from "../api";
import { DoorArt } from "./Artwork";
import type { Bench } from "./bench";
import { type Chart, floorIn, resolve, sectionsOf } from "./chart";
import { ghostOf } from "./gestures";
import "./overlays.css";
import { bulkOf, dockSquares } from "./pieces";
import { flatten, type Plot } from "./plot";
import { Sprite } from "./Sprite";
import { cellsOf } from "./shapes";
import { openEnds } from "./tiles";

const outlineOf = (squares: Iterable<Square>, level: number) => shapeOf(flatten(squares, level));

interface LevelProps {
  chart: Chart;
  level: number;
}

/** How far the grid runs beyond where the view may wander. */
const HORIZON = 100 * SIDE;

export const Grid = memo((box: Box) => {
  const [x, y] = [box.x - HORIZON, box.y - HORIZON];
  const [width, height] = [box.width + 2 * HORIZON, box.height + 2 * HORIZON];
  const columns = repeat(width / SIDE, (i) => `M${x + i * SIDE} ${y}v${height}`);
  const rows = repeat(height / SIDE, (i) => `M${x} ${y + i * SIDE}h${width}`);
  return <path class="map-grid" d={columns + rows} />;
});

/** The levels just above and below, to line ladders up by. */
export const Neighbours = memo(({ chart, level }: LevelProps) => (
  <path
    class="map-neighbours"
    d={[level - 1, level + 1].map((it) => outlineOf(floorIn(chart, it), it)).join("")}
  />
));

export const SectionTints = memo(({ chart, level }: LevelProps) => (
  <g class="map-sections">
    {sectionsOf(chart, level).map((squares) => {
      const hue = Number.parseInt(chart.cells.get(squares[0] ?? "")?.label || "0", 36) * 137.5;
      return <path key={squares[0]} d={outlineOf(squares, level)} fill={`hsl(${hue} 85% 60%)`} />;
    })}
  </g>
));

/** Where the next tile may go. */
export const OpenEnds = memo(({ chart, level }: LevelProps) => (
  <g class="map-ends">
    {openEnds(chart, floorIn(chart, level)).map(({ square, facing }) => (
      <path
        key={square}
        d="M-22 22 0-2l22 24"
        transform={moveTo(centre(beside(square, facing)), angleOf(facing))}
      />
    ))}
  </g>
));

export const HeatMap = memo(({ heat, level }: { heat: Map<Square, number>; level: number }) => {
  const most = Math.max(1, ...heat.values());
  return (
    <g class="map-heat">
      {[...heat]
        .filter(([square, count]) => count && depthOf(square) === level)
        .map(([square, count]) => {
          // The root keeps a few very hot squares from washing out the rest.
          const share = Math.sqrt(count / most);
          const fill = `hsl(${55 * (1 - share)} 100% 52% / ${0.3 + 0.62 * share})`;
          const { x, y } = centre(square);
          return (
            <g key={square}>
              <path d={cellsOf([square], 3)} fill={fill} />
              {count < 1000 && (
                <text x={x} y={y + 20}>
                  {count}
                </text>
              )}
            </g>
          );
        })}
    </g>
  );
});

export const Route = memo(({ route, level }: { route: Square[]; level: number }) => {
  const legs: Square[][] = [[]];
  for (const square of route) {
    if (depthOf(square) === level) legs.at(-1)?.push(square);
    else legs.push([]);
  }
  const d = legs
    .filter((leg) => leg.length)
    .map((leg) => polyline(leg.map(centre)))
    .join("");
  return (
    <g class="map-route">
      <path d={d} />
      <path d={d} />
    </g>
  );
});

export const Problems = memo(({ findings, level }: { findings: Finding[]; level: number }) => (
  <g>
    {findings.toReversed().map(({ squares, mild }, i) => {
      const [first] = flatten(squares, level);
      return (
        first && (
          <g key={i} class="map-problem" data-mild={mild}>
            <path d={outlineOf(squares, level)} />
            <g transform={`${moveTo(centre(first))} translate(44 -44)`}>
              <circle r="32" />
              <text y="19">!</text>
            </g>
          </g>
        )
      );
    })}
  </g>
));

/** The selection or the chosen piece, with a line to each thing that a console works. */
export function Held({ bench }: { bench: Bench }) {
  const { chart, thing, state } = bench;
  const { level, selection } = state;
  const piece = thing && chart.pieces[thing.index];
  const squares = !thing?.square
    ? []
    : thing.kind === "dock"
      ? dockSquares(chart, thing.home)
      : [thing.square, ...bulkOf(chart, thing)];
  const wired = flatten(resolve(chart, [...(piece?.opens ?? []), ...(piece?.seals ?? [])]), level);
  const [from] = flatten(squares, level);
  return (
    <g class="map-held">
      <path data-selection d={outlineOf(selection?.squares ?? squares, level)} />
      <path
        class="map-wire"
        d={cellsOf(wired) + (from ? wired.map((it) => arc(centre(from), centre(it))).join("") : "")}
      />
    </g>
  );
}

/** What the gesture in hand would cover. */
export function Ghost({ bench, plot }: { bench: Bench; plot: Plot }) {
  const { tool, state } = bench;
  const ghost = ghostOf(bench);
  const lifted = state.touch && !state.anchor && !bench.previews;
  if (!ghost || !state.cursor || lifted) return null;
  const squares = flatten(ghost.squares, state.level);
  const [first] = squares;
  const { x, y, width, height } = boxAround(squares);
  const measured = state.anchor && squares.length > 1 && !ghost.carried;
  const sizes = [width / SIDE, height / SIDE].filter((it) => it > 1);
  const tone =
    ghost.objection || tool.id === "erase"
      ? "bad"
      : tool.id === "select" && !ghost.carried
        ? "plain"
        : "good";
  return (
    <g class="map-ghost" data-ghost={ghost.squares.join(" ")} data-tone={tone}>
      <path
        class="map-ghost-cells"
        d={squares.length > 400 ? shapeOf(squares) : cellsOf(squares, 4)}
      />
      <path class="map-ghost-rim" d={shapeOf(squares)} />
      {first && squares.length === 1 && !ghost.objection && (
        <g transform={moveTo(centre(first))} opacity="0.8">
          {tool.id.startsWith("door") ? (
            <DoorArt kind={tool.id} turned={passage(plot.floor, first) === "east-west"} />
          ) : (
            <Sprite kind={tool.id} />
          )}
        </g>
      )}
      {measured && (
        <text x={x + width / 2} y={y - 24}>
          {sizes.join(" × ")}
        </text>
      )}
      <path class="map-cursor" d={cellsOf([state.cursor], 40)} />
    </g>
  );
}
