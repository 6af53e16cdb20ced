import { useContext } from "preact/hooks";
import "./art.css";
import { RulesContext } from "./context";

/** The lit cells of a three-by-three grid, for each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

interface Props {
  value: number;
  /** "marines", "aliens", "hit" or "miss"; bone without one. */
  tone?: string;
  /** 6 or 12; by default, those of the rule set in play. */
  sides?: number | undefined;
  landing?: boolean;
  size?: number | string;
}

function Cube({ value }: { value: number }) {
  return (
    <>
      <rect class="die-face" x="1" y="1" width="30" height="30" rx="6" />
      <path class="shade" d="M1 23q0 5 6 5h18q6 0 6-5v2q0 6-6 6H7q-6 0-6-6z" />
      {[...(PIPS[value - 1] ?? "")].map(Number).map((cell) => (
        <circle
          key={cell}
          cx={8.5 + (cell % 3) * 7.5}
          cy={7.5 + Math.floor(cell / 3) * 7.3}
          r="2.9"
        />
      ))}
    </>
  );
}

const RIM = "M16 0l9.4 3.1 5.8 8v9.8l-5.8 8L16 32l-9.4-3.1-5.8-8v-9.8l5.8-8z";
const TOP = "M16 3 3.6 12l4.8 14.5h15.2L28.4 12z";

function Dodecahedron({ value }: { value: number }) {
  return (
    <>
      <path class="die-face" d={RIM} />
      <path class="shade" fill-rule="evenodd" d={RIM + TOP} />
      <text style={{ font: "700 18px var(--font-display)" }} x="16" y="22.5" text-anchor="middle">
        {value}
      </text>
    </>
  );
}

export function Die({ value, tone, sides, landing, size = "1.5em" }: Props) {
  const usual = useContext(RulesContext) === "crusade" ? 12 : 6;
  const twelve = (sides ?? usual) === 12 || value > 6;
  return (
    <svg
      class={landing ? "die die-landing" : "die"}
      data-tone={tone}
      data-value={value}
      data-sides={twelve ? 12 : 6}
      viewBox="0 0 32 32"
      width={size}
      height={size}
      role="img"
      aria-label={String(value)}
    >
      {twelve ? <Dodecahedron value={value} /> : <Cube value={value} />}
    </svg>
  );
}
