import type { JSX } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import { Figure } from "../art/Figure";
import { ROSTER } from "../art/roster";
import { ragged, seeded } from "../art/seeded";
import type { Piece } from "../view";
import { Blast, Bolt, Spit, Throw } from "./Blasts";
import { angleOf, arc, bearing, centre, distance, moveTo, type Point } from "./geometry";
import { type Layout, LayoutContext } from "./layout";
import { Burst, Shards } from "./Sparks";
import type { Effect } from "./types";

function Shot({ seed, from, to, hit }: { seed: string; from: Point; to: Point; hit: boolean }) {
  const range = distance(from, to);
  const wide = hit ? 0 : seeded(seed)() < 0.5 ? 44 : -44;
  return (
    <g transform={moveTo(from, bearing(from, to))}>
      <g transform="translate(29 -52)">
        <g class="fx-muzzle">
          <circle r="150" fill="url(#glow-fire)" />
          <path d="M0 4-24-12l14-3-6-24 11 9L0-64l6 34 11-9-6 24 14 3z" fill="var(--fire-core)" />
        </g>
      </g>
      <path class="fx-tracer" pathLength="100" d={`M25-54L${wide - 8} ${-range}`} />
      <path class="fx-tracer fx-second" pathLength="100" d={`M34-54L${wide + 8} ${-range}`} />
      <g class="fx-late" transform={`translate(${wide} ${-range})`}>
        {hit && <Burst seed={seed} r={52} />}
        <g transform={hit ? undefined : "scale(0.55)"}>
          <Shards seed={seed} fill={hit ? "--fire-core" : "--steel-lit"} />
        </g>
      </g>
    </g>
  );
}

function Assault({
  seed,
  from,
  to,
  claws,
}: {
  seed: string;
  from: Point;
  to: Point;
  claws: boolean;
}) {
  const cuts = claws
    ? ["M-46-26Q-4-12 22 42", "M-32-42Q12-26 38 28", "M-12-50Q28-34 50 8"]
    : ["M-52 24Q0-52 52 4"];
  return (
    <g transform={moveTo(to, bearing(from, to))}>
      {cuts.map((d) => (
        <path key={d} class={claws ? "fx-cut" : "fx-cut fx-powered"} pathLength="100" d={d} />
      ))}
      <g class="fx-late" transform="translate(0 30) scale(0.7)">
        <Shards seed={seed} fill="--fire-core" />
      </g>
    </g>
  );
}

function Death({ seed, alien, piece }: { seed: string; alien: boolean; piece: Piece | undefined }) {
  const fill = alien ? "--ichor" : "--danger";
  return (
    <>
      <path class="fx-splat" d={ragged(seed, 0, 0, 58, 0.6, 22)} fill={`var(${fill})`} />
      {piece && (
        <g transform={`rotate(${angleOf(piece.facing ?? "north")})`}>
          <g class="fx-fall">
            <Figure unit={piece.unit} squad={piece.squad} />
          </g>
        </g>
      )}
      <circle class="fx-ring" r="70" stroke={`var(${fill})`} />
      <Shards seed={seed} fill={alien ? "--bone" : "--steel-lit"} count={12} />
    </>
  );
}

function Firestorm({ squares, from }: { squares: string[]; from: Point | undefined }) {
  const points = squares.map(centre);
  const nearest = from && points.toSorted((a, b) => distance(a, from) - distance(b, from))[0];
  return (
    <>
      {from && nearest && (
        <g transform={`${moveTo(from, bearing(from, nearest))} translate(20 -50)`}>
          <g class="fx-jet">
            <g transform={`scale(1 ${distance(from, nearest) / 100})`}>
              <path d="M0 0Q-70-90-20-100 40-100 0 0z" fill="var(--fire)" />
              <path d="M0 0Q-40-75-16-88 16-85 0 0z" fill="var(--fire-core)" />
            </g>
          </g>
        </g>
      )}
      {squares.map((square) => (
        <g key={square} class="fx-late" transform={moveTo(centre(square))}>
          <Burst seed={square} r={70} />
        </g>
      ))}
    </>
  );
}

