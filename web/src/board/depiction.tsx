/** Chooses the picture of an event. */

import type { JSX } from "preact";
import { ROSTER } from "../art/roster";
import { kindOf, squaresArg, textArg } from "../play/events";
import { isTrooper, unitOf } from "../play/pieces";
import type { Piece } from "../view";
import { Blast, Bolt, Firestorm, Strip } from "./Blasts";
import { Assault, Death, Warp } from "./Blows";
import { arc, centre, moveTo, type Point } from "./geometry";
import type { Layout } from "./layout";
import { Beam, Lob, Shot, Spit, Throw } from "./Missiles";
import { Burst, Shards } from "./Sparks";
import type { Effect } from "./types";

/** Each piece as it was last seen, and where. */
export type Cast = Map<string, { piece: Piece; place: Point | undefined }>;

/** Guns that fire light, by a word of their id: its colour and its width. */
const BEAMS: [RegExp, string, number][] = [
  [/plasma/, "--move", 18],
  [/melta|flame/, "--fire", 20],
  [/\blas/, "--danger", 12],
  [/beamer|lance|blaster|psi/, "--psi", 16],
];
const LIVING_GUNS = /borer|spitter|devourer|venom|splinter/;

export function depict(
  { id, event, from, unit }: Effect,
  seen: Cast,
  { apart }: Layout,
): JSX.Element | false | undefined {
  const seed = String(id);
  const [message, { args }] = [kindOf(event), event];
  const { piece, place } = seen.get(String(args.piece)) ?? {};
  const target = seen.get(String(args.target));
  const weapon = textArg(event, "weapon") ?? "";
  const covered = piece?.cover ? place : undefined;
  const start = covered ?? (from === undefined ? undefined : centre(from));
  const aimed = typeof args.square === "string" ? centre(args.square) : target?.place;
  const astride = message === "killed" ? covered : target?.piece.cover ? target.place : undefined;
  const at = astride ?? aimed ?? start;
  const kind = unitOf(String(args.piece ?? unit));
  const body = ROSTER.get(kind)?.body;
  const alien = piece ? !isTrooper(piece) : body === "alien" || body === "blip";
  const squares = squaresArg(event);
  // Nothing flies between levels over the sheet: it comes down the shaft.
  const near = (to: Point) => (start && apart(start, to) ? { x: to.x, y: to.y - 130 } : start);
  const source = squares[0] ? near(centre(squares[0])) : undefined;
  if (message === "flamed") return <Firestorm squares={squares} from={source} />;
  if (message === "smoke") return <Blast cause="smoke" squares={squares} from={undefined} />;
  if (message === "blasted") {
    if (/flame|burna/.test(weapon) || args.cause === "flame")
      return <Firestorm squares={squares} from={source} />;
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
    case "planted":
    case "bounced":
    case "scattered":
      return <Lob from={start ?? at} to={at} />;
    case "portal":
      return args.result === "fail" && there(<Shards seed={seed} fill="--bone" count={12} />);
    case "fired":
    case "shot": {
      const living = weapon ? LIVING_GUNS.test(weapon) : alien && !piece?.weapons;
      const Missile = ROSTER.get(kind)?.arms.includes("foehammer") ? Throw : living ? Spit : Shot;
      const muzzle = near(at);
      const [, colour, width] = BEAMS.find(([gun]) => gun.test(weapon)) ?? [];
      // The strip that follows is the shot.
      if (message === "fired" && /plasma/.test(weapon)) return undefined;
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
