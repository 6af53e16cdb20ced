import { Figure } from "../art/Figure";
import type { Piece } from "../view";
import { angleOf, centre, moveTo, type Point, polyline, shapeOf } from "./geometry";
import type { Preview } from "./types";
import { Emblem } from "./Zones";

/** What a Marine would see, drawn under the marks. */
export function SightForecast({ preview }: { preview: Preview | null }) {
  return preview?.sees ? <path class="forecast-sight" d={shapeOf(preview.sees)} /> : null;
}

interface Props {
  preview: Preview;
  piece: Piece | undefined;
  /** Where the piece stands now. */
  start: Point | undefined;
}

/** The path, the figure at its end, and the squares that would burn. */
export function Forecast({ preview, piece, start }: Props) {
  const { path = [], area = [], danger } = preview;
  const end = preview.square ?? path.at(-1) ?? piece?.square;
  const facing = preview.facing ?? piece?.facing;
  const changes = end !== piece?.square || facing !== piece?.facing;
  const aims = area.length > 0 && !path.length;
  const line = polyline([...(start ? [start] : []), ...path.map(centre)]);
  return (
    <g class={danger ? "forecast forecast-danger" : "forecast"} data-preview>
      {area.length > 0 && <path class="forecast-area" d={shapeOf(area)} />}
      {area.map((square) => (
        <Emblem key={square} name={danger ? "warning" : "flame"} at={centre(square)} scale={2} />
      ))}
      {path.length > 0 && (
        <>
          <path class="forecast-edge" d={line} />
          <path class="forecast-path" d={line} />
        </>
      )}
      {piece && end && changes && !aims && (
        <g transform={moveTo(centre(end), facing ? angleOf(facing) : 0)}>
          <circle class="ghost-base" r="48" />
          {facing && <path class="ghost-nose" d="M-17-56 0-76l17 20z" />}
          <g opacity="0.8">
            <Figure unit={piece.unit} squad={piece.squad} value={piece.value} />
          </g>
        </g>
      )}
    </g>
  );
}
