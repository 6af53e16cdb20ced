import "./art.css";
import { Figure } from "./Figure";

interface Props {
  unit: string;
  size?: number | string;
  squad?: number | null;
  value?: number | null;
}

/** A figure alone, for rosters. */
export function Portrait({ size = 40, ...figure }: Props) {
  return (
    <svg class="portrait" viewBox="-62 -67 124 124" width={size} height={size} aria-hidden="true">
      <Figure {...figure} />
    </svg>
  );
}
