import { useMemo, useState } from "preact/hooks";
import { useWords } from "../../locale";
import type { Tile } from "../api";
import type { Bench } from "./bench";
import { nameOf } from "./names";
import { ToolArt } from "./ToolArt";
import { tilesUsed } from "./tiles";
import type { Shelf, Tool } from "./tools";

const MOST_LISTED = 4;

interface Props {
  bench: Bench;
  shelves: Shelf[];
  tiles: Tile[];
}

/** Every tool. With no room for all the shelves, tabs show one at a time. */
export function Palette({ bench, shelves, tiles }: Props) {
  const words = useWords();
  const { chart, state } = bench;
  const used = useMemo(() => tilesUsed(chart, tiles), [chart.cells, tiles]);
  const [opened, open] = useState(shelves[0]?.id);
  const [pointed, point] = useState<Tool>();
  const carried = chart.pieces.flatMap(({ kind, squad }, index) =>
    squad ? { kind, squad, index } : [],
  );

  const listed = (shelf: string) => shelves.length <= MOST_LISTED && shelf !== "tiles";

  function button(tool: Tool) {
    const left = tool.tile && tool.tile.count - (used.get(tool.tile.pile) ?? 0);
    const name = nameOf(words, tool.id);
    const label =
      left === undefined
        ? name
        : `${name} · ${words.say(left < 0 ? "map-over" : "map-left", { count: Math.abs(left) })}`;
    return (
      <button
        key={tool.id}
        type="button"
        data-tool={tool.id}
        data-spent={left !== undefined && left <= 0}
        title={label}
        aria-label={label}
        aria-keyshortcuts={tool.key}
        aria-pressed={tool === state.tool}
        onClick={() => bench.take(tool)}
        onPointerEnter={() => point(tool.tile || shelves.length > MOST_LISTED ? tool : undefined)}
        onPointerLeave={() => point(undefined)}
      >
        <svg class="map-art" viewBox="-56 -56 112 112" aria-hidden="true">
          <ToolArt tool={tool} />
        </svg>
        <span>{name}</span>
        {tool.key && <kbd data-text={tool.key} />}
        {left !== undefined && (
          <small data-over={left < 0} data-text={left < 0 ? `−${-left}` : `×${left}`} />
        )}
      </button>
    );
  }

  return (
    <div class="map-palette">
      <div class="map-tabs">
        {shelves.map(({ id }) => (
          <button
            key={id}
            type="button"
            data-shelf={id}
            aria-pressed={id === opened}
            onClick={() => open(id)}
          >
            {words.say(`map-shelf-${id}`)}
          </button>
        ))}
      </div>
      {shelves.map(({ id, tools }) => (
        <section key={id} class="map-shelf" data-open={id === opened} data-listed={listed(id)}>
          <h2 class="eyebrow" data-named={Boolean(pointed && tools.includes(pointed))}>
            {pointed && tools.includes(pointed)
              ? nameOf(words, pointed.id)
              : words.say(`map-shelf-${id}`)}
          </h2>
          {tools.map(button)}
          {id === "objects" &&
            carried.map(({ kind, squad, index }) => (
              <button
                key={index}
                type="button"
                class="map-carried"
                onClick={() => bench.choose({ index })}
              >
                {words.say("map-carried", { name: nameOf(words, kind), number: squad })}
              </button>
            ))}
        </section>
      ))}
    </div>
  );
}
