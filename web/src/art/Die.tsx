import "./art.css";

/** The lit cells of a three-by-three grid, for each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

interface Props {
  value: number;
  /** "marines", "aliens", "hit" or "miss"; bone without one. */
  tone?: string;
  landing?: boolean;
  size?: number | string;
}

export function Die({ value, tone, landing, size = "1.5em" }: Props) {
  return (
    <svg
      class={landing ? "die die-landing" : "die"}
      data-tone={tone}
      data-value={value}
      viewBox="0 0 32 32"
      width={size}
      height={size}
      role="img"
      aria-label={String(value)}
    >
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
    </svg>
  );
}
