import { useId } from "preact/hooks";
import { Shapes } from "../Figure";
import "./cards.css";
import { BACK, SCENES, type Scene } from "./scenes";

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
            stroke-dasharray={built ? undefined : "15 3"}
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
  const shadow = useId();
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
      <radialGradient id={shadow}>
        <stop stop-color={scene.light} stop-opacity="0.16" />
        <stop offset="0.45" stop-color="#0a0410" stop-opacity="0" />
        <stop offset="1" stop-color="#0a0410" stop-opacity="0.9" />
      </radialGradient>
      <circle r="130" fill={scene.light} />
      {card !== null && <Tunnel built={scene.built ?? false} />}
      <g class="figure">
        <Shapes part={scene.part} />
      </g>
      <circle r="125" fill={`url(#${shadow})`} />
    </svg>
  );
}
