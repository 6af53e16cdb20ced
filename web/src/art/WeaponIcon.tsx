import "./art.css";
import { type Hold, weaponOf } from "./models/armoury";
import { type Material, moved } from "./part";

/** The middle of a weapon held this way, and the scale at which it fills the icon. */
const FIT: Record<Hold, [x: number, y: number, scale: number]> = {
  pistol: [12, -3, 1.35],
  rifle: [16, -4, 1.15],
  heavy: [14, -4, 0.95],
  blade: [16, 1, 1.15],
  fist: [14, 0, 1.1],
  rack: [16, -3, 1.2],
  bomb: [16, -3, 1.15],
};

const GLOWS: Material[] = ["aura", "frost", "shine", "shade", "cable"];
const HOLES: Material[] = ["soot", "dark", "laser", "seam", "chalk"];

/** A weapon from the side, in the text's colour and twice as wide as `size`. Blank if unknown. */
export function WeaponIcon({
  weapon,
  size = "1.25em",
}: {
  weapon: string;
  size?: number | string;
}) {
  const { hold = "rifle", part = [] } = weaponOf(weapon) ?? {};
  const [x, y, scale] = FIT[hold];
  return (
    <svg class="weapon-icon" viewBox="-46 -23 92 46" height={size} aria-hidden="true">
      {moved(part, -x * scale, -y * scale, scale)
        .filter(([material]) => !GLOWS.includes(material))
        .map(([material, path, transform]) => (
          <path
            d={path}
            transform={transform}
            class={HOLES.includes(material) ? "hole" : undefined}
          />
        ))}
    </svg>
  );
}
