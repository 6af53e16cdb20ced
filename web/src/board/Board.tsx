import { useMemo } from "preact/hooks";
import { Icon } from "../art/Icon";
import { layBerths, positions } from "./berths";
import "./board.css";
import "./deck.css";
import "./effects.css";
import "./marks.css";
import "./pieces.css";
import "./zones.css";
import { Deck } from "./Deck";
import { Defs } from "./Defs";
import { Effects } from "./Effects";
import { Flames } from "./Flames";
import { Forecast, GroundForecast } from "./Forecast";
import { boundsOf, floorOf, moveTo } from "./geometry";
import { Hull } from "./Hull";
import { Light } from "./Light";
import { brackets, Outlined, TurnHandles } from "./Marks";
import { Pieces } from "./Pieces";
import { Squares } from "./Squares";
import type { BoardProps } from "./types";
import { useControls, ZOOM_STEP } from "./useControls";
import { Zones } from "./Zones";

/** Enough for the first row of pieces waiting behind an entry area. */
const MARGIN = 78;

/** Draws a view and reports what is pointed at. It fills its parent, and knows no rules. */
export function Board(props: BoardProps) {
  const { view, marks, preview, selected, threat, effects, speed, label } = props;
  // Every snapshot brings an equal board, which must not cost a redraw or move the camera.
  const plan = useMemo(() => JSON.stringify(props.board), [props.board]);
  const { board, floor, bounds, berths, scenery } = useMemo(() => {
    const { board } = props;
    const berths = layBerths(board);
    const scenery = (
      <>
        <Defs />
        <Hull board={board} />
        <Deck board={board} berths={berths} />
      </>
    );
    return { board, berths, scenery, floor: floorOf(board), bounds: boundsOf(board, MARGIN) };
  }, [plan]);

  const places = useMemo(() => positions(view.pieces, berths), [view.pieces, berths]);
  const light = useMemo(() => <Light floor={floor} view={view} />, [floor, view]);
  const flames = useMemo(() => <Flames squares={view.flames} />, [view.flames]);
  const { surface, camera, cursor, handlers } = useControls(props, bounds, places);
  const ghost = preview?.piece ?? selected;

  const buttons = {
    "zoom-in": () => camera.current?.zoomBy(ZOOM_STEP),
    "zoom-out": () => camera.current?.zoomBy(1 / ZOOM_STEP),
    "zoom-fit": () => camera.current?.fit(),
  };

  return (
    <div class={speed ? "board board-animated" : "board"} style={{ "--step": `${speed}ms` }}>
      <div
        ref={surface}
        class="board-surface"
        role="application"
        aria-label={label("board")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys
        tabIndex={0}
        {...handlers}
      >
        {/* Two sheets, so that what moves never repaints what does not. */}
        <svg class="board-sheet" aria-hidden="true">
          <g>{scenery}</g>
        </svg>
        <svg class="board-sheet" role="presentation">
          <g>
            {light}
            <Zones board={board} floor={floor} view={view} label={label} />
            {preview && <GroundForecast preview={preview} start={places.get(ghost ?? "")} />}
            {flames}
            <Squares board={board} floor={floor} doors={view.doors} marks={marks} label={label} />
            <Pieces {...{ board, view, places, marks, selected, threat, label }} />
            {preview && (
              <Forecast preview={preview} piece={view.pieces.find(({ id }) => id === ghost)} />
            )}
            <TurnHandles marks={marks} pieces={view.pieces} />
            <Effects effects={effects} pieces={view.pieces} speed={speed} />
            {cursor && (
              <g class="cursor" data-cursor={cursor.key} transform={moveTo(cursor)}>
                <Outlined d={brackets(56, 30)} />
              </g>
            )}
          </g>
        </svg>
      </div>
      <div class="board-zoom">
        {Object.entries(buttons).map(([name, onClick]) => (
          <button
            key={name}
            type="button"
            aria-label={label(name)}
            title={label(name)}
            onClick={onClick}
          >
            <Icon name={name} size={18} />
          </button>
        ))}
      </div>
    </div>
  );
}
