import { box, disc } from "../art/part";
import { ragged, seeded } from "../art/seeded";
import type { Board, Entry, Square } from "../view";
import type { Berths } from "./berths";
import {
  angleOf,
  annexesOf,
  areasOf,
  beside,
  centre,
  edges,
  FACINGS,
  type Floor,
  floorOf,
  inRoom,
  moveTo,
  passage,
  seams,
  shapeOf,
} from "./geometry";
import { Airlock, Duct } from "./Transport";

const pick = <T,>(options: readonly T[], roll: number) =>
  options[Math.floor(roll * options.length)] as T;

/** Squares that are painted alike. Without `room`, their shape decides. */
export interface Area {
  squares: Square[];
  room?: boolean;
}

function plateOf(floor: Floor, square: Square, style: number, room?: boolean): string {
  if (room) return seeded(`plate ${square}`)() < 0.08 ? "hatch" : pick(["slab", "quarters"], style);
  if (room === false && inRoom(floor, square)) return "tread";
  const ways = FACINGS.filter((way) => floor.has(beside(square, way)));
  if (inRoom(floor, square)) {
    const inner = ways.filter((way) => inRoom(floor, beside(square, way))).length === 4;
    return inner ? "hatch" : pick(["slab", "quarters"], style);
  }
  if (ways.length > 2) return "junction";
  if (seeded(`plate ${square}`)() < 0.1) return "mesh";
  const bend = ways.length === 2 && new Set(ways.map((way) => angleOf(way) % 180)).size === 2;
  return bend ? "mesh" : pick(["grate", "tread", "grate", "channel"], style);
}

function Section({ floor, squares, room: given }: Area & { floor: Floor }) {
  const random = seeded(squares.join());
  const room = given ?? squares.some((square) => inRoom(floor, square));
  const paint = pick(
    room ? ["room-1", "room-2", "room-3"] : ["deck", "deck", "deck-warm"],
    random(),
  );
  const style = random();
  return (
    <>
      <path d={shapeOf(squares)} fill={`var(--${paint})`} />
      {squares.map((square) => (
        <use
          key={square}
          href={`#plate-${plateOf(floor, square, style, given)}`}
          transform={moveTo(centre(square), passage(floor, square) === "east-west" ? 90 : 0)}
        />
      ))}
    </>
  );
}

/** Bevels, grime, rust and claw marks, gathered into a few paths. */
function Wear({ floor }: { floor: Floor }) {
  const paths = { bevel: "", gap: "", faded: "", oil: "", scratch: "" };
  const stains = [];
  for (const square of floor) {
    const random = seeded(`wear ${square}`);
    const { x, y } = centre(square);
    const near = () => Math.round((random() - 0.5) * 56);
    paths.gap += box(x - 50, y - 50, 100, 100);
    paths.bevel += `M${x - 44} ${y + 45}v-89h89`;
    if (random() < 0.35) paths.faded += box(x - 50, y - 50, 100, 100);
    if (random() < 0.12) paths.oil += ragged(square, x + near(), y + near(), 20, 0.5, 10);
    if (random() < 0.14) {
      paths.scratch += `M${x + near() - 12} ${y + near() - 12}l10 24m-2-27l10 24m-2-27l9 21`;
    }
    if (random() < 0.3) {
      stains.push(<circle cx={x + near()} cy={y + near()} r={35 + random() * 45} />);
    }
  }
  return (
    <>
      {Object.entries(paths).map(([name, d]) => (
        <path key={name} class={`wear-${name}`} d={d} />
      ))}
      <g fill="url(#glow-rust)">{stains}</g>
    </>
  );
}

/** Wide strokes along the floor's edge. The floor then covers their inner half. */
function Walls({ floor, shape }: { floor: Floor; shape: string }) {
  const pillars = [...floor]
    .map((square) => beside(square, "east"))
    .filter((it) => !floor.has(it) && FACINGS.every((way) => floor.has(beside(it, way))));
  return (
    <g class="walls">
      <path class="wall-footing" d={shape} />
      <path class="wall-body" d={shape} />
      <path class="wall-groove" d={shape} />
      <path class="wall-top" d={shape} />
      {edges(floor).map(({ square, side }) => {
        const roll = seeded(square + side)();
        return (
          <g key={square + side} transform={moveTo(centre(square), angleOf(side))}>
            {roll < 0.5 && <path class="wall-rib" d="M-13-52v-33l5-7H8l5 7v33z" />}
            {roll > 0.8 && (
              <path class="wall-duct" d="M-34-72v-13l4-4h60l4 4v13zM-14-88v16M0-88v16M14-88v16" />
            )}
          </g>
        );
      })}
      {pillars.map((square) => (
        <g key={square} transform={moveTo(centre(square))}>
          <path class="wall-pillar" d={box(-50, -50, 100, 100)} />
          <path
            class="wall-rib"
            d="M-16-32h32l16 16v32L16 32h-32l-16-16v-32zM-8-16H8l8 8V8L8 16H-8l-8-8V-8z"
          />
        </g>
      ))}
      <path class="wall-rim" d={shape} />
    </g>
  );
}

