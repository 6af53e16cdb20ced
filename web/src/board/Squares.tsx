import { useContext, useMemo } from "preact/hooks";
import type { Board, View } from "../view";
import { Door } from "./Door";
import { frontierOf } from "./Frontier";
import { angleOf, annexesOf, areasOf, centre, type Floor, moveTo, passage } from "./geometry";
import { LayoutContext } from "./layout";
import { SquareMark } from "./Marks";
import { Sphincter } from "./Sphincter";
import type { Mark } from "./types";

/** The number that ends a piece's or an entry's id. */
export const numberOf = (id: string) => /\d+$/.exec(id)?.[0] ?? "";

interface Props {
  board: Board;
  floor: Floor;
  view: View;
  marks: Mark[];
  label: (key: string) => string;
}

/** The squares and entry areas as things to click, each holding its door and its mark. */
export function Squares({ board, floor, view, marks, label }: Props) {
  const { named } = useContext(LayoutContext);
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
  const hit = () => <rect class="hit" x="-50" y="-50" width="100" height="100" />;
  return (
    <g>
      {[...floor, ...annexesOf(board)].map((square) => (
        <g
          key={square}
          class="square"
          data-square={named(square)}
          transform={moveTo(centre(square))}
        >
          {hit()}
          {doorways.has(square) && board.hive?.kit === "sections" ? (
            <Sphincter
              square={square}
              state={view.doors[square] ?? "closed"}
              unknown={frontier.has(square)}
            >
              {ground(square)}
            </Sphincter>
          ) : doorways.has(square) ? (
            <Door
              square={named(square)}
              state={view.doors[square] ?? "closed"}
              stuck={view.terrain?.stuck.includes(square) ?? false}
              turned={passage(floor, square) === "east-west"}
            >
              {ground(square)}
            </Door>
          ) : (
            ground(square)
          )}
        </g>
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
          <path
            class="entry-arrow"
            d="M-20-27 0-43l20 16"
            transform={`rotate(${angleOf(facing)})`}
          />
          <text class="entry-number" y="17">
            {numberOf(id)}
          </text>
          {ground(id)}
        </g>
      ))}
    </g>
  );
}
