import { useContext } from "preact/hooks";
import type { Piece } from "../view";
import { Smoke } from "./Battlefield";
import { Emblem } from "./Emblem";
import { angleOf, arc, centre, moveTo, onLine, type Point, shapeOf } from "./geometry";
import { LayoutContext } from "./layout";
import { Pose } from "./Pose";
import type { Preview } from "./types";

const tone = ({ danger }: Preview) => (danger ? "forecast forecast-danger" : "forecast");

/** What a Marine would see and the way he would go, drawn under the marks. */
export function GroundForecast({ preview, start }: { preview: Preview; start: Point | undefined }) {
  const { apart } = useContext(LayoutContext);
  const way = [
    ...(preview.path ?? []).map(centre),
    ...(preview.edge ? [onLine(preview.edge)] : []),
  ];
  const points = start && way.length ? [start, ...way] : way;
  let [line, jumps] = ["", ""];
  for (const [i, point] of points.entries()) {
    const last = points[i - 1];
    if (last && apart(last, point)) jumps += arc(last, point);
    line += `${last && !apart(last, point) ? "L" : "M"}${point.x} ${point.y}`;
  }
  return (
    <g class={tone(preview)}>
      <path class="forecast-sight" d={shapeOf(preview.sees ?? [])} />
      <path class="forecast-edge" d={line} />
      <path class="forecast-path" d={line} />
      {jumps && <path class="link-line" d={jumps} style={{ color: "var(--move)" }} />}
    </g>
  );
}

interface Props {
  preview: Preview;
  piece: Piece | undefined;
}

/** The figure as it would end, and the squares that would burn. */
export function Forecast({ preview, piece }: Props) {
  const { path = [], area = [], emblem = "flame", danger, edge, prone } = preview;
  const end = preview.square ?? path.at(-1) ?? piece?.square;
  const facing = preview.facing ?? piece?.facing;
  const changes = edge || prone || end !== piece?.square || facing !== piece?.facing;
  const aims = area.length > 0 && !path.length;
  return (
    <g class={tone(preview)} data-preview>
      {emblem === "smoke" && <Smoke squares={area} />}
      <path class="forecast-area" data-emblem={emblem} d={shapeOf(area)} />
      {emblem !== "smoke" &&
        area.map((square) => (
          <Emblem key={square} name={danger ? "warning" : emblem} at={centre(square)} scale={2} />
        ))}
      {piece && end && changes && !aims && (
        <g transform={moveTo(edge ? onLine(edge) : centre(end), facing ? angleOf(facing) : 0)}>
          <circle class="ghost-base" r="50" />
          {facing && <path class="ghost-nose" d="M-19-55 0-79l19 24z" />}
          <g opacity="0.7">
            <Pose piece={piece} prone={prone} />
          </g>
        </g>
      )}
    </g>
  );
}