/** Lamps along the corridors, and consoles in the rooms. */
function Fittings({ floor, board }: { floor: Floor; board: Board }) {
  const mouths = new Set([
    ...areasOf(board).map(({ area }) => area),
    ...annexesOf(board),
    ...(board.hive?.mouths ?? []),
  ]);
  const walls = edges(floor).filter(({ square, side }) => !mouths.has(beside(square, side)));
  const some = (name: string, share: number) =>
    walls.filter(({ square, side }) => seeded(name + square + side)() < share);
  const lit = some("lamp", 0.09).filter(({ square }) => !inRoom(floor, square));
  // Where some consoles work, none is mere decoration.
  const share = board.terrain?.consoles.length || board.skirmish ? 0 : 0.3;
  const consoles = some("console", share).filter(({ square }) => inRoom(floor, square));
  return (
    <>
      {consoles.map(({ square, side }) => (
        <g key={square + side} transform={moveTo(centre(square), angleOf(side))}>
          <circle cy="-52" r="62" fill="url(#glow-cold)" />
          <path class="wall-rib" d="M-38-86h76v36l-8 8h-60l-8-8z" />
          <path class="wall-screen" d={box(-29, -78, 36, 25)} />
          <path class="wall-trace" d="M-26-64h7l4-9 6 15 4-7h9M15-75h15M15-66h15M15-57h8" />
        </g>
      ))}
      {lit.map(({ square, side }) => (
        <g key={square + side} transform={moveTo(centre(square), angleOf(side))}>
          <circle cy="-48" r="75" fill="url(#glow-cold)" />
          <path class="wall-lamp" d={box(-16, -60, 32, 9)} />
        </g>
      ))}
    </>
  );
}

/** A hole torn in the hull, wide enough for the first pieces that wait there. */
function breachShape(entry: Entry, berths: Berths): string {
  const near = berths.get(entry.id)?.slice(0, 3) ?? [];
  const mouth = centre(entry.area);
  return [
    ragged(entry.id, mouth.x, mouth.y, 78, 0.25, 18),
    ...near.map(({ x, y }, i) =>
      ragged(entry.id + i, (3 * x + mouth.x) / 4, (3 * y + mouth.y) / 4, 68, 0.3, 16),
    ),
  ].join("");
}

/** Something has spread from the breach, over the floor and the walls. */
const GROWTH =
  "M-84-62q-8 40 8 62t2 44q14-24 4-48t6-34q18 16 14 40t12 40q-8-20-2-42t-4-32q18 2 22 26 4-26-8-38 14 0 24 12-2-22-22-26z";
const TORN_LIP = "M-50-58l9 22 8-13 10 15 11-16 13 19 10-18 13 14 8-13 9 14 9-24z";

interface Props {
  board: Board;
  berths: Berths;
  /** The areas of one colour, where sections mean nothing in play. */
  painted: Area[] | undefined;
}

/** Everything on the map that never changes. */
export function Deck({ board, berths, painted }: Props) {
  const floor = floorOf(board);
  const shape = shapeOf(floor);
  const breaches = board.entries.map((entry) => breachShape(entry, berths)).join("");
  return (
    <g>
      <Walls floor={floor} shape={shape} />
      <path class="breach-rim" d={breaches} />
      <path class="breach-edge" d={breaches} />
      <path class="breach" d={breaches} />
      {board.entries.map(({ id, area }) => (
        <circle
          key={id}
          transform={moveTo(centre(area))}
          r="95"
          opacity="0.6"
          fill="url(#glow-brood)"
        />
      ))}
      {board.terrain?.airlocks.map((airlock) => (
        <Airlock key={airlock.id} airlock={airlock} berths={berths} />
      ))}
      {(painted ?? board.sections.map((squares) => ({ squares }))).map((area) => (
        <Section key={area.squares[0]} floor={floor} {...area} />
      ))}
      <clipPath id="deck-floor">
        <path d={shape} />
      </clipPath>
      <g clip-path="url(#deck-floor)">
        <Wear floor={floor} />
        <path class="wall-shade" d={shape} stroke-width="30" />
        <path class="wall-shade" d={shape} stroke-width="14" />
      </g>
      {seams(painted ? [] : board.sections).map(({ square, side }) => (
        <g key={square + side} transform={moveTo(centre(square), angleOf(side))}>
          <path class="seam" d={box(-50, -56, 100, 12)} />
          <path class="seam-bolts" d={[-33, -11, 11, 33].map((x) => disc(x, -50, 2.4)).join("")} />
        </g>
      ))}
      {board.entries.map(({ id, square, facing }) => (
        <g key={id} transform={moveTo(centre(square), angleOf(facing) + 180)}>
          <path class="breach-growth" d={GROWTH} />
          <path class="breach-growth" d={GROWTH} transform="scale(-1 1) translate(0 -9)" />
          <path class="breach-lip" d={TORN_LIP} />
        </g>
      ))}
      <Fittings floor={floor} board={board} />
      {board.terrain?.ducts.map((squares) => (
        <Duct key={squares[1]} squares={squares} />
      ))}
    </g>
  );
}
