import "./meter.css";

/** A bar that repeats a figure written beside it. */
export function Meter({ value, total }: { value: number; total: number }) {
  const share = Math.min(1, Math.max(0, value / (total || 1)));
  return <span class="meter" aria-hidden="true" style={{ "--share": share }} />;
}
