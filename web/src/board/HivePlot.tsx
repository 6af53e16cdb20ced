import { disc, repeat } from "../art/part";
import { seeded } from "../art/seeded";
import { between, blob, vein } from "./flesh";
import { bearing, moveTo, type Point } from "./geometry";

const CHAMBERS = 34;
/** Chambers to a whorl, and how much the shell widens in one. */
const WHORL = 15;
const GROWTH = 2.7;
const MOUTH = 620;

/** A point of the shell's wall, counted in chambers back from its mouth, which opens eastward. */
function shell(back: number, reach = 1): Point {
  const angle = Math.PI * 0.42 + (back / WHORL) * 2 * Math.PI;
  const r = MOUTH * reach * GROWTH ** (-back / WHORL);
  return { x: r * Math.cos(angle), y: r * Math.sin(angle) };
}

const at = ({ x, y }: Point) => `${Math.round(x)} ${Math.round(y)}`;
const INNER = 1 / GROWTH;

const chamber = (i: number) =>
  `M${at(shell(i))}Q${at(shell(i + 0.5, 1.07))} ${at(shell(i + 1))}Q${at(shell(i + 1.7, 0.72))} ${at(shell(i + 1, INNER))}L${at(shell(i, INNER))}Q${at(shell(i + 0.7, 0.72))} ${at(shell(i))}z`;

const spine = (i: number) =>
  `M${at(shell(i - 0.18))}Q${at(shell(i - 0.1, 1.1))} ${at(shell(i + 0.35, 1.2))}Q${at(shell(i + 0.15, 1.08))} ${at(shell(i + 0.22))}z`;

/** It tapers from the mouth to a point. */
function tentacle(i: number): string {
  const random = seeded(`tentacle ${i}`);
  const root = between(shell(0.5, INNER + 0.05), shell(0.5, 0.93), i / 8);
  const [length, drift] = [520 + random() * 230, (i - 5.5) * 26 + random() * 40];
  const wave = (i % 2 ? 1 : -1) * (70 + random() * 70);
  const along = (share: number, aside: number) =>
    at({ x: root.x + length * share, y: root.y + drift * share + aside });
  return `M${along(0, -34)}C${along(0.45, wave - 34)} ${along(0.65, -wave - 14)} ${along(1, 0)}C${along(0.65, 14 - wave)} ${along(0.45, wave + 34)} ${along(0, 34)}z`;
}

/** Each line of attack runs from a boarding craft to an organ deep in the ship. */
const LINES = [
  { from: { x: -790, y: 330 }, bend: { x: -520, y: 400 }, to: shell(2.7, 0.6) },
  { from: { x: -720, y: -250 }, bend: { x: -420, y: -270 }, to: shell(6.2, 0.64) },
  { from: { x: 640, y: -290 }, bend: { x: 480, y: -20 }, to: shell(12.4, 0.66) },
];

/** A hive ship cut open, for a campaign: its battles have no map until they are fought. */
export function HivePlot() {
  const random = seeded("stars");
  const stars = repeat(70, () =>
    disc(Math.round(random() * 1700 - 880), Math.round(random() * 1150 - 450), 1 + random() * 3.5),
  );
  const veins = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((i) => {
    const { x, y } = shell(i - 0.3, INNER);
    return vein(`plot ${i}`, { x, y }, Math.atan2(y, x), Math.hypot(x, y) * 0.66);
  });
  return (
    <svg class="plot" viewBox="-890 -460 1720 1180" aria-hidden="true">
      <path class="ship-stars" d={stars} />
      {[0, 8, 2, 6, 4, 1, 7, 3, 5].map((i) => (
        <path key={i} class="ship-tentacle" data-near={i % 2 ? true : undefined} d={tentacle(i)} />
      ))}
      <path class="ship-spines" d={repeat(WHORL, (i) => spine(i + 0.3))} />
      {Array.from({ length: CHAMBERS }, (_, i) => (
        <path
          key={i}
          class="ship-chamber"
          d={chamber(i)}
          stroke-width={15 - i / 3}
          style={{ "--depth": `${Math.round((i / CHAMBERS) * 90 + (i % 2) * 10)}%` }}
        />
      ))}
      {[8, 5, 3].map((width, i) => (
        <path
          key={width}
          class="ship-vein"
          stroke-width={width}
          d={veins.map((it) => it[i]).join("")}
        />
      ))}
      <path class="ship-heart" d={blob("heart", { x: 0, y: 6 }, 34)} />
      {LINES.map(({ from, bend, to }) => (
        <g key={at(from)}>
          <path class="ship-wake" d={`M${at(from)}Q${at(bend)} ${at(to)}`} />
          <path class="ship-line" d={`M${at(from)}Q${at(bend)} ${at(to)}`} />
          <path class="ship-goal" d="M0-46 46 0 0 46-46 0z" transform={moveTo(to)} />
          <path
            class="plot-airlock"
            d="M0-62 46 46 0 20-46 46z"
            transform={moveTo(from, bearing(from, bend))}
          />
        </g>
      ))}
    </svg>
  );
}
