import { box, repeat } from "../art/part";
import type { Piece } from "../view";
import { blob, smooth } from "./flesh";
import { type Box, moveTo } from "./geometry";
import { type Landing, muster, NECK, signOf } from "./landings";
import { Outlined } from "./Marks";
import type { Mark } from "./types";

const bevelled = ({ x, y, width, height }: Box, cut = 44) =>
  `M${x + cut} ${y}h${width - 2 * cut}l${cut} ${cut}v${height - 2 * cut}l${-cut} ${cut}H${x + cut}l${-cut} ${-cut}V${y + cut}z`;

/** A sac that bulges all the way round its floor. */
function swollen({ x, y, width, height }: Box): string {
  const side = (from: number, length: number) => {
    const count = 2 * Math.round(length / 160);
    return Array.from({ length: count }, (_, i) => ({
      at: from + (i * length) / count,
      out: i % 2 ? 26 : -4,
    }));
  };
  return smooth([
    ...side(x, width).map(({ at, out }) => ({ x: at, y: y - out })),
    ...side(y, height).map(({ at, out }) => ({ x: x + width + out, y: at })),
    ...side(x + width, width).map(({ at, out }) => ({
      x: 2 * (x + width) - at,
      y: y + height + out,
    })),
    ...side(y + height, height).map(({ at, out }) => ({ x: x - out, y: 2 * (y + height) - at })),
  ]);
}

const living = ({ seat }: Landing) => seat === "aliens";
const shapeOf = (it: Landing) => (living(it) ? swollen(it.deck) : bevelled(it.deck));

/** The hold of a boarding craft, clamped on by its ramps. */
function Craft({ landing }: { landing: Landing }) {
  const { x, y, width, height } = landing.deck;
  const shape = shapeOf(landing);
  const ramps = landing.ramps.map((at) => box(at - 50, -6, 100, NECK + 12)).join("");
  const sides = landing.ramps.map((at) => `M${at - 50} 0v${NECK}M${at + 50} 0v${NECK}`).join("");
  const frames = Math.floor(width / 150);
  const along = (i: number) => Math.round((i - (frames - 1) / 2) * 150);
  return (
    <>
      {[-0.33, 0, 0.33].map((share) => (
        <g key={share} transform={moveTo({ x: share * width, y: y + height + 30 })}>
          <ellipse cy="50" rx="130" ry="110" fill="url(#glow-cold)" />
          <path class="wall-rib" d="M-62 0H62l14 44H-76z" />
          <path class="wall-lamp" d={box(-60, 44, 120, 9)} />
        </g>
      ))}
      <g class="walls">
        {["footing", "body", "groove", "top", "rim"].map((layer) => (
          <path key={layer} class={`wall-${layer}`} d={shape + sides} />
        ))}
      </g>
      <path
        class="wall-rib"
        d={repeat(frames, (i) => box(along(i) - 13, y + height + 4, 26, 38))}
      />
      <path class="craft-deck" d={shape} />
      <path class="craft-ribs" d={repeat(frames, (i) => `M${along(i)} ${y}v${height}`)} />
      <path fill="url(#hazard)" opacity="0.55" d={box(x + 50, y + 8, width - 100, 16)} />
      <path class="craft-ramp" d={ramps} />
    </>
  );
}

/** Where the brood waits. */
function Sac({ landing }: { landing: Landing }) {
  const { x, y, width, height } = landing.deck;
  const ramps = landing.ramps.map((at) => blob(`ramp ${at}`, { x: at, y: NECK - 16 }, 56)).join("");
  const shape = shapeOf(landing) + ramps;
  const eggs = repeat(Math.floor(width / 46), (i) =>
    blob(`egg ${i}`, { x: x + 30 + i * 46, y: y + height + 30 + (i % 3) * 17 }, 20 + (i % 4) * 4),
  );
  return (
    <g class="sac">
      <path class="flesh-fold" d={shapeOf(landing)} />
      <path class="flesh-wall" d={shapeOf(landing)} />
      <path class="sac-eggs" d={eggs} />
      <path class="flesh-rim" d={shape} />
      <path class="sac-floor" d={shape} />
      <ellipse cy={y + height / 2} rx={width / 2} ry={height / 2} fill="url(#glow-brood)" />
    </g>
  );
}

/** What never changes of a landing. */
export function LandingDeck({ landing }: { landing: Landing }) {
  return (
    <g transform={moveTo(landing.origin, landing.angle)}>
      {living(landing) ? <Sac landing={landing} /> : <Craft landing={landing} />}
      {landing.ramps.map((at) => (
        <path
          key={at}
          class={living(landing) ? "entry-arrow" : "entry-arrow airlock"}
          d={`M${at - 20} 38l20-16 20 16m-40 26l20-16 20 16`}
        />
      ))}
    </g>
  );
}

interface Props {
  landing: Landing;
  pieces: Piece[];
  mark: Mark | undefined;
  name: string;
}

/** A landing as a thing to click, with a bay for each squad and a count of those waiting. */
export function LandingSpot({ landing, pieces, mark, name }: Props) {
  const { places, bays } = muster(landing, pieces);
  return (
    <g class={living(landing) ? "landing" : "landing airlock"}>
      <g class="square" data-landing={landing.id} transform={moveTo(landing.origin, landing.angle)}>
        <path class="hit" d={shapeOf(landing)} />
        {bays.map((bay) => (
          <rect key={`${bay.x},${bay.y}`} class="landing-bay" {...bay} rx="16" />
        ))}
        {mark && (
          <g class="mark" data-mark={mark.tone}>
            <path class="mark-ground" d={shapeOf(landing)} />
          </g>
        )}
      </g>
      <g class="square entry" data-entry={landing.id} transform={moveTo(signOf(landing))}>
        <desc>{name}</desc>
        <circle class="landing-sign" r="42" />
        <circle class="hit" r="46" />
        {places.size ? (
          <text class="entry-number" y="17">
            {places.size}
          </text>
        ) : (
          <path
            class="entry-arrow"
            d="M-17-17 0-3l17-14M-17 3 0 17 17 3"
            transform={`rotate(${landing.angle})`}
          />
        )}
        {mark && (
          <g class="mark" data-mark={mark.tone}>
            <Outlined d="M-46 0a46 46 0 1 0 92 0a46 46 0 1 0-92 0" />
          </g>
        )}
      </g>
    </g>
  );
}
