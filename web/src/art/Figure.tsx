import { useMemo } from "preact/hooks";
import "./figure.css";
import type { Part } from "./part";
import { assemble, liveryOf } from "./units";

export function Shapes({ part }: { part: Part }) {
  return (
    <>
      {part.map(([material, path, mirrored]) => (
        <path class={`m-${material}`} d={path} transform={mirrored ? "scale(-1 1)" : undefined} />
      ))}
    </>
  );
}

interface Props {
  unit: string;
  squad?: number | null;
  /** A blip's value, if it is known. */
  value?: number | null;
}

/** A piece facing north, centred on the origin of a square 100 wide. */
export function Figure({ unit, squad = null, value = null }: Props) {
  return useMemo(
    () =>
      unit === "blip" ? (
        <Contact value={value} />
      ) : (
        <g class={`figure ${liveryOf(unit, squad)}`}>
          <Shapes part={assemble(unit, squad)} />
        </g>
      ),
    [unit, squad, value],
  );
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
