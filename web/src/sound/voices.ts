/** Every sound, as layers of tone and of filtered noise. Times are in seconds, pitches in hertz. */

export interface Layer {
  /** An oscillator, or noise through a filter. */
  wave: "sine" | "triangle" | "sawtooth" | "square" | "lowpass" | "bandpass" | "highpass";
  /** It glides from the first to the second. */
  pitch: [number, number];
  gain: number;
  length: number;
  start?: number;
  /** How long it takes to swell; by default it starts with a snap. */
  attack?: number;
  /** How narrow a filter is. */
  q?: number;
}

const layer = (
  wave: Layer["wave"],
  pitch: Layer["pitch"],
  gain: number,
  length: number,
  more: Partial<Layer> = {},
): Layer => ({ wave, pitch, gain, length, ...more });

const repeated = (count: number, gap: number, layers: Layer[]): Layer[] =>
  Array.from({ length: count }, (_, index) =>
    layers.map((it) => ({ ...it, start: (it.start ?? 0) + index * gap })),
  ).flat();

export const VOICES = {
  // A pure note and its echo.
  ping: [
    layer("sine", [1320, 1290], 0.3, 0.5),
    layer("sine", [1320, 1290], 0.08, 0.45, { start: 0.19 }),
    layer("sine", [220, 180], 0.12, 0.06),
  ],
  step: [layer("sine", [130, 60], 0.2, 0.11), layer("bandpass", [700, 400], 0.25, 0.07, { q: 3 })],
  // Air, a motor, and the bulkhead meeting its stop.
  door: [
    layer("bandpass", [3200, 1300], 0.3, 0.4, { attack: 0.04 }),
    layer("sawtooth", [75, 115], 0.1, 0.36, { attack: 0.15 }),
    layer("sine", [150, 60], 0.36, 0.2, { start: 0.27 }),
    layer("bandpass", [900, 500], 0.4, 0.12, { start: 0.27, q: 4 }),
  ],
  sphincter: [
    layer("bandpass", [260, 1100], 1.6, 0.32, { attack: 0.12, q: 7 }),
    layer("sine", [320, 90], 0.26, 0.16, { start: 0.19 }),
  ],
  crash: [
    layer("lowpass", [2600, 260], 0.6, 0.6),
    layer("triangle", [310, 290], 0.13, 0.5),
    layer("triangle", [733, 700], 0.08, 0.4, { start: 0.07 }),
  ],
  bolter: repeated(3, 0.085, [
    layer("bandpass", [1900, 500], 0.7, 0.13),
    layer("sine", [190, 55], 0.34, 0.12),
  ]),
  cannon: repeated(9, 0.042, [
    layer("bandpass", [2300, 800], 0.55, 0.07),
    layer("triangle", [150, 70], 0.26, 0.07),
  ]),
  beam: [
    layer("sawtooth", [1900, 190], 0.2, 0.34),
    layer("sine", [950, 95], 0.26, 0.34),
    layer("highpass", [4500, 2500], 0.08, 0.2),
  ],
  spit: [
    layer("bandpass", [600, 2600], 1.3, 0.22, { attack: 0.03, q: 5 }),
    layer("sine", [420, 160], 0.2, 0.1),
  ],
  flame: [
    layer("lowpass", [1300, 380], 0.85, 1.1, { attack: 0.14 }),
    layer("bandpass", [3600, 1800], 0.14, 0.8, { attack: 0.05 }),
    layer("sine", [70, 48], 0.16, 0.9, { attack: 0.15 }),
  ],
  blast: [layer("lowpass", [1500, 90], 0.8, 1), layer("sine", [110, 34], 0.4, 0.7)],
  blow: repeated(2, 0.15, [
    layer("highpass", [1800, 4200], 0.16, 0.09, { attack: 0.04 }),
    layer("triangle", [520, 480], 0.18, 0.2, { start: 0.05 }),
    layer("sine", [170, 70], 0.3, 0.12, { start: 0.05 }),
  ]),
  // Two rough notes that beat against each other.
  shriek: [
    layer("sawtooth", [1250, 430], 0.13, 0.5, { attack: 0.04 }),
    layer("sawtooth", [1330, 410], 0.1, 0.5, { attack: 0.04 }),
    layer("bandpass", [2800, 900], 0.45, 0.45, { attack: 0.03, q: 3 }),
  ],
  // Armour hits the deck, and its life sign goes flat.
  fall: [
    layer("sine", [120, 42], 0.42, 0.4),
    layer("lowpass", [900, 200], 0.5, 0.35),
    layer("sine", [660, 655], 0.1, 0.85, { start: 0.25, attack: 0.02 }),
  ],
  hiss: [
    layer("bandpass", [2600, 5200], 0.42, 0.55, { attack: 0.16, q: 2 }),
    layer("sawtooth", [95, 70], 0.1, 0.5, { attack: 0.1 }),
  ],
  jam: repeated(2, 0.11, [
    layer("bandpass", [2600, 2200], 0.9, 0.05, { q: 5 }),
    layer("square", [330, 240], 0.12, 0.05),
  ]),
  psi: [
    layer("sine", [330, 990], 0.17, 0.7, { attack: 0.25 }),
    layer("sine", [337, 1485], 0.12, 0.7, { attack: 0.3 }),
  ],
  tick: [layer("triangle", [1000, 940], 0.28, 0.08)],
  alarm: repeated(2, 0.24, [layer("square", [311, 294], 0.17, 0.3, { attack: 0.02 })]),
} satisfies Record<string, Layer[]>;

export type Sound = keyof typeof VOICES;
