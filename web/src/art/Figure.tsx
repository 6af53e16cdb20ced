import type { VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import "./figure.css";
import { OutfitContext, RulesContext } from "./context";
import { lookOf, type Model } from "./looks";
import type { Part } from "./part";

/** Neighbours share their transform, since the browser revisits each one at every frame. */
export function Shapes({ part }: { part: Part }) {
  const runs: { transform: string | undefined; paths: VNode[] }[] = [];
  for (const [material, path, transform] of part) {
    if (!runs.length || runs.at(-1)?.transform !== transform) runs.push({ transform, paths: [] });
    runs.at(-1)?.paths.push(<path class={`m-${material}`} d={path} />);
  }
  return (
    <>
      {runs.map(({ transform, paths }) =>
        transform ? <g transform={transform}>{paths}</g> : paths,
      )}
    </>
  );
}

export interface FigureProps extends Model {
  /** A blip's value, if it is known. */
  value?: number | null | undefined;
  /** In place of the rule set that `RulesContext` gives. */
  rules?: string | undefined;
}

/** A piece facing north, centred on the origin of a square 100 wide. */
export function Figure({ rules, value = null, ...model }: FigureProps) {
  const inPlay = useContext(RulesContext);
  const outfit = useContext(OutfitContext)(model.unit);
  const { unit, squad, seat, gear, weapons = outfit.weapons, chaos = outfit.chaos } = model;
  return useMemo(() => {
    if (unit === "blip") return <Contact value={value} />;
    const { livery, part } = lookOf(rules ?? inPlay, { ...model, weapons, chaos });
    return (
      <g class={`figure ${livery}`}>
        <Shapes part={part} />
      </g>
    );
  }, [rules, inPlay, unit, squad, value, seat, weapons?.join(), gear?.join(), chaos]);
}

/** Gives the classes that colour a model, for what is drawn beside its figure. */
export function useLivery(): (model: Model) => string {
  const [rules, outfit] = [useContext(RulesContext), useContext(OutfitContext)];
  return (model) => lookOf(rules, { ...model, chaos: outfit(model.unit).chaos }).livery;
}

function Contact({ value }: { value: number | null }) {
  return (
    <g class="contact">
      <circle r="38" fill="var(--void)" fill-opacity="0.85" stroke-opacity="0.9" />
      <circle r="38" fill="var(--blip)" fill-opacity="0.14" stroke="none" />
      <path d="M0-44v12M0 44V32M-44 0h12M44 0H32" />
      <path class="contact-core" d="M0 0V-38A38 38 0 0 1 33-19z" opacity="0.28" />
      <circle class="contact-pulse" r="24" stroke-opacity="0.55" />
      <circle class="contact-core" r={value === null ? 12 : 22} />
      {value !== null && (
        <text class="contact-value" y="15">
          {value}
        </text>
      )}
    </g>
  );
}
