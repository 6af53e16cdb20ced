import { memo } from "preact/compat";
import { layBerths } from "../../board/berths";
import { Deck } from "../../board/Deck";
import { Door } from "../../board/Door";
import { areasOf, centre, moveTo, passage, shapeOf } from "../../board/geometry";
import { Links } from "../../board/Levels";
import { Partition } from "../../board/Outposts";
import { areasToPaint } from "../../board/Scenery";
import { AreaSign } from "../../board/Squares";
import { Cabin, Dock } from "../../board/Transport";
import { Zones } from "../../board/Zones";
import { useWords } from "../../locale";
import type { Plot } from "./plot";
import { Sprites } from "./Sprite";

export function DoorArt({ kind, turned = false }: { kind: string; turned?: boolean }) {
  const state = kind === "door-open" ? "open" : "closed";
  return (
    <Door square="" state={state} stuck={kind === "door-stuck"} turned={turned}>
      {null}
    </Door>
  );
}

/** One level, as a game would show it before anyone deploys. */
export const Artwork = memo(({ plot }: { plot: Plot }) => {
  const words = useWords();
  const { board, floor } = plot;
  const { docks, lifts } = board.terrain;
  const nameOf = (id: string) => {
    const name = board.zones.find((zone) => zone.id === id)?.name ?? {};
    return words.authored(name) || Object.values(name).join("");
  };
  return (
    <g>
      <Deck
        board={board}
        berths={layBerths(board)}
        painted={board.skirmish && areasToPaint(board)}
      />
      <path class="vacuum" d={shapeOf(plot.vacuum)} />
      {docks.map((dock) => (
        <Dock key={dock.squares[0]} dock={dock} empty />
      ))}
      {lifts.flatMap(({ turbo, stops }) =>
        stops.map((stop) => (
          <Cabin key={stop.cabin[0]} {...stop} turbo={turbo} away={false} wrecked={false} />
        )),
      )}
      {board.zones
        .filter(({ roles }) => !roles.length)
        .map(({ id, squares }) => (
          <g key={id} class={board.skirmish ? `map-zone-${id}` : "zone-plain"}>
            <path class="zone-ground" d={shapeOf(squares)} />
          </g>
        ))}
      <Zones board={board} floor={floor} view={{ phase: "setup" }} label={nameOf} />
      {plot.doors.map(({ kind, square }) => (
        <g key={square} transform={moveTo(centre(square))}>
          <DoorArt kind={kind} turned={passage(floor, square) === "east-west"} />
        </g>
      ))}
      {board.skirmish?.partitions.map((square) => (
        <Partition key={square} square={square} standing />
      ))}
      {areasOf(board).map(({ id, area, facing }) => (
        <g key={id} class={id.replace(/-\d+/, "")} transform={moveTo(centre(area))}>
          <AreaSign id={id} facing={facing} />
        </g>
      ))}
      <Sprites plot={plot} />
      <Links links={plot.links} watched={[]} />
    </g>
  );
});
