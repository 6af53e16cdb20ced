import { useContext, useMemo, useRef } from "preact/hooks";
import { kindOf, lobs, textArg } from "../play/events";
import type { View } from "../view";
import { type Cast, depict } from "./depiction";
import { centre, moveTo, type Point } from "./geometry";
import { LayoutContext } from "./layout";
import { Grenade } from "./Missiles";
import type { Effect } from "./types";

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
        {depict(effect, cast, layout)}
      </g>
    ),
    [effect.id],
  );
}

/** The grenade that has landed and not yet gone off, while those near it dive. */
function liveGrenade(effects: Effect[]): Effect | undefined {
  const last = effects.findLast(({ event }) => kindOf(event) !== "moved");
  return last && lobs(last.event) ? last : undefined;
}

interface Props {
  effects: Effect[];
  view: View;
  places: Map<string, Point>;
  speed: number;
}

export function Effects({ effects, view, places, speed }: Props) {
  // The dead have left the view by the time that they are shown falling.
  const seen = useRef<Cast>(new Map()).current;
  for (const piece of view.pieces) seen.set(piece.id, { piece, place: places.get(piece.id) });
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
        effects.map((effect) => <Played key={effect.id} {...{ effect, speed }} cast={seen} />)}
    </g>
  );
}
