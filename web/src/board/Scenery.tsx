import type { Board } from "../view";
import type { Berths } from "./berths";
import { type Area, Deck } from "./Deck";
import { Defs } from "./Defs";
import { Frontier } from "./Frontier";
import { floorOf, inChamber } from "./geometry";
import { Body, Hive } from "./Hive";
import { Hull } from "./Hull";
import { LandingDeck } from "./Landings";
import type { Landing } from "./landings";

/** The rooms and the corridors, where the rules' sections do not tell them apart. */
export function areasToPaint(board: Board): Area[] {
  const floor = floorOf(board);
  const rooms =
    board.skirmish?.rooms ??
    board.sections.map((tile) => tile.filter((it) => inChamber(floor, it)));
  const indoors = new Set(rooms.flat());
  const tiles = board.skirmish ? [[...floor]] : board.sections;
  return [
    ...rooms.map((squares) => ({ squares, room: true })),
    ...tiles.map((tile) => ({ squares: tile.filter((it) => !indoors.has(it)), room: false })),
  ].filter(({ squares }) => squares.length);
}

interface Props {
  board: Board;
  berths: Berths;
  landings: Landing[];
}

/** Everything that is drawn from the board alone. */
export function Scenery({ board, berths, landings }: Props) {
  const { hive, skirmish } = board;
  const living = hive?.kit === "sections";
  const painted = hive || skirmish ? areasToPaint(board) : undefined;
  return (
    <>
      <Defs />
      {living ? <Body board={board} hive={hive} /> : <Hull board={board} />}
      {living ? <Hive board={board} hive={hive} /> : <Deck {...{ board, berths, painted }} />}
      {hive && <Frontier board={board} />}
      {landings.map((landing) => (
        <LandingDeck key={landing.id} landing={landing} />
      ))}
    </>
  );
}
