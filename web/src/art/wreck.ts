/** The shapes of derelict ships seen from the side, grown from a seed. */

import { box } from "./part";
import { seeded } from "./seeded";

export interface Wreck {
  body: string;
  /** Ribs and plates that catch the light. */
  plates: string;
  windows: string;
}

/** A ship along the x axis, with its broken stern at 0 and its prow at `length`. */
export function wreck(seed: string, length: number, beam: number): Wreck {
  const random = seeded(seed);
  const between = (low: number, high: number) => Math.round(low + random() * (high - low));
  const half = beam / 2;
  const neck = length - beam * 1.5;
  // Every outline runs clockwise, so that overlaps fill instead of cancelling.
  let body = `M0 ${-half}H${neck}v${-half * 0.3}h${beam * 0.45}L${length} ${half * 0.55}l${-beam * 0.5} ${half * 0.2}l${-beam * 0.3} ${half * 0.65}H${neck}V${half}H0l${-half} ${-half * 0.5}l${half * 0.6} ${-half * 0.4}l${-half} ${-half * 0.6}z`;
  let plates = `M${neck + 4} ${-half * 1.2}h${beam * 0.4}L${length - beam * 0.2} ${half * 0.45}H${neck + 4}z`;
  let windows = "";

  for (let x = 0; x < neck - beam * 0.3; ) {
    const width = between(beam * 0.12, beam * 0.4);
    const height = between(beam * 0.06, beam * (0.2 + 0.85 * Math.sin((Math.PI * x) / neck) ** 2));
    const top = -half - height;
    body += box(x, top, width, height + 1);
    plates += box(x + width * 0.62, top + 2, width * 0.3, height);
    if (random() < 0.6) {
      const spire = between(beam * 0.2, beam * 0.8);
      body += `M${x + width * 0.2} ${top + 1}l${width * 0.22} ${-spire * 0.45}l${width * 0.08} ${-spire * 0.55}l${width * 0.08} ${spire * 0.55}l${width * 0.22} ${spire * 0.45}z`;
    }
    if (random() < 0.6) body += box(x, half - 1, width, between(4, beam * 0.3));
    if (random() < 0.3) body += box(x + width / 2, half, 2, between(beam * 0.3, beam));
    for (let y = top + 8; y < -half; y += 13) {
      if (random() < 0.3) windows += box(x + width * 0.25, y, 2, 5);
    }
    x += width + between(-2, beam * 0.1);
  }

  for (let x = 6; x < neck - 20; x += beam * 0.24) {
    if (random() < 0.85) {
      plates += `M${x} ${half * 0.25}v${-half * 0.7}l${beam * 0.07} ${-half * 0.3}l${beam * 0.07} ${half * 0.3}v${half * 0.7}z`;
    }
    plates += box(x, half * 0.45, beam * 0.21, between(2, half * 0.4));
    if (random() < 0.35) windows += [0, 6, 12].map((dx) => box(x + dx, half * 0.31, 3, 2)).join("");
  }
  return { body, plates, windows };
}

/** A rock: a few broad lumps, chipped all round. */
export function boulder(seed: string, x: number, y: number, r: number): string {
  const random = seeded(seed);
  const phase = random() * 7;
  const corners = Math.round(7 + r / 4);
  const points = Array.from({ length: corners }, (_, i) => {
    const angle = ((i + random() * 0.8) / corners) * 2 * Math.PI;
    const lumps = 0.11 * Math.sin(2 * angle + phase) + 0.06 * Math.sin(5 * angle - phase);
    const reach = r * (0.86 + lumps + random() * 0.08);
    return `${(x + reach * Math.cos(angle)).toFixed(1)} ${(y + reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}z`;
}
