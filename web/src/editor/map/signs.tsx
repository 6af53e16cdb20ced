/** The signs of a printed plan and its legend. */

import type { ComponentChildren } from "preact";
import { box } from "../../art/part";
import { Emblem } from "../../board/Emblem";
import { centre, moveTo, polyline } from "../../board/geometry";
import type { Square, Zone } from "../../view";
import type { Plot } from "./plot";

const BAR = box(-58, -15, 116, 30);

/** What the diagram draws in its own way, each about the origin and facing north. */
export const SIGNS: Record<string, ComponentChildren> = {
  door: <path class="plan-solid" d={BAR} />,
  "door-open": <path class="plan-hollow" d={BAR} />,
  "door-stuck": <path class="plan-solid" d={`${BAR}M-36-38 36 38M36-38-36 38`} />,
  entry: <path class="plan-solid plan-entry" d="M0-50 44-12v56h-88v-56z" />,
  airlock: <path class="plan-hollow plan-airlock" d="M0-50 44-12v56h-88v-56z" />,
  partition: <path class="plan-hollow" d={`${box(-46, -46, 92, 92)}M-46-46 46 46M46-46-46 46`} />,
  seam: <path class="plan-seam" d="M-50-50H50" />,
  exit: <path class="plan-line" d="M-24 30 0 8l24 22M-24 0 0-22 24 0" />,
  vacuum: <path class="plan-thin" d="M26 14v28M14 21l24 14M14 35l24-14" />,
  "guarded-duct": <path class="plan-hollow" d={`${box(-50, -84, 100, 28)}M-17-84v28M17-84v28`} />,
  "no-flames": (
    <>
      <Emblem name="flame" at={{ x: 0, y: 0 }} scale={2.4} />
      <path class="plan-line" d="M-28 28 28-28" />
    </>
  ),
};

export const sign = (kind: string, square: Square, angle = 0) => (
  <g key={kind + square + angle} transform={moveTo(centre(square), angle)}>
    {SIGNS[kind]}
  </g>
);

export const tube = (squares: Square[], kind: string) => (
  <g key={squares.join()} class={`plan-${kind}`}>
    <path d={polyline(squares.map(centre))} />
    <path d={polyline(squares.map(centre))} />
  </g>
);

export const liftSign = (turbo: boolean) => (turbo ? "run-turbo-lift" : "ride-lift");

/** A zone's emblem would hide its pieces. */
export const isBare = ({ squares }: Zone, { features }: Plot) =>
  !features.some(({ square }) => squares.includes(square));
