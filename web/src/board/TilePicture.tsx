import { useMemo } from "preact/hooks";
import { box, disc } from "../art/part";
import type { HiveBoard } from "../crusade/view";
import type { Square } from "../view";
import { fleshOf } from "./flesh";
import { centre, SIDE, shapeOf } from "./geometry";
import "./picture.css";

/** A drawing after some quarter turns clockwise. */
export function turnRows(rows: string[], turns: number): string[] {
  if (turns % 4 === 0) return rows;
  const column = (_: string, x: number) => rows.reduce((line, row) => row[x] + line, "");
  return turnRows([...(rows[0] ?? "")].map(column), (turns + 3) % 4);
}

interface Props {
  /** As in the catalogue: # wall, P portal, + door, anything else floor. */
  rows: string[];
  turns?: number;
  kit: HiveBoard["kit"];
}

/** One tile, a unit to the square, with the top left of the turned tile on the origin. */
export function TilePicture({ rows, turns = 0, kit }: Props) {
  return useMemo(() => {
    const turned = turnRows(rows, turns);
    const where = (signs: RegExp): Square[] =>
      turned.flatMap((row, y) => [...row].flatMap((it, x) => (signs.test(it) ? `${x},${y}` : [])));
    const floor = new Set(where(/[^# ]/));
    const living = kit === "sections";
    const spots = (signs: RegExp, r: number) =>
      where(signs)
        .map(centre)
        .map(({ x, y }) => (living ? disc(x, y, r) : box(x - r, y - r, 2 * r, 2 * r)))
        .join("");
    const [width, height] = [(turned[0]?.length ?? 0) * SIDE, turned.length * SIDE];
    // Neighbouring sections share their outer ring, so each shows half of it.
    const inset = living ? SIDE / 2 : 0;
    return (
      <g class={living ? "plot-tile plot-living" : "plot-tile"} transform={`scale(${1 / SIDE})`}>
        <path class="plot-tile-body" d={box(inset, inset, width - 2 * inset, height - 2 * inset)} />
        <path class="plot-floor" d={living ? fleshOf(floor) : shapeOf(floor)} />
        <path class="plot-portal" d={spots(/P/, 34)} />
        <path class="plot-door" d={spots(/\+/, 44)} />
      </g>
    );
  }, [rows.join(), turns, kit]);
}
