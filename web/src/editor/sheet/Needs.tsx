/** What to take out of the box. */

import type { ComponentChildren } from "preact";
import { useWords } from "../../locale";
import type { Figures, Tile } from "../api";

const SPAN = 5;

export function Needs({ figures, tiles }: { figures: Figures; tiles: Tile[] }) {
  const words = useWords();
  const used = figures.tiles ?? {};
  const row = (name: string, count = 0, picture?: ComponentChildren, short = 0) =>
    count > 0 && (
      <tr>
        <td>{picture}</td>
        <th scope="row">
          {name}
          {short > 0 && <small>{words.say("sheet-beyond-box", { count: short })}</small>}
        </th>
        <td>{count}</td>
      </tr>
    );
  const tileRow = (tile: Tile) => {
    const pile = tiles.filter(({ id, pile }) => pile === tile.pile && used[id]);
    const wanted = pile.reduce((sum, { id }) => sum + (used[id] ?? 0), 0);
    const short = pile.at(-1) === tile ? wanted - tile.count : 0;
    return row(
      words.say("sheet-tile", { tile: tile.id }),
      used[tile.id],
      <Shape {...tile} />,
      short,
    );
  };
  return (
    <section class="sheet-needs">
      <h2>{words.say("sheet-tiles")}</h2>
      <table>
        <tbody>
          {tiles.map(tileRow)}
          {row(words.say("sheet-tile", { tile: "other" }), used.other)}
          {figures.rooms?.map(({ size: [width, height], count }) =>
            row(words.say("sheet-room", { width, height }), count),
          )}
          {row(words.say("sheet-corridor"), figures.corridor)}
          {row(words.say("sheet-doors"), figures.doors)}
          {row(words.say("sheet-partitions"), figures.partitions)}
        </tbody>
      </table>
    </section>
  );
}

function Shape({ squares }: Tile) {
  const height = Math.max(...squares.map(([, y]) => y)) + 1;
  return (
    <svg viewBox={`-.1 -.1 ${SPAN + 0.2} ${height + 0.2}`} aria-hidden="true">
      <path d={squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("")} />
    </svg>
  );
}
