import { useId } from "preact/hooks";
import { Shapes } from "../Figure";
import "./cards.css";
import { BACK, FOREGROUND, SCENES, type Scene, SPORES } from "./scenes";

const RIB = "M0-84Q40-96 68-58 96-14 78 44 66 76 0 70-66 76-78 44-96-14-68-58-40-96 0-84z";
const BULKHEAD = "M-54-80H54l26 26V54L60 72H-60L-80 54V-54z";
/** From the far end to the nearest, with how much of the light each one catches. */
const DEPTHS = [0.2, 0.29, 0.41, 0.57, 0.78, 1.05, 1.4];

function Tunnel({ built }: { built: boolean }) {
  const outline = built ? BULKHEAD : RIB;
  return (
    <>
      {DEPTHS.map((scale, i) => (
        <g key={scale} transform={`translate(${(6 - i) * 0.8} 0) scale(${scale})`}>
          <path class="card-wall" d={`M-500-500v999h999v-999z${outline}`} />
          <path
            class="card-rib"
            d={outline}
            stroke-dasharray={built ? undefined : "26 1.5"}
            opacity={0.7 - i * 0.09}
          />
        </g>
      ))}
    </>
  );
}

/**
 * An exploration card's picture, or its back for null. It has no words and no frame, and fills its
 * parent's box, cropped to any shape from 2:3 upright to 3:2 wide.
 */
export function CardArt({ card }: { card: string | null }) {
  const id = useId();
  // A card of the players' own making shows an empty tunnel.
  const scene: Scene =
    card === null
      ? { light: "#2a1230", part: BACK }
      : ((Object.hasOwn(SCENES, card) ? SCENES[card] : null) ?? { light: "#b090e0", part: [] });
  return (
    <svg
      class="card-art"
      viewBox="-84 -84 168 168"
      preserveAspectRatio="xMidYMid slice"
      style={{ "--light": scene.light }}
      aria-hidden="true"
    >
      <radialGradient id={`${id}-shadow`}>
        <stop stop-color={scene.light} stop-opacity="0.28" />
        <stop offset="0.3" stop-color="#0a0410" stop-opacity="0.05" />
        <stop offset="1" stop-color="#0a0410" stop-opacity="0.9" />
      </radialGradient>
      {/* Wrinkles the flat shapes and lights the wrinkles, so that they pass for flesh. */}
      <filter
        id={`${id}-flesh`}
        filterUnits="userSpaceOnUse"
        x="-90"
        y="-90"
        width="180"
        height="180"
      >
        <feTurbulence type="fractalNoise" baseFrequency="0.09" numOctaves="3" result="noise" />
        <feDiffuseLighting surfaceScale="2.2" diffuseConstant="1.05" result="relief">
          <feDistantLight azimuth="250" elevation="48" />
        </feDiffuseLighting>
        <feDisplacementMap in="SourceGraphic" in2="noise" scale={scene.built ? 0 : 2.5} />
        <feBlend in2="relief" mode="multiply" />
      </filter>
      <g filter={`url(#${id}-flesh)`}>
        <circle r="130" fill={scene.light} />
        {card !== null && <Tunnel built={scene.built ?? false} />}
        <g class="figure">
          <Shapes part={scene.part} />
        </g>
      </g>
      {card !== null && !scene.built && <Shapes part={[...SPORES, ...FOREGROUND]} />}
      <circle r="119" fill={`url(#${id}-shadow)`} />
    </svg>
  );
}
