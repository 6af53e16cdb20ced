import "./art.css";
import { FIELD_ICONS } from "./field-icons";
import { LATER_ICONS } from "./later-icons";
import { MAP_ICONS } from "./map-icons";
import { disc } from "./part";

const EYE = `M2 12q10-13 20 0q-10 13-20 0z${disc(12, 12, 2.5)}`;
const WEDGE = "M12 21 3 9q9-9 18 0z";
const ROBOT = "M5 14h14v6H5zM9 14v-2h6v2M9 17h.01M15 17h.01";

/** Strokes on a grid of 24. */
const ICONS = {
  walk: "M6 12l6-7 6 7M6 19l6-7 6 7",
  turn: "M6 21v-7a6 6 0 0 1 6-6h8M16 4l4 4-4 4",
  shoot: `${disc(12, 12, 7)}M12 2v6M12 16v6M2 12h6M16 12h6`,
  overwatch: `${WEDGE}${disc(12, 11, 2)}`,
  "drop-overwatch": `${WEDGE}M4 20 20 3`,
  "clear-jam": "M14 3a5.5 5.5 0 0 0-4 8l-7 7 3 3 7-7a5.5 5.5 0 0 0 8-5l-4 2-3-3 2-5z",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6 0 2 1 3 2 3 2-3 0-6 2-10z",
  "self-destruct": "M12 2l2 6 6-4-3 7 5 3-6 1 1 7-5-5-6 4 2-6-6-3 6-2-2-6 4 3z",
  assault: "M4 4l14 14M20 4 6 18M14 19l5-5M5 14l5 5M18 18l3 3M6 18l-3 3M4 7V4h3M20 7V4h-3",
  door: "M4 21V6l3-3h10l3 3v15zM12 3v6l-2 2v2l2 2v6",
  convert: `${disc(12, 12, 3)}M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2`,
  leave: "M11 4H4v16h7M9 12h12M17 8l4 4-4 4",
  "take-cat": `${ROBOT}M12 9V2M9 5l3-3 3 3`,
  "pass-cat": `${ROBOT}M6 6h12M15 3l3 3-3 3`,
  end: "M4 12h11M11 7l5 5-5 5M20 5v14",
  pass: "M5 6l6 6-6 6M13 6l6 6-6 6",
  resign: "M5 22V3M5 4h14l-3 4.5 3 4.5H5",
  place: "M12 3v11M8 10l4 4 4-4M4 15v5h16v-5",
  undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M5 5l14 14M19 5 5 19",
  peek: EYE,
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  clock: "M6 3h12M6 21h12M7 3v4l10 10v4M17 3v4L7 17v4",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  settings: `M3 7h9M18 7h3M3 17h3M12 17h9${disc(15, 7, 3)}${disc(9, 17, 3)}`,
  trash: "M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15M10 10v7M14 10v7",
  warning: "M12 3 22 20H2zM12 10v4M12 17h.01",
  goal: `${disc(12, 12, 9)}${disc(12, 12, 4.5)}M12 12h.01`,
  auto: "M13 2 5 14h6l-1 8 9-13h-6z",
  person: `${disc(12, 8, 4)}M4 21q0-6 8-6t8 6`,
  people: `${disc(9, 8, 3.5)}M2 20q0-5 7-5t7 5M16 4.5q5 3.5 0 7M18 15q4 1 4 5`,
  computer: "M6 6h12v12H6zM10 10h4v4h-4zM9 2v4M15 2v4M9 18v4M15 18v4M2 9h4M2 15h4M18 9h4M18 15h4",
  dice: `M6 3h12l3 3v12l-3 3H6l-3-3V6z${disc(8, 8, 0.5)}${disc(12, 12, 0.5)}${disc(16, 16, 0.5)}`,
  log: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  chat: "M4 4h16v12H11l-5 5v-5H4zM8 8.5h8M8 12h5",
  say: "M3 4l19 8-19 8 3-8zM6 12h7",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  language: `${disc(12, 12, 9)}M3 12h18M12 3q-8 9 0 18 8-9 0-18`,
  chevron: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  skip: "M5 5l10 7-10 7zM19 5v14",
  ammo: "M5 21V9l2.5-6L10 9v12zM14 21V9l2.5-6L19 9v12zM5 17h5M14 17h5",
  check: "M4 13l5 5L20 6",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  info: `${disc(12, 12, 9)}M12 11v6M12 7.5h.01`,
  shield: "M12 2l8 3v7q0 7-8 10-8-3-8-10V5z",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  replay: "M3 4v5h5M3.5 9a9 9 0 1 1-.3 5M10.5 9l5 3-5 3z",
  branch: `M7 3v18M7 16c0-5 10-2 10-7${disc(17, 6, 3)}`,
  summary: "M4 3v18h17M9 17v-6M14 17V6M19 17v-4",
  export: "M12 3v12M8 11l4 4 4-4M5 20h14",
  import: "M14 3H5v18h14V8zM12 17v-7M9 13l3-3 3 3",
  redo: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  save: "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  sound: "M3 9h4l5-5v16l-5-5H3zM16 9q2 3 0 6M19 6q4 6 0 12",
  silence: "M3 9h4l5-5v16l-5-5H3zM16 9l6 6M22 9l-6 6",
  "zoom-in": "M12 5v14M5 12h14",
  "zoom-out": "M5 12h14",
  "zoom-fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  ...LATER_ICONS,
  ...FIELD_ICONS,
  ...MAP_ICONS,
};

export type IconName = keyof typeof ICONS;

/** Action kinds come from the server, so a name without a drawing gets a plain chevron. */
export function iconPath(name: string): string {
  return Object.hasOwn(ICONS, name) ? ICONS[name as IconName] : ICONS.chevron;
}

/** Decorative: it takes the colour and, by default, the size of the text beside it. */
export function Icon({ name, size = "1.25em" }: { name: string; size?: number | string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      <path d={iconPath(name)} />
    </svg>
  );
}
