import { MarkerArt } from "./MarkerArt";

/**
 * An exploration card's picture, or its back for null. It has no words and no frame, and fills its
 * parent's box, cropped to any shape from 2:3 upright to 3:2 wide.
 */
export function CardArt({ card }: { card: string | null }) {
  return (
    <svg viewBox="-60 -60 120 120" width="100%" height="100%" aria-hidden="true">
      <MarkerArt card={card ?? "back"} />
    </svg>
  );
}
