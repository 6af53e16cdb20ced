/** The icons of the later editions' actions, markers and pieces: strokes on a grid of 24. */

import { disc } from "./part";

const SECTION = "M2 7V2h5M17 2h5v5M22 17v5h-5M7 22H2v-5";
const CRATE = "M6 13h12v8H6zM10 17h4";
const CANISTER = "M8 21v-8l2-2h4l2 2v8zM8 16h8";
const CABIN = "M5 3h14v18H5z";
const CYCLE = "M20 9A8.5 8.5 0 0 0 4 9M4 4v5h5M4 15a8.5 8.5 0 0 0 16 0M20 20v-5h-5";
const PAW = `M7 19q1-7 5-7t5 7q-2 2-5 0-3 2-5 0z${disc(4, 11, 1.2)}${disc(9, 5.5, 1.2)}${disc(15, 5.5, 1.2)}${disc(20, 11, 1.2)}`;

export const LATER_ICONS = {
  "turn-and-fire": `M3 21v-6a6 6 0 0 1 6-6h2${disc(17, 9, 3.5)}M17 3v3M17 12v3M20 9h3`,
  guard: "M12 2l8 3v7q0 7-8 10-8-3-8-10V5zM12 7v10M9 14h6",
  reload: "M10 17V10l2-4 2 4v7zM21 12a9 9 0 1 1-3-6.7M19 2v4h-4",
  krak: "M21 3q0 6-3 9l-5 5-6-6 5-5q3-3 9-3zM9 9H4l-2 3 5-1M15 15v5l-3 2 1-5M7 17l-4 4",
  frag: `${SECTION}M12 5q3 3 2.5 9h-5Q9 8 12 5zM9.5 14 8 18M14.5 14l1.5 4M12 17v2`,
  plasma: `${disc(12, 12, 4)}M12 2q3 2 0 6M22 12q-2 3-6 0M12 22q-3-2 0-6M2 12q2-3 6 0M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5`,
  grenade: `${disc(11, 15, 6.5)}M9 8V4h5v5M14 4q6 1 7 8M5 15h12M11 9v12`,
  incinerate: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-5 5-7 7-13zM9 12q0 4 3 4t3-4M12 11v8",
  "assault-through": "M12 2v14M8 6h8M9 13l3 4 3-4M6 15q-7 5 6 7 13-2 6-7",
  leap: "M3 20Q10-6 20 18M15 16l5 3 2-6M9 21h5",
  pounce: "M2 14Q7 0 15 9M15 4v5h-5M13 14l-2 7M17 13l-2 8M21 12l-2 8",
  burrow: "M2 10h5M17 10h5M12 3v16M8 15l4 5 4-5M4 15h1M19 15h1M4 20h2M18 20h2",
  cross: `${disc(12, 12, 5)}M12 22v-5M12 7V2M8.5 5 12 2l3.5 3M12 11v2`,
  "join-pack": PAW,
  "pack-assault": "M3 5l3 8 3-6 3 5 3-5 3 6 3-8zM4 21l3-5 3 4h4l3-4 3 5z",
  prescience: `M12 3l9 9-9 9-9-9zM7 12q5-6 10 0-5 6-10 0zM12 12h.01`,
  barrier: "M12 2l9 5v10l-9 5-9-5V7zM12 7l4.5 2.5v5L12 17l-4.5-2.5v-5z",
  storm: "M7 15a4.5 4.5 0 0 1 0-9q5-6 10 0a4.5 4.5 0 0 1 1 9M13 10l-3 6h5l-3 6",
  "storm-section": `${SECTION}M14 5l-6 8h8l-6 6`,
  "rune-of-command": "M12 2l9 10-9 10-9-10zM10 17V7l4 3-4 2 4 4",
  lightning: "M15 2l-6 7 6 3-7 10M15 12l5 5M9 9l-5 4",
  hurricane: "M3 4h18M5 9h13M9 13h9M10 17h5M10 21h2",
  divination: `${disc(12, 11, 8)}M6 21h12M7 11q5-6 10 0-5 6-10 0zM12 11h.01`,
  take: `${CRATE}M12 9V2M9 5l3-3 3 3`,
  drop: `${CRATE}M12 2v7M9 6l3 3 3-3`,
  "hand-over": `${CRATE}M6 6h12M15 3l3 3-3 3`,
  "pick-up": `${CANISTER}M12 8V2M9 5l3-3 3 3`,
  "put-down": `${CANISTER}M12 2v6M9 5l3 3 3-3`,
  attach: `M3 21v-9l2-2h3l2 2v9zM6.5 10V6H13${disc(17.5, 7, 4.5)}M17.5 5v4`,
  harvest: "M15 4l5 5-10 10H5v-5zM5 19l-3 3M17.5 6.5 21 3M19 1l4 4M10 10l2 2",
  teleport: "M7 16q-9 4 5 5.5Q26 20 17 16M12 17V3M9 6l3-3 3 3M6 12V7M18 12V7",
  "use-console": "M3 4h18v12H3zM8 21h8M12 16v5M7 8l3 2-3 2M13 12h4",
  "ride-lift": `${CABIN}M9 10l3-3 3 3M9 14l3 3 3-3`,
  "run-turbo-lift": "M3 3v18M21 3v18M8 7l4-4 4 4M8 11l4-4 4 4M8 17l4 4 4-4M8 14h8",
  "use-bonus": "M12 2l10 10-10 10L2 12zM12 8v8M8 12h8",
  redraw: `${CYCLE}M12 9l3 3-3 3-3-3z`,
  reroll: `${CYCLE}M10.5 10.5h.01M13.5 13.5h.01`,
  psi: "M4 5q2 0 2 4 0 6 6 6t6-6q0-4 2-4M12 3v18M9 21h6",
  heal: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  species: "M12 2q8 1 8 9l-4 7-1 4-3-3-3 3-1-4-4-7q0-8 8-9zM8 11l2 2M16 11l-2 2M12 2v6",
  levels: "M12 3l10 5-10 5L2 8zM2 12.5l10 5 10-5M2 17l10 5 10-5",
  forces: "M5 21V10a7 7 0 0 1 14 0v11l-4-2H9zM8 11l2 1M16 11l-2 1M12 15v4M12 3v4",
  stunned: "M12 12a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.5 7.5 0 0 1-15 0",
  burdened: `M7 10h10l3 11H4z${disc(12, 6.5, 3)}`,
  fallen: "M12 3v13M7 11l5 6 5-6M4 21h16",
  wreck: "M4 4h7l-2 6 4 3-3 7H4zM15 4h5v16h-6l3-8-4-3z",
  beacon: `${disc(12, 10, 1.5)}M12 12v9M8 21h8M8 6q-3 4 0 8M16 6q3 4 0 8M4.5 3q-5 7 0 14M19.5 3q5 7 0 14`,
};
