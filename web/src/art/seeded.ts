/** Numbers from 0 to 1 that depend only on the seed, so that wear stays where it is. */
export function seeded(seed: string): () => number {
  let state = 2166136261;
  for (const letter of seed) state = Math.imul(state ^ letter.charCodeAt(0), 16777619);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A ragged closed path around a point; `spikes` is how far in its notches may go, from 0 to 1. */
export function ragged(seed: string, x: number, y: number, r: number, spikes = 0.3, corners = 14) {
  const random = seeded(seed);
  const points = Array.from({ length: corners }, (_, i) => {
    const angle = ((i + random() * 0.7) / corners) * 2 * Math.PI;
    const reach = r * (1 - spikes * (i % 2 ? 0.6 + random() * 0.4 : random() * 0.4));
    return `${Math.round(x + reach * Math.cos(angle))} ${Math.round(y + reach * Math.sin(angle))}`;
  });
  return `M${points.join("L")}z`;
}
