/**
 * Figures are stacks of parts. A part is drawn from above, facing north, around the centre of a
 * square 100 wide. Held weapons are drawn for the right hand and mirrored for the left.
 */

/** Each is a class of figure.css. */
export type Material =
  | "coat"
  | "under"
  | "lit"
  | "trim"
  | "paint"
  | "iron"
  | "steel"
  | "silver"
  | "brass"
  | "bone"
  | "fuel"
  | "hazard"
  | "cloak"
  | "squad"
  | "fur"
  | "white"
  | "dark"
  | "blood"
  | "toxin"
  | "ice"
  | "psi"
  | "wood"
  | "ichor"
  | "frost"
  | "laser"
  | "shine"
  | "shade"
  | "lens"
  | "spark"
  | "energy"
  | "aura"
  | "seam"
  | "cable"
  | "hose"
  | "skin"
  | "flesh"
  | "gore"
  | "gunmetal"
  | "rust"
  | "warp"
  | "chalk"
  | "soot";

export type Shape = readonly [material: Material, path: string, transform?: string];
export type Part = readonly Shape[];

const transformed = (part: Part, outer: string): Part =>
  part.map(([material, path, inner]) => [material, path, inner ? `${outer} ${inner}` : outer]);

/** Scaled and turned clockwise about its origin, which then goes to `x`, `y`. */
export const moved = (part: Part, x: number, y: number, scale = 1, angle = 0): Part =>
  transformed(part, `translate(${x} ${y}) rotate(${angle}) scale(${scale})`);

/** The same shapes in other materials. */
export const recast = (part: Part, swaps: Partial<Record<Material, Material>>): Part =>
  part.map(([material, ...shape]) => [swaps[material] ?? material, ...shape]);

export const mirror = (part: Part): Part => transformed(part, "scale(-1 1)");
export const pair = (part: Part): Part => [...part, ...mirror(part)];

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}z`;

export const repeat = (count: number, draw: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => draw(i)).join("");

export const oval = (x: number, y: number, rx: number, ry: number) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** A rod with round ends, `r` thick at the first and `tip` at the second. */
export function rod(x1: number, y1: number, x2: number, y2: number, r: number, tip = r) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const side = (x: number, y: number, by: number) =>
    `${(x + ((y2 - y1) * by) / length).toFixed(1)} ${(y - ((x2 - x1) * by) / length).toFixed(1)}`;
  return `M${side(x1, y1, r)}L${side(x2, y2, tip)}A${tip} ${tip} 0 0 1 ${side(x2, y2, -tip)}L${side(x1, y1, -r)}A${r} ${r} 0 0 1 ${side(x1, y1, r)}z`;
}

/** `count` copies, turned evenly about the origin. */
export const around = (count: number, part: Part, from = 0): Part =>
  Array.from({ length: count }, (_, i) => moved(part, 0, 0, 1, from + (360 * i) / count)).flat();
