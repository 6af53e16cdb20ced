import { useContext } from "preact/hooks";
import type { Square, Terrain } from "../view";
import { Emblem } from "./Emblem";
import { arc, type Box, centre, depthOf, moveTo } from "./geometry";
import { FRAME, LayoutContext } from "./layout";

export const frameOf = ({ x, y, width, height }: Box, margin = 0): Box => ({
  x: x - FRAME - margin,
  y: y - FRAME - margin,
  width: width + 2 * (FRAME + margin),
  height: height + 2 * (FRAME + margin),
});

/** A titled frame around each level. */
export function LevelFrames({ label }: { label: (key: string) => string }) {
  return (
    <g>
      {useContext(LayoutContext).levels.map(({ number, box }) => {
        const frame = frameOf(box);
        const title = label(`level-${number}`);
        const width = title.length * 38;
        return (
          <g key={number} class="level" data-level={number}>
            <rect class="level-frame" {...frame} rx="24" />
            <g transform={moveTo({ x: frame.x + 60, y: frame.y })}>
              <rect class="level-title" y="-52" width={width + 150} height="104" rx="10" />
              <Emblem name="levels" at={{ x: 60, y: -2 }} scale={2.8} />
              <text x={116 + width / 2} y="28" textLength={width} lengthAdjust="spacingAndGlyphs">
                {title}
              </text>
            </g>
          </g>
        );
      })}
    </g>
  );
}

export interface Link {
  letter: string;
  colour: string;
  /** Where each end's tag stands, and every square that belongs to that end. */
  ends: { at: Square; squares: Square[]; down: boolean }[];
}

/** The ladders, pits and lifts that have two ends. `terrain` has the game's names for squares. */
export function linksOf(terrain: Pick<Terrain, "shafts" | "lifts"> | undefined): Link[] {
  const pairs = [
    ...(terrain?.shafts ?? []).map(({ top, bottom }) => (bottom ? [[top], [bottom]] : [])),
    ...(terrain?.lifts ?? []).map(({ stops }) => stops.map(({ cabin }) => cabin)),
  ].filter((ends) => ends.length === 2);
  return pairs.map((ends, i) => {
    const lowest = Math.max(...ends.flat().map(depthOf));
    return {
      letter: String.fromCharCode(65 + (i % 26)),
      colour: `var(--link-${(i % 6) + 1})`,
      ends: ends.map((squares) => {
        const at = squares[0] as Square;
        return { at, squares, down: depthOf(at) < lowest };
      }),
    };
  });
}

/** Both ends wear the same letter, and a line joins them while either is among `watched`. */
export function Links({ links, watched }: { links: Link[]; watched: (Square | undefined)[] }) {
  return (
    <g>
      {links.map(({ letter, colour, ends }) => {
        const [from, to] = ends.map(({ at }) => centre(at));
        const lit = ends.some(({ squares }) => squares.some((it) => watched.includes(it)));
        return (
          <g key={ends[0]?.at} class="link" data-link={letter} style={{ color: colour }}>
            {lit && from && to && <path class="link-line" d={arc(from, to)} />}
            {ends.map(({ at, down }) => (
              <g key={at} transform={moveTo(centre(at))}>
                {lit && <circle class="link-line" r="62" />}
                <g class="link-tag" transform="translate(-58 -62) scale(1.25)">
                  <path d={down ? "M-24-26h48v38L0 32-24 12z" : "M-24 22h48v-38L0-36-24-16z"} />
                  <text y="13">{letter}</text>
                </g>
              </g>
            ))}
          </g>
        );
      })}
    </g>
  );
}
