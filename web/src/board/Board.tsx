import { useContext, useMemo, useState } from "preact/hooks";
import { RulesContext } from "../art/context";
import type { Square } from "../view";
import { layBerths, positions } from "./berths";
import { isLiving } from "./flesh";
import { layersOf } from "./layers";
import { ZoomButtons } from "./ZoomButtons";
import "./board.css";
import "./deck.css";
import "./effects.css";
import "./hive.css";
import "./levels.css";
import "./marks.css";
import "./outposts.css";
import "./pieces.css";
import "./terrain.css";
import "./zones.css";
import { Caption } from "./Caption";
import { Effects } from "./Effects";
import { Flames } from "./Flames";
import { Forecast, GroundForecast } from "./Forecast";
import { Growth } from "./Frontier";
import { boundsOf, enclosing, floorOf, moveTo, SIDE } from "./geometry";
import { LandingSpot } from "./Landings";
import { frameOf, LevelFrames, type Link, Links, linksOf } from "./Levels";
import { Backing, Light } from "./Light";
import { cornersOf, landingsOf } from "./landings";
import { FRAME, type Layout, LayoutContext, layOut } from "./layout";
import { brackets, CoverMarks, Outlined, TurnHandles } from "./Marks";
import { Pieces } from "./Pieces";
import { Scenery } from "./Scenery";
import { Squares } from "./Squares";
import type { BoardProps } from "./types";
import { useControls } from "./useControls";

/** Enough for the first row of pieces waiting behind an entry area. */
const MARGIN = 78;

/** Draws a view and reports what is pointed at. It fills its parent, and knows no rules. */
export function Board(props: BoardProps) {
  // Every snapshot brings an equal board, which must not cost a redraw or move the camera.
  const plan = useMemo(() => JSON.stringify(props.board), [props.board]);
  const { layout, board, links } = useMemo(() => {
    const layout = layOut(props.board, innerWidth / innerHeight);
    return { layout, ...layout.laid({ board: props.board, links: linksOf(props.board.terrain) }) };
  }, [plan]);
  const view = useMemo(() => layout.laid(props.view), [layout, props.view]);
  const { effects, marks, preview, follow } = props;
  const [pointed, setPointed] = useState<Square>();
  return (
    <LayoutContext.Provider value={layout}>
      <Sheets
        {...props}
        {...layout.laid({ effects, marks, preview, follow })}
        {...{ layout, board, view, links, pointed }}
        onPick={(spot, pointerType) => props.onPick(layout.named(spot), pointerType)}
        onPoint={(spot, rect) => {
          if (board.terrain ?? board.hive ?? board.skirmish) setPointed(spot?.square);
          props.onPoint(layout.named(spot), rect);
        }}
      />
    </LayoutContext.Provider>
  );
}

interface SheetsProps extends BoardProps {
  layout: Layout;
  links: Link[];
  pointed: Square | undefined;
}

/** The board with its levels laid out on one sheet. */
function Sheets(props: SheetsProps) {
  const { board, view, marks, preview, selected, threat, effects, speed, label } = props;
  const { layout, links, pointed } = props;
  const { floor, bounds, berths, landings, scenery, backing } = useMemo(() => {
    const berths = layBerths(board);
    const landings = landingsOf(board);
    const scenery = <Scenery {...{ board, berths, landings }} />;
    const margin = layout.levels.length ? FRAME + MARGIN : board.terrain ? FRAME : MARGIN;
    const around = boundsOf(board, board.hive ? FRAME : margin);
    const bounds = enclosing(around, landings.flatMap(cornersOf), SIDE);
    const backing = boundsOf(board, 12 * SIDE);
    return { berths, landings, scenery, backing, floor: floorOf(board), bounds };
  }, [board]);
  const living = isLiving(board);
  const { Ground, Overlay, numbered, ...layers } = layersOf(useContext(RulesContext));
  const gloom = layers.gloom(board);
  const fight = layers.scene?.(view, floor);

  const places = useMemo(() => positions(view.pieces, berths, landings), [view.pieces, berths]);
  const light = useMemo(() => <Light {...{ floor, view, living, gloom }} />, [floor, view]);
  const flames = useMemo(
    () => <Flames squares={view.flames ?? []} charged={view.terrain?.charged} />,
    [view.flames, view.terrain],
  );
  const shot = { scene: fight ?? board, smallest: layers.smallest };
  const { surface, camera, cursor, handlers } = useControls(props, bounds, places, layout, shot);
  const ghost = preview?.piece ?? selected;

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
            <Backing box={backing} />
            <LevelFrames label={label} />
            {light}
            <Ground {...{ board, view, floor, label }} />
            {landings.map((landing) => (
              <LandingSpot
                key={landing.id}
                landing={landing}
                pieces={view.pieces}
                mark={marks.find(({ spot }) => spot.entry === landing.id && !spot.piece)}
                name={label(landing.id)}
              />
            ))}
            {preview && <GroundForecast preview={preview} start={places.get(ghost ?? "")} />}
            {flames}
            <Squares board={board} floor={floor} view={view} marks={marks} label={label} />
            {fight && <Growth floor={floor} living={living} scene={fight} />}
            <Pieces {...{ board, view, places, marks, selected, threat, label, numbered }} />
            {Overlay && <Overlay {...{ board, view, floor, label }} />}
            {preview && (
              <Forecast preview={preview} piece={view.pieces.find(({ id }) => id === ghost)} />
            )}
            <Links links={links} watched={[pointed, preview?.square]} />
            <TurnHandles {...{ marks, places, selected }} pieces={view.pieces} />
            <CoverMarks marks={marks} />
            <Effects {...{ effects, view, places, speed }} />
            {cursor && (
              <g class="cursor" data-cursor={layout.named(cursor.key)} transform={moveTo(cursor)}>
                <Outlined d={brackets(56, 30)} />
              </g>
            )}
          </g>
        </svg>
      </div>
      <Caption board={board} view={view} square={pointed} label={label} />
      <ZoomButtons camera={camera} label={label} onFit={() => camera.current?.fit()}>
        {layout.levels.map(({ number, box }) => (
          <button
            key={number}
            type="button"
            aria-label={label(`level-${number}`)}
            title={label(`level-${number}`)}
            onClick={() => camera.current?.show(frameOf(box, MARGIN))}
          >
            {number}
          </button>
        ))}
      </ZoomButtons>
    </div>
  );
}
