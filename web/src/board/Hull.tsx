import { box, disc } from "../art/part";
import { seeded } from "../art/seeded";
import type { Board, Square } from "../view";
import {
  annexesOf,
  areasOf,
  type Box,
  boundsOf,
  boxAround,
  centre,
  floorOf,
  moveTo,
  SIDE,
  shapeOf,
  shift,
} from "./geometry";

const REACH = 7 * SIDE;
const TILE = 1200;

/** A repeating sheet of armour, cut at random into plates of three shades. */
function plating(): { shades: string[]; rivets: string } {
  const random = seeded("plating");
  const shades = ["", "", ""];
  let rivets = "";
  const cut = (x: number, y: number, w: number, h: number) => {
    if (w * h > 30_000 + random() * 90_000) {
      const at = Math.round((Math.max(w, h) * (0.3 + random() * 0.4)) / 25) * 25;
      if (w > h) {
        cut(x, y, at, h);
        cut(x + at, y, w - at, h);
      } else {
        cut(x, y, w, at);
        cut(x, y + at, w, h - at);
      }
      return;
    }
    shades[Math.floor(random() * 3)] += box(x + 3, y + 3, w - 6, h - 6);
    for (let along = 20; along < w - 12; along += 40) rivets += box(x + along, y + 14, 5, 5);
    if (random() < 0.25) for (let i = 0; i < 4; i++) rivets += box(x + 24, y + 44 + i * 14, 56, 6);
  };
  cut(0, 0, TILE, TILE);
  return { shades, rivets };
}

/** Pipes and trusses that run the length of the ship, under the decks. */
function runs({ x, y, width, height }: Box, random: () => number) {
  const paths = { pipes: "", mains: "", beams: "", braces: "" };
  for (const upright of [false, true]) {
    const at = (along: number, across: number) =>
      upright ? `${across} ${along}` : `${along} ${across}`;
    const [start, length, first, span] = upright ? [y, height, x, width] : [x, width, y, height];
    const [from, to] = [start - 3 * REACH, start + length + 3 * REACH];
    let kind = Number(upright);
    for (let line = first; line < first + span; line += 350 + Math.round(random() * 7) * 50) {
      const bend = start + Math.round((random() * length) / 50) * 50;
      const jog = (offset: number) =>
        `M${at(from, line + offset)}L${at(bend - offset * 0.4, line + offset)}l${at(150, 150)}L${at(to, line + offset + 150)}`;
      kind = (kind + 1) % 3;
      if (kind === 0) paths.mains += jog(0);
      else if (kind === 1) paths.pipes += jog(0) + jog(24) + jog(48);
      else {
        paths.beams += `M${at(from, line)}L${at(to, line)}M${at(from, line + 70)}L${at(to, line + 70)}`;
        paths.braces += `M${at(from, line)}${`l${at(70, 70)}l${at(70, -70)}`.repeat((to - from) / 140)}`;
      }
    }
  }
  return paths;
}

/** Squares with a clear ring around them, near enough to the map to be seen. */
function machineSites(board: Board, random: () => number): Square[] {
  const around = (square: Square, reach: number) =>
    Array.from({ length: (2 * reach + 1) ** 2 }, (_, i) =>
      shift(square, (i % (2 * reach + 1)) - reach, Math.floor(i / (2 * reach + 1)) - reach),
    );
  const floor = board.sections.flat();
  const taken = new Set([
    ...[...floor, ...annexesOf(board)].flatMap((square) => around(square, 1)),
    ...areasOf(board).flatMap(({ area }) => around(area, 2)),
  ]);
  const sites: Square[] = [];
  for (const square of new Set(floor.flatMap((square) => around(square, 2)))) {
    if (taken.has(square) || random() > 0.13) continue;
    sites.push(square);
    for (const near of around(square, 2)) taken.add(near);
  }
  return sites;
}

const MACHINES = [
  <>
    <path class="hull-casing" d="M-60-84H60l24 24V60L60 84H-60l-24-24V-60z" />
    <circle class="hull-pit" r="68" />
    <circle class="hull-blades" r="40" pathLength="18" />
    <circle class="hull-casing" r="19" />
  </>,
  <>
    <rect class="hull-casing" x="-82" y="-85" width="76" height="170" rx="36" />
    <rect class="hull-casing" x="6" y="-85" width="76" height="170" rx="36" />
    <path class="hull-gleam" d="M-60-58V58M28-58V58" />
    <path class="hull-casing" d={box(-90, -46, 180, 14) + box(-90, 32, 180, 14)} />
  </>,
  <>
    <path class="hull-casing" d={box(-85, -58, 170, 116)} />
    <path
      class="hull-pit"
      d={[0, 1, 2, 3, 4].map((i) => box(-70 + i * 20, -42, 11, 84)).join("")}
    />
    <path class="hull-pit" d={box(38, -42, 34, 44)} />
    <circle cx="55" cy="26" r="46" fill="url(#glow-alarm)" opacity="0.5" />
    <circle cx="55" cy="26" r="4" fill="var(--danger)" opacity="0.6" />
  </>,
  <>
    <circle class="hull-casing" r="80" />
    <circle class="hull-pit" r="52" />
    <circle r="95" fill="url(#glow-cold)" />
    <path class="hull-casing" d={box(-88, -9, 176, 18) + box(-9, -88, 18, 176) + disc(0, 0, 24)} />
  </>,
];

/** The body of the ship, in the dark around the map. */
export function Hull({ board }: { board: Board }) {
  // A map that grows keeps the hull that it began with.
  const anchor = board.hive && (board.hive.landings[0]?.exits.slice(0, 1) ?? []);
  const bounds = anchor ? boxAround(anchor, 6 * REACH) : boundsOf(board, REACH);
  const floor = floorOf(board);
  const random = seeded((anchor ?? board.sections).join());
  const { shades, rivets } = plating();
  const { pipes, mains, beams, braces } = runs(bounds, random);
  const decks = shapeOf(floor);
  return (
    <g class="hull">
      <pattern id="plating" width={TILE} height={TILE} patternUnits="userSpaceOnUse">
        {shades.map((d, i) => (
          <path key={d} d={d} fill="var(--panel)" opacity={0.5 + i * 0.2} />
        ))}
        <path d={rivets} fill="var(--void)" />
      </pattern>
      <rect {...boundsOf(board, 4 * REACH)} fill="url(#plating)" />
      <path class="hull-braces" d={braces} />
      <path class="hull-beams" d={beams} />
      <Pipe d={pipes} width={14} />
      <Pipe d={mains} width={44} />
      {(anchor ? [] : machineSites(board, random)).map((square) => (
        <g key={square} transform={moveTo(centre(square), Math.floor(random() * 4) * 90)}>
          {MACHINES[Math.floor(random() * MACHINES.length)]}
        </g>
      ))}
      <path class="hull-shadow" d={decks} stroke-width="190" />
      <path class="hull-shadow" d={decks} stroke-width="130" />
    </g>
  );
}

function Pipe({ d, width }: { d: string; width: number }) {
  return (
    <>
      <path d={d} stroke="var(--void)" stroke-width={width + 14} />
      <path d={d} stroke="var(--panel)" stroke-width={width} />
      <path d={d} stroke="var(--raised)" stroke-width={width * 0.4} />
      <path d={d} stroke="var(--raised)" stroke-width={width + 10} stroke-dasharray="14 246" />
    </>
  );
}
