import { memo } from "preact/compat";
import { useContext, useMemo } from "preact/hooks";
import { numberOf } from "../play/pieces";
import type { Board, DoorState, Entry, Square, View } from "../view";
import { Door } from "./Door";
import { frontierOf } from "./Frontier";
import { isLiving } from "./flesh";
import { angleOf, annexesOf, areasOf, centre, type Floor, moveTo, passage } from "./geometry";
import { LayoutContext } from "./layout";
import { SquareMark } from "./Marks";
import { Sphincter } from "./Sphincter";
import type { Mark } from "./types";

const hit = ({ x, y } = { x: 0, y: 0 }) => (
  <rect class="hit" x={x - 50} y={y - 50} width="100" height="100" />
);

/** An area's number, and the way from it onto the map. */
export function AreaSign({ id, facing }: Pick<Entry, "id" | "facing">) {
  return (
    <>
      <path class="entry-arrow" d="M-20-27 0-43l20 16" transform={`rotate(${angleOf(facing)})`} />
      <text class="entry-number" y="17">
        {numberOf(id)}
      </text>
    </>
  );
}

interface GroundProps {
  square: Square;
  floor: Floor;
  mark: Mark | undefined;
  door: DoorState | null;
  stuck: boolean;
  unknown: boolean;
  living: boolean;
}

const Ground = memo(({ square, floor, mark, door, stuck, unknown, living }: GroundProps) => {
  const name = useContext(LayoutContext).named(square);
  const ground = mark && <SquareMark mark={mark} />;
  const turned = passage(floor, square) === "east-west";
  const contents = !door ? (
    ground
  ) : living ? (
    <Sphincter square={name} state={door} unknown={unknown}>
      {ground}
    </Sphincter>
  ) : (
    <Door square={name} state={door} stuck={stuck} turned={turned}>
      {ground}
    </Door>
  );
  // A bare square has no transform, since the browser revisits every one of those at each frame.
  return (
    <g class="square" data-square={name}>
      {hit(centre(square))}
      {contents && <g transform={moveTo(centre(square))}>{contents}</g>}
    </g>
  );
});

interface Props {
  board: Board;
  floor: Floor;
  view: View;
  marks: Mark[];
  label: (key: string) => string;
}

/** The squares and entry areas as things to click, each holding its door and its mark. */
export function Squares({ board, floor, view, marks, label }: Props) {
  const marked = new Map(
    marks.flatMap((mark) =>
      mark.spot.piece || mark.spot.edge ? [] : [[mark.spot.square ?? mark.spot.entry, mark]],
    ),
  );
  const doorways = new Set(board.doors);
  const frontier = useMemo(() => frontierOf(board), [board]);
  const ground = (key: string) => {
    const mark = marked.get(key);
    return mark && <SquareMark mark={mark} />;
  };
  return (
    <g>
      {[...floor, ...annexesOf(board)].map((square) => (
        <Ground
          key={square}
          square={square}
          mark={marked.get(square)}
          door={doorways.has(square) ? (view.doors[square] ?? "closed") : null}
          stuck={view.terrain?.stuck.includes(square) ?? false}
          unknown={frontier.has(square)}
          living={isLiving(board)}
          floor={floor}
        />
      ))}
      {areasOf(board).map(({ id, area, facing }, i) => (
        <g
          key={id}
          class={i < board.entries.length ? "square entry" : "square entry airlock"}
          data-sealed={view.terrain?.sealed.includes(id) || undefined}
          data-entry={id}
          transform={moveTo(centre(area))}
        >
          <desc>{label(id)}</desc>
          {hit()}
          <AreaSign id={id} facing={facing} />
          {ground(id)}
        </g>
      ))}
    </g>
  );
}
