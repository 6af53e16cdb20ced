/** The inside of a hive ship: what stays as it is until the next section is revealed. */

import { disc, repeat } from "../art/part";
import { seeded } from "../art/seeded";
import type { HiveBoard } from "../crusade/view";
import type { Board, Square } from "../view";
import { blob, fleshOf, rimOf, vein } from "./flesh";
import {
  angleOf,
  beside,
  boundsOf,
  cell,
  centre,
  edges,
  FACINGS,
  type Floor,
  floorOf,
  inChamber,
  moveTo,
  NINE,
  passage,
  SIDE,
  STEP,
  shift,
  turned,
} from "./geometry";
import { Mosaic } from "./mosaic";

const TILE = 1100;

/** Cells packed in staggered rows. Those on an edge come again on the far side. */
function Tissue() {
  const [count, shades] = [8, ["", "", ""]];
  const pitch = TILE / count;
  for (let row = -1; row <= count; row++) {
    for (let column = -1; column <= count; column++) {
      const seed = `tissue ${(row + count) % count} ${(column + count) % count}`;
      const random = seeded(seed);
      const x = (column + (Math.abs(row) % 2) / 2 + random() * 0.3) * pitch;
      const at = { x, y: (row + random() * 0.3) * pitch };
      shades[Math.floor(random() * 3)] += blob(seed, at, pitch * (0.36 + random() * 0.18));
    }
  }
  return (
    <pattern id="tissue" width={TILE} height={TILE} patternUnits="userSpaceOnUse">
      {shades.map((d, i) => (
        <path key={d} d={d} fill="var(--tissue)" opacity={0.45 + i * 0.22} />
      ))}
    </pattern>
  );
}

/** Vessels that spread from the walls, through the tissue and over the floor. */
function vessels(floor: Floor, inward: boolean, share: number, stride: number): Mosaic[] {
  const paths = [new Mosaic(), new Mosaic(), new Mosaic()];
  for (const { square, side } of edges(floor)) {
    const seed = `vein ${inward} ${square}${side}`;
    if (seeded(seed)() > share) continue;
    const { x, y } = centre(square);
    const from = { x: x + STEP[side].x * 60, y: y + STEP[side].y * 60 };
    const angle = ((angleOf(side) + (inward ? 90 : -90)) * Math.PI) / 180;
    for (const [i, d] of vein(`${seed} way`, from, angle, stride).entries()) paths[i]?.add(from, d);
  }
  return paths;
}

/** A rib on each grid line, drawn from a north wall's left end outward. */
const RIB = [-14, 3, -17, -24, 7, -58, 4, -24, 14, 3];

function Walls({ floor, rim }: { floor: Floor; rim: Mosaic }) {
  const ribs = new Mosaic();
  for (const { square, side } of edges(floor)) {
    const left = turned(side, 3);
    const next = beside(square, left);
    if (floor.has(next) && floor.has(beside(next, side))) continue;
    const [out, along, { x, y }] = [STEP[side], STEP[left], centre(square)];
    // In a corner the rib leans half way round.
    const corner = !floor.has(next);
    const way = corner ? { x: (out.x + along.x) * 0.71, y: (out.y + along.y) * 0.71 } : out;
    const reach = corner ? 48 : 54;
    const at = (i: number) => {
      const [across = 0, up = 0] = RIB.slice(2 * i);
      const dx = (out.x + along.x) * reach - way.y * across - way.x * up;
      const dy = (out.y + along.y) * reach + way.x * across - way.y * up;
      return `${Math.round(x + dx)} ${Math.round(y + dy)}`;
    };
    ribs.add({ x, y }, `M${at(0)}Q${at(1)} ${at(2)}Q${at(3)} ${at(4)}z`);
  }
  return (
    <g stroke-linecap="round">
      {["fold", "sinew", "wall", "swell"].map((layer) => (
        <g key={layer} class={`flesh-${layer}`}>
          {rim.paths()}
        </g>
      ))}
      <g class="flesh-rib">{ribs.paths()}</g>
      <g class="flesh-rim">{rim.paths()}</g>
    </g>
  );
}

/** Glands that glow in the thick of the walls. */
function Glands({ floor, doors }: { floor: Floor; doors: Square[] }) {
  const walls = new Set([...floor].flatMap((it) => NINE.map(([x, y]) => shift(it, x, y))));
  const sites = [...walls].filter((square) => {
    const open = FACINGS.filter((way) => floor.has(beside(square, way))).length;
    const beyond = FACINGS.some((way) => doors.includes(beside(square, way)));
    return !floor.has(square) && !beyond && open < 2 && seeded(`gland ${square}`)() < 0.1;
  });
  const [sacs, cores] = [new Mosaic(), new Mosaic()];
  for (const square of sites) {
    const { x, y } = centre(square);
    const turn = seeded(square)() * 6;
    for (const [i, r] of [17, 12, 9].entries()) {
      const at = { x: x + Math.cos(turn + i * 2.2) * 17, y: y + Math.sin(turn + i * 2.2) * 17 };
      sacs.add({ x, y }, blob(square + i, at, r));
      cores.add({ x, y }, disc(Math.round(at.x - r / 5), Math.round(at.y - r / 5), r / 2.6));
    }
  }
  return (
    <>
      {sites.map((square) => (
        <circle key={square} transform={moveTo(centre(square))} r="105" fill="url(#glow-gland)" />
      ))}
      {sacs.paths("gland")}
      {cores.paths("gland-core")}
    </>
  );
}

