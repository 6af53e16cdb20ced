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
  | "hose";

export type Shape = readonly [material: Material, path: string, mirrored?: boolean];
export type Part = readonly Shape[];

export const mirror = (part: Part): Part => part.map(([m, path, flip]) => [m, path, !flip]);
export const pair = (part: Part): Part => [...part, ...mirror(part)];

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}z`;

export const repeat = (count: number, draw: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => draw(i)).join("");
