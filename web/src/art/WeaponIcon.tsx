import { Icon } from "./Icon";

/** A weapon or a piece of wargear from the side, in the text's colour: twice as wide as `size`. */
export function WeaponIcon({ size = "1.25em" }: { weapon: string; size?: number | string }) {
  return <Icon name="shoot" size={size} />;
}
