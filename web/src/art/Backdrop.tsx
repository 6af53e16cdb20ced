import { useMemo } from "preact/hooks";
import "./art.css";
import { disc } from "./part";
import { seeded } from "./seeded";
import { boulder, wreck } from "./wreck";

/** Where a ship's stern is, its heading in degrees, its length and its beam. */
type Berth = readonly [x: number, y: number, angle: number, length: number, beam: number];

const FAR: Berth[] = [
  [1080, 430, -58, 400, 44],
  [1150, 470, -4, 520, 50],
  [1100, 500, 112, 330, 40],
  [1050, 440, -128, 300, 36],
];
const BEHIND: Berth[] = [
  [1120, 470, -31, 470, 66],
  [1130, 520, 38, 420, 58],
];
const FLAGSHIP: Berth = [1430, 530, -9, 900, 92];
const STRAGGLER: Berth = [1200, 540, 31, 470, 50];

function Ship({ berth, far, westward }: { berth: Berth; far?: boolean; westward?: boolean }) {
  const [x, y, angle, length, beam] = berth;
  const { body, plates, windows } = wreck(berth.join(), length, beam);
  const place = `translate(${x} ${y}) ${westward ? "scale(-1 1)" : ""} rotate(${angle})`;
  if (far) return <path d={body} transform={place} fill="var(--raised)" opacity="0.85" />;
  return (
    <>
      <path
        d={body}
        transform={`translate(-1.2 -2.6) ${place}`}
        fill="var(--accent)"
        opacity="0.85"
      />
      <g transform={place}>
        <path d={body} fill="url(#sky-iron)" />
        <path d={plates} fill="var(--steel)" opacity="0.24" />
        <path d={windows} fill="var(--lamp)" opacity="0.85" />
      </g>
    </>
  );
}

function Rock({ x, y, r }: { x: number; y: number; r: number }) {
  const seed = `${x},${y}`;
  const shape = boulder(seed, x, y, r);
  return (
    <>
      <path d={shape} transform="translate(-1.5 -2.2)" fill="var(--accent)" opacity="0.7" />
      <path d={shape} fill="url(#sky-iron)" />
      <path
        d={boulder(`${seed} a`, x - r * 0.15, y + r * 0.15, r * 0.6)}
        fill="var(--void)"
        opacity="0.45"
      />
      <path
        d={boulder(`${seed} b`, x + r * 0.3, y - r * 0.3, r * 0.3)}
        fill="var(--steel)"
        opacity="0.12"
      />
    </>
  );
}

function Haze({ id, colour }: { id: string; colour: string }) {
  return (
    <radialGradient id={id}>
      {[1, 0.55, 0.24, 0.07, 0].map((opacity, i) => (
        <stop key={opacity} offset={i / 4} stop-color={`var(${colour})`} stop-opacity={opacity} />
      ))}
    </radialGradient>
  );
}

function Torpedo({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(-33) scale(${size})`}>
      <path d="M-18-3-420 0-18 3z" fill="url(#sky-trail)" />
      <circle cx="-22" r="26" fill="url(#sky-cold)" />
      <path d="M-20-9l9 4h24l11 5-11 5h-24l-9 4z" fill="var(--steel)" stroke="var(--ink)" />
      <path d="M4-5h9l11 5-11 5H4z" fill="var(--marines)" />
    </g>
  );
}

function Scene() {
  const random = seeded("sky");
  const stars = (count: number, r: number) =>
    Array.from({ length: count }, () =>
      disc(Math.round(random() * 4800 - 3000), Math.round(random() * 900), r),
    ).join("");
  const debris = Array.from({ length: 46 }, () => {
    const along = random();
    return {
      x: Math.round(560 + along * 1060),
      y: Math.round(830 - along * 260 + (random() - 0.5) * 230),
      r: 2 + random() ** 4 * 20,
    };
  });
  return (
    <>
      <defs>
        <Haze id="sky-warm" colour="--fire" />
        <Haze id="sky-sun" colour="--fire-core" />
        <Haze id="sky-cold" colour="--move" />
        <Haze id="sky-brood" colour="--ichor" />
        <linearGradient id="sky-iron" x2="0" y2="1">
          <stop stop-color="var(--raised)" />
          <stop offset="0.85" stop-color="var(--void)" />
        </linearGradient>
        <linearGradient id="sky-trail">
          <stop stop-color="var(--move)" stop-opacity="0" />
          <stop offset="1" stop-color="var(--move)" />
        </linearGradient>
      </defs>
      <ellipse
        cx="500"
        cy="700"
        rx="1300"
        ry="480"
        fill="url(#sky-cold)"
        opacity="0.2"
        transform="rotate(-18 760 700)"
      />
      <ellipse cx="100" cy="200" rx="1100" ry="420" fill="url(#sky-brood)" opacity="0.24" />
      <g fill="var(--text)">
        <path d={stars(700, 1)} opacity="0.45" />
        <path d={stars(200, 1.6)} opacity="0.65" />
        <path d={stars(36, 2.4)} />
      </g>
      <circle cx="1000" cy="350" r="820" fill="url(#sky-warm)" opacity="0.62" />
      <circle cx="850" cy="320" r="330" fill="url(#sky-sun)" />
      <circle cx="850" cy="320" r="58" fill="var(--fire-core)" />
      {FAR.map((berth) => (
        <Ship key={berth.join()} berth={berth} far />
      ))}
      {BEHIND.map((berth) => (
        <Ship key={berth.join()} berth={berth} />
      ))}
      <Rock x={1150} y={530} r={170} />
      <Ship berth={STRAGGLER} westward />
      <Ship berth={FLAGSHIP} westward />
      <Rock x={1380} y={560} r={125} />
      <Rock x={1230} y={620} r={92} />
      <path
        d={"M1010 452l31 3 9-7 12 13 27-3 6 12 33 9 22 20-34-5-8 9-19-6-13 7-7-17-22-5-4-13z"}
        fill="var(--void)"
        stroke="var(--ichor)"
        stroke-opacity="0.6"
      />
      <circle cx="1085" cy="478" r="70" fill="url(#sky-brood)" opacity="0.75" />
      {debris.map((rock) => (
        <Rock key={`${rock.x},${rock.y}`} {...rock} />
      ))}
      <Torpedo x={690} y={590} size={1.1} />
      <Torpedo x={850} y={545} size={0.6} />
    </>
  );
}

/** A hulk adrift before a dying sun. It fills its nearest positioned ancestor; its left is quiet. */
export function Backdrop() {
  return useMemo(
    () => (
      <svg
        class="backdrop-art"
        viewBox="480 170 1240 740"
        preserveAspectRatio="xMaxYMid meet"
        aria-hidden="true"
      >
        <Scene />
      </svg>
    ),
    [],
  );
}
