import "./art.css";

/** The emblem: a bulkhead clawed open, with a scanner contact behind it. */
export function Logo({ size = "1.5em" }: { size?: number | string }) {
  return (
    <svg class="logo" viewBox="0 0 64 64" width={size} height={size} aria-hidden="true">
      <path
        d="M20 3h24l17 17v24L44 61H20L3 44V20z"
        fill="var(--hull)"
        stroke="var(--accent)"
        stroke-width="4"
      />
      <path d="M12 18h11l6 17-3 3 5 4 1 13h-4zM52 18H41l-5 14 3 5-5 5 1 13h1z" fill="var(--text)" />
      <circle cx="32" cy="19" r="4.5" fill="var(--blip)" />
    </svg>
  );
}
