import { iconPath } from "../art/Icon";
import { moveTo, type Point } from "./geometry";

/** An icon painted on the board. */
export function Emblem({ name, at, scale }: { name: string; at: Point; scale: number }) {
  const transform = `${moveTo(at)} scale(${scale}) translate(-12 -12)`;
  return <path class="emblem" d={iconPath(name)} transform={transform} />;
}
