/** What each rule set adds to the board. */

import type { ComponentType } from "preact";
import { memo } from "preact/compat";
import type { Board, View } from "../view";
import { Battlefield, Smoke } from "./Battlefield";
import { isLiving } from "./flesh";
import { LEGIBLE, SMALLEST_FOR_MOUSE } from "./framing";
import type { Floor } from "./geometry";
import { Engagements, Outposts, Relics } from "./Outposts";
import { Terrain } from "./Terrain";
import { Zones } from "./Zones";

interface Props {
  board: Board;
  view: View;
  floor: Floor;
  label: (key: string) => string;
}

interface Layers {
  /** Under the marks and the figures. */
  Ground: ComponentType<Props>;
  /** Over the figures. */
  Overlay?: ComponentType<Props>;
  /** The opacity of the shadow on what nobody sees. */
  gloom: (board: Board) => number;
  /** Figures wear their numbers. */
  numbered: boolean;
  /** Below this many pixels to a square, the board opens on a close-up. */
  smallest: number;
  /** When this changes, the camera starts afresh. By default, when the board does. */
  scene?: (view: View, floor: Floor) => string;
}

const [DIM, DARK] = [0.44, 0.52];

// They are dear to draw, and the board is drawn again at every move of the pointer.
const Kept = {
  Terrain: memo(Terrain),
  Battlefield: memo(Battlefield),
  Smoke: memo(Smoke),
  Outposts: memo(Outposts),
};

const CLASSIC: Layers = {
  Ground: Zones,
  gloom: () => DARK,
  numbered: false,
  smallest: SMALLEST_FOR_MOUSE,
};

const MODERN: Layers = {
  ...CLASSIC,
  Ground: ({ board, view, ...props }) => (
    <>
      <Zones {...{ board, view, ...props }} />
      {board.terrain && view.terrain && (
        <Kept.Terrain board={board} terrain={board.terrain} now={view.terrain} />
      )}
    </>
  ),
  numbered: true,
};

const CRUSADE: Layers = {
  Ground(props) {
    const battle = props.view.crusade?.battle;
    return (
      <>
        <Zones {...props} />
        {battle && <Kept.Battlefield battle={battle} />}
        {battle && <Kept.Smoke squares={battle.smoke} />}
      </>
    );
  },
  gloom: (board) => (isLiving(board) ? DIM : DARK),
  numbered: true,
  smallest: LEGIBLE,
  // The board grows during a battle, and is another board in the next.
  scene({ crusade }, floor) {
    const { kind, line, card } = crusade?.battle ?? {};
    return [floor.size > 0, crusade?.round, kind, line, card].join();
  },
};

const SKIRMISH: Layers = {
  Ground: ({ board, view }) => view.skirmish && <Kept.Outposts board={board} now={view.skirmish} />,
  Overlay: ({ view, floor }) => (
    <>
      <Relics squares={view.skirmish?.relics ?? []} pieces={view.pieces} />
      <Engagements view={view} floor={floor} />
    </>
  ),
  gloom: () => DIM,
  smallest: LEGIBLE,
  numbered: true,
};

const LAYERS: Record<string, Layers> = { modern: MODERN, crusade: CRUSADE, skirmish: SKIRMISH };

export const layersOf = (rules: string): Layers => LAYERS[rules] ?? CLASSIC;
