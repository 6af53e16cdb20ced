import type { JSX } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import { ROSTER } from "../art/roster";
import { ragged, seeded } from "../art/seeded";
import { kindOf, textArg } from "../play/reduce";
import type { Piece, View } from "../view";
import { isTrooper } from "./Badges";
import { Blast, Bolt, Spit, Throw } from "./Blasts";
import { angleOf, arc, bearing, centre, distance, moveTo, type Point } from "./geometry";
import { type Layout, LayoutContext } from "./layout";
import { Beam, Grenade, Lob, Strip, Warp } from "./Missiles";
import { Pose } from "./Pose";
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

interface DeathProps {
  seed: string;
  alien: boolean;
  piece: Piece | undefined;
  chaos: boolean | undefined;
}

function Death({ seed, alien, piece, chaos }: DeathProps) {
  const fill = alien ? "--ichor" : "--danger";
  return (
    <>
      <path class="fx-splat" d={ragged(seed, 0, 0, 58, 0.6, 22)} fill={`var(${fill})`} />
      {piece && (
        <g transform={`rotate(${angleOf(piece.facing ?? "north")})`}>
          <g class="fx-fall">
            <Pose piece={piece} chaos={chaos} />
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

/** Each piece as it was last seen, and where. */
interface Cast {
  seen: Map<string, { piece: Piece; place: Point | undefined }>;
  chaos: boolean | undefined;
}

/** Guns that fire light, by a word of their id: its colour and its width. */
const BEAMS: [RegExp, string, number][] = [
  [/plasma/, "--move", 18],
  [/melta|flame/, "--fire", 20],
  [/las/, "--danger", 12],
  [/beamer|lance|blaster|psi/, "--psi", 16],
];
const LIVING_GUNS = /borer|spitter|devourer|venom|splinter/;

function draw(
  { id, event, from, unit }: Effect,
  { seen, chaos }: Cast,
  { apart }: Layout,
): JSX.Element | false | undefined {
  const seed = String(id);
  const [message, { args }] = [kindOf(event), event];
  const { piece, place } = seen.get(String(args.piece)) ?? {};
  const target = seen.get(String(args.target));
  const weapon = textArg(event, "weapon") ?? "";
  const covered = piece?.cover && message !== "scattered" ? place : undefined;
  const start = covered ?? (from === undefined ? undefined : centre(from));
  const aimed = typeof args.square === "string" ? centre(args.square) : target?.place;
  const astride = message === "killed" ? covered : target?.piece.cover ? target.place : undefined;
  const at = astride ?? aimed ?? start;
  const kind = String(args.piece ?? unit).replace(/-\d+$/, "");
  const body = ROSTER.get(kind)?.body;
  const alien = piece ? !isTrooper(piece) : body === "alien" || body === "blip";
  const squares = Array.isArray(args.squares) ? args.squares : [];
  // Nothing flies between levels over the sheet: it comes down the shaft.
  const near = (to: Point) => (start && apart(start, to) ? { x: to.x, y: to.y - 130 } : start);
  const source = squares[0] ? near(centre(squares[0])) : undefined;
  if (message === "flamed") return <Firestorm squares={squares} from={source} />;
  if (message === "smoke") return <Blast cause="smoke" squares={squares} from={undefined} />;
  if (message === "blasted") {
    if (/flame|burna|incinerat/.test(weapon)) return <Firestorm squares={squares} from={source} />;
    // A crusade's plasma runs along a strip; elsewhere it bursts.
    if (source && /plasma/.test(weapon) && !piece?.weapons)
      return <Strip from={source} squares={squares} />;
    const cause = /spitter/.test(weapon)
      ? "splash"
      : /plasma/.test(weapon)
        ? "plasma-cannon"
        : args.cause;
    return <Blast cause={String(cause)} squares={squares} from={source} />;
  }
  if (args.cause === "teleport" && ["moved", "appeared", "removed"].includes(message)) {
    return (
      <>
        {start && <Warp at={start} />}
        {aimed && <Warp at={aimed} />}
      </>
    );
  }
  if (message === "docked")
    return <Blast cause="burst" squares={squares.slice(0, 1)} from={undefined} />;
  if (!at) return undefined;
  const there = (art: JSX.Element) => <g transform={moveTo(at)}>{art}</g>;
  switch (message) {
    case "thrown":
    case "scattered":
      return <Lob from={start ?? at} to={at} />;
    case "shot": {
      const living = weapon ? LIVING_GUNS.test(weapon) : alien && !piece?.weapons;
      const Missile = ROSTER.get(kind)?.arms.includes("foehammer") ? Throw : living ? Spit : Shot;
      const muzzle = near(at);
      const [, colour, width] = BEAMS.find(([gun]) => gun.test(weapon)) ?? [];
      if (muzzle && colour && width) {
        return (
          <>
            <Beam from={muzzle} to={at} colour={colour} width={width} />
            {args.result === "hit" && there(<Burst seed={seed} r={48} />)}
          </>
        );
      }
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
          <Death seed={seed} alien={alien} piece={piece} chaos={chaos} />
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
        alien &&
        kind !== "blip" &&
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
function Played({ effect, cast, speed }: { effect: Effect; cast: Cast; speed: number }) {
  const layout = useContext(LayoutContext);
  return useMemo(
    () => (
      <g
        class="effect"
        data-effect={kindOf(effect.event)}
        style={{ "--step": `${Math.max(speed, SHORTEST_STEP_MS)}ms` }}
      >
        {draw(effect, cast, layout)}
      </g>
    ),
    [effect.id],
  );
}

/** The grenade that has landed and not yet gone off, while those near it dive. */
function liveGrenade(effects: Effect[]): Effect | undefined {
  const last = effects.findLast(({ event }) => kindOf(event) !== "moved");
  return last && ["thrown", "scattered"].includes(kindOf(last.event)) ? last : undefined;
}

interface Props {
  effects: Effect[];
  view: View;
  places: Map<string, Point>;
  speed: number;
}

export function Effects({ effects, view, places, speed }: Props) {
  // The dead have left the view by the time that they are shown falling.
  const seen = useRef<Cast["seen"]>(new Map()).current;
  for (const piece of view.pieces) seen.set(piece.id, { piece, place: places.get(piece.id) });
  const cast = { seen, chaos: view.crusade?.chaos };
  const live = liveGrenade(effects);
  const resting = live && textArg(live.event, "square");
  return (
    <g>
      {resting && (
        <g key={live.id} class="fx-landed" transform={moveTo(centre(resting))}>
          <Grenade />
        </g>
      )}
      {speed > 0 &&
        effects.map((effect) => <Played key={effect.id} {...{ effect, cast, speed }} />)}
    </g>
  );
}
