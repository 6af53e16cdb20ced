import "./art.css";
import { Figure, type FigureProps } from "./Figure";

interface Props extends FigureProps {
  size?: number | string;
}

/** A figure alone, for rosters. */
export function Portrait({ size = 40, ...figure }: Props) {
  return (
    <svg class="portrait" viewBox="-62 -67 124 124" width={size} height={size} aria-hidden="true">
      <Figure {...figure} />
    </svg>
  );
}