function draw(
  { id, event: { message, args }, from, unit }: Effect,
  piece: Piece | undefined,
  { apart }: Layout,
): JSX.Element | false | undefined {
  const seed = String(id);
  const start = from === undefined ? undefined : centre(from);
  const at = typeof args.square === "string" ? centre(args.square) : start;
  const kind = String(args.piece ?? unit).replace(/-\d+$/, "");
  const body = ROSTER.get(kind)?.body;
  const alien = body === "alien" || body === "blip";
  const squares = Array.isArray(args.squares) ? args.squares : [];
  // Nothing flies between levels over the sheet: it comes down the shaft.
  const near = (to: Point) => (start && apart(start, to) ? { x: to.x, y: to.y - 130 } : start);
  const source = squares[0] ? near(centre(squares[0])) : undefined;
  if (message === "flamed") return <Firestorm squares={squares} from={source} />;
  if (message === "blasted")
    return <Blast cause={String(args.cause)} squares={squares} from={source} />;
  if (message === "docked")
    return <Blast cause="burst" squares={squares.slice(0, 1)} from={undefined} />;
  if (!at) return undefined;
  const there = (art: JSX.Element) => <g transform={moveTo(at)}>{art}</g>;
  switch (message) {
    case "shot": {
      const Missile = ROSTER.get(kind)?.arms.includes("foehammer") ? Throw : alien ? Spit : Shot;
      const muzzle = near(at);
      return muzzle && <Missile seed={seed} from={muzzle} to={at} hit={args.result === "hit"} />;
    }
    case "moved":
      return (
        start &&
        (apart(start, at) || args.cause === "leap" || args.cause === "pounce") && (
          <>
            <path class="fx-cut fx-frost" pathLength="100" d={arc(start, at)} />
            {there(<circle class="fx-ring" r="64" stroke="var(--ice)" />)}
          </>
        )
      );
    case "cut":
    case "assault":
      return <Assault seed={seed} from={near(at) ?? at} to={at} claws={alien || body === "wolf"} />;
    case "killed":
      return there(
        <>
          <Death seed={seed} alien={alien} piece={piece} />
          {args.cause === "psychic" && <Bolt seed={seed} />}
        </>,
      );
    case "wrecked":
      return there(
        <>
          <Burst seed={seed} r={64} />
          <Shards seed={seed} fill={args.thing === "tank" ? "--ice" : "--crate"} count={14} />
        </>,
      );
    case "breached":
      return there(
        <>
          <circle class="fx-burst" r="130" fill="url(#glow-brood)" />
          <Shards seed={seed} fill="--steel-lit" count={14} />
        </>,
      );
    case "barrier":
    case "console-used":
      return there(
        <circle
          class="fx-ring"
          r="90"
          stroke={message === "barrier" ? "var(--psi)" : "var(--good)"}
        />,
      );
    case "removed":
      return kind === "blip" && there(<circle class="fx-ring" r="120" stroke="var(--blip)" />);
    case "appeared":
      return (
        body === "alien" &&
        there(
          <>
            <circle class="fx-burst" r="110" fill="url(#glow-brood)" />
            <circle class="fx-ring" r="80" stroke="var(--aliens)" />
          </>,
        )
      );
    case "door":
      return (
        args.state === "destroyed" &&
        there(
          <>
            <Burst seed={seed} r={60} />
            <Shards seed={seed} fill="--hazard" count={12} />
          </>,
        )
      );
    default:
      return undefined;
  }
}

/** However hurried the moves, an effect lasts long enough to be seen. */
const SHORTEST_STEP_MS = 130;

/** A CSS animation that starts when it is mounted and ends invisible. It is drawn only once. */
function Played({
  effect,
  piece,
  speed,
}: {
  effect: Effect;
  piece: Piece | undefined;
  speed: number;
}) {
  const layout = useContext(LayoutContext);
  return useMemo(
    () => (
      <g
        class="effect"
        data-effect={effect.event.message}
        style={{ "--step": `${Math.max(speed, SHORTEST_STEP_MS)}ms` }}
      >
        {draw(effect, piece, layout)}
      </g>
    ),
    [effect.id],
  );
}

export function Effects({
  effects,
  pieces,
  speed,
}: {
  effects: Effect[];
  pieces: Piece[];
  speed: number;
}) {
  // The dead have left the view by the time that they are shown falling.
  const lastSeen = useRef(new Map<string, Piece>()).current;
  for (const piece of pieces) lastSeen.set(piece.id, piece);
  return (
    <g>
      {speed > 0 &&
        effects.map((effect) => (
          <Played
            key={effect.id}
            effect={effect}
            piece={lastSeen.get(String(effect.event.args.piece))}
            speed={speed}
          />
        ))}
    </g>
  );
}
