import { box } from "../../art/part";
import { Emblem } from "../../board/Emblem";
import { boxAround, middle } from "../../board/geometry";
import { Partition } from "../../board/Outposts";
import { DoorArt } from "./Artwork";
import { Sprite } from "./Sprite";
import { cellsOf } from "./shapes";
import { squaresOfTile } from "./tiles";
import type { Tool } from "./tools";

/** An icon, and the class that colours it. */
const EMBLEMS: Record<string, [icon: string, tone?: string] | undefined> = {
  corridor: ["map-corridor"],
  room: ["map-room"],
  join: ["map-join"],
  part: ["map-part"],
  entry: ["map-area", "map-alien"],
  airlock: ["map-area", "zone-deploy"],
  duct: ["map-duct", "zone-beacon"],
  deploy: ["forces", "zone-deploy"],
  goal: ["goal", "zone"],
  exit: ["walk", "zone-exit"],
  letter: ["map-letter"],
  "zone-a": ["map-zone-a", "map-zone-A"],
  "zone-b": ["map-zone-b", "map-zone-B"],
  lift: ["ride-lift", "zone"],
  "turbo-lift": ["run-turbo-lift", "zone"],
  dock: ["map-dock", "zone-deploy"],
  vacuum: ["map-vacuum", "zone-beacon"],
};

/** What a tool lays, one square large, about the origin. */
export function ToolArt({ tool: { id, tile } }: { tool: Tool }) {
  const [icon, tone] = EMBLEMS[id] ?? [];
  if (icon) {
    return (
      <g class={tone}>
        <Emblem name={icon} at={{ x: 0, y: 0 }} scale={3.4} />
      </g>
    );
  }
  if (tile) {
    const squares = squaresOfTile(tile);
    const { x, y } = middle(boxAround(squares));
    return (
      <path
        class="map-tile"
        d={cellsOf(squares, 8)}
        transform={`scale(0.21) translate(${-x} ${-y})`}
      />
    );
  }
  return (
    <g transform={id.startsWith("door") ? "scale(0.66)" : "scale(0.9)"}>
      {id.startsWith("door") && <DoorArt kind={id} />}
      {id === "partition" && (
        <g transform="translate(-50 -50)">
          <Partition square="0,0" standing />
        </g>
      )}
      {["pit", "breach", "rubble", "ladder"].includes(id) && (
        <path class="map-tile" d={box(-50, -50, 100, 100)} opacity="0.6" />
      )}
      <Sprite kind={id} />
    </g>
  );
}
