import { type Point, SIDE } from "./geometry";

const BLOCK = 4 * SIDE;

export const blockOf = ({ x, y }: Point) => `${Math.floor(x / BLOCK)},${Math.floor(y / BLOCK)}`;

/**
 * A path that spans the map, kept as one for each block of squares. A browser draws the screen tile
 * by tile, and each tile pays for the whole of every path whose box it touches.
 */
export class Mosaic {
  private readonly blocks = new Map<string, string>();

  add(near: Point, d: string): void {
    const block = blockOf(near);
    this.blocks.set(block, (this.blocks.get(block) ?? "") + d);
  }

  paths(name?: string) {
    return [...this.blocks].map(([block, d]) => <path key={block} class={name} d={d} />);
  }
}