const CELL_PARTS = ["passage", "chamber", "pale", "gleam", "ridge", "pore"] as const;

/** Each square is one plump cell, so that the grid is the creases between them. */
function Cells({ floor }: { floor: Floor }) {
  const parts = new Map(CELL_PARTS.map((part) => [part, new Mosaic()]));
  for (const square of floor) {
    const random = seeded(`cell ${square}`);
    const { x, y } = centre(square);
    const add = (part: (typeof CELL_PARTS)[number], d: string) => parts.get(part)?.add({ x, y }, d);
    const round = () => 16 + Math.round(random() * 18);
    const [a, b, c, d] = [round(), round(), round(), round()];
    const plate = `M${x - 46 + a} ${y - 46}H${x + 46 - b}q${b} 0 ${b} ${b}V${y + 46 - c}q0 ${c} ${-c} ${c}H${x - 46 + d}q${-d} 0 ${-d} ${-d}V${y - 46 + a}q0 ${-a} ${a} ${-a}z`;
    const chamber = inChamber(floor, square);
    add(chamber ? "chamber" : "passage", plate);
    if (random() < 0.35) add("pale", plate);
    add("gleam", `M${x - 38} ${y + 6}V${y - 14}q0-24 24-24h22`);
    if (chamber) {
      const near = () => Math.round((random() - 0.5) * 52);
      add(
        "pore",
        repeat(3, (i) => disc(x + near(), y + near(), 2.5 + i * 1.5)),
      );
    } else {
      const upright = passage(floor, square) === "north-south";
      add(
        "ridge",
        repeat(3, (i) =>
          upright
            ? `M${x - 36} ${y - 18 + i * 23}q36-18 72 0`
            : `M${x - 18 + i * 23} ${y - 36}q-18 36 0 72`,
        ),
      );
    }
  }
  return [...parts].map(([part, mosaic]) => <g key={part}>{mosaic.paths(`cell-${part}`)}</g>);
}

const TUSK =
  "M-78-34Q-40-40-22-13-36-20-50-15-36-9-27 0-36 9-50 15-36 20-22 13-40 40-78 34-92 0-78-34z";

/** A bony arch that pinches a passage running north to south. */
function Portal({ floor, square }: { floor: Floor; square: Square }) {
  return (
    <g transform={moveTo(centre(square), passage(floor, square) === "east-west" ? 90 : 0)}>
      <path class="portal-shadow" d="M-50-26Q0-8 50-26V26Q0 8-50 26z" />
      <path class="portal-spine" d="M-40 0H40" />
      {[1, -1].map((way) => (
        <g key={way} transform={`scale(${way} 1)`}>
          <path class="portal-bone" d={TUSK} />
          <path
            class="portal-groove"
            d="M-74-20Q-62 0-74 20M-61-24Q-51-28-42-25M-61 24Q-51 28-42 25"
          />
        </g>
      ))}
    </g>
  );
}

function Vessels({ paths, width, kind }: { paths: Mosaic[]; width: number; kind: string }) {
  return (
    <g class={kind}>
      {paths.map((mosaic, i) => (
        <g key={i} stroke-width={width * 0.58 ** i}>
          {mosaic.paths()}
        </g>
      ))}
    </g>
  );
}

/** The body around the revealed sections, drawn under the landings. */
export function Body({ board, hive }: { board: Board; hive: HiveBoard }) {
  const floor = floorOf(board);
  const masses = hive.tiles.map(({ corner, width, height }) => {
    const { x, y } = cell(corner);
    return { x: x * SIDE, y: y * SIDE, width: width * SIDE, height: height * SIDE };
  });
  return (
    <g>
      <Tissue />
      <rect {...boundsOf(board, 28 * SIDE)} fill="url(#tissue)" />
      {masses.map(({ x, y, width, height }) => (
        <ellipse
          key={`${x},${y}`}
          cx={x + width / 2}
          cy={y + height / 2}
          rx={width * 0.85}
          ry={height * 0.95}
          fill="url(#glow-muscle)"
        />
      ))}
      <Vessels kind="artery" paths={vessels(floor, false, 0.16, 190)} width={20} />
    </g>
  );
}

export function Hive({ board, hive }: { board: Board; hive: HiveBoard }) {
  const floor = floorOf(board);
  const [shape, rim] = [fleshOf(floor), rimOf(floor)];
  return (
    <g>
      <Walls floor={floor} rim={rim} />
      <Glands floor={floor} doors={board.doors} />
      <path class="flesh-floor" d={shape} />
      <clipPath id="deck-floor">
        <path d={shape} />
      </clipPath>
      <g clip-path="url(#deck-floor)">
        <Cells floor={floor} />
        <Vessels kind="capillary" paths={vessels(floor, true, 0.13, 56)} width={6} />
        {[44, 20].map((width) => (
          <g key={width} class="flesh-shade" stroke-width={width} stroke-linecap="round">
            {rim.paths()}
          </g>
        ))}
      </g>
      {hive.portals.map((square) => (
        <Portal key={square} floor={floor} square={square} />
      ))}
    </g>
  );
}
