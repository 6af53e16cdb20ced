/** The icons of the crusade and skirmish rules' actions and markers: strokes on a grid of 24. */

import { disc } from "./part";

const WALL = "M14 21V10h7v11z";
const POWER = "M7.5 6a8 8 0 1 0 9 0M12 2v9";
const SWORD = "M21 3v4L11 17l-4-4L17 3zM5 11l8 8M9 15l-6 6";
const SKULL = "M8 21v-4q-4-2-4-7a8 7.5 0 0 1 16 0q0 5-4 7v4zM12 18v3";
const SHELL = "M8 21V9l4-7 4 7v12zM8 17h8";
const CUP = "M7 11h10q0 7-5 7t-5-7zM12 18v4M8 22h8";
const HEART = "M12 21Q2 14 3 8q3-7 9-1 6-6 9 1 1 6-9 13z";

export const FIELD_ICONS = {
  charge: `${disc(16, 4, 2)}M8 9l5-1 3 4h5M13 8l-3 7 5 2-1 5M10 15l-3 4H3M2 8h2M2 12h4`,
  advance: `${disc(11, 4, 2)}M11 8v6l-4 8M11 14l4 3v5M11 9l3 2M9 11h12`,
  ready: "M3 6h18v5H11l-2 8H4l2-8H3zM19 6V4M14 17l2.5 2.5L21 15",
  cover: `${WALL}${disc(7, 9, 2)}M7 13l-3 4 5 1v3H4M8 14h3`,
  "leave-cover": `${WALL}M7 21V4M3 8l4-4 4 4`,
  dive: `${disc(19, 15, 2)}M2 4l6 2 7 6M4 10l4-4M15 12l-2 5M3 21h18`,
  prone: `${disc(16, 12, 2)}M2 17h10l2-1 3 1h5M2 21h20`,
  stand: `${disc(8, 4, 2)}M8 8v7l-3 6M8 15l3 6M4 12l4-3 4 3M18 20V6M15 9l3-3 3 3`,
  withdraw: "M6 3l6 6 6-6M6 10l6 6 6-6M4 21h16",
  attack: SWORD,
  smash: "M8 6l4-4 8 8-4 4zM12 10l-9 9M13 18l-1 4M17 18l2 4M20 15l3 1",
  fire: "M2 9h9v6H2zM11 12l4-7 1 4 6-2-3 5 3 5-6-2-1 4z",
  throw: `M3 21Q4 7 13 6${disc(18, 7, 3.5)}M19 3.5 21 2M15 21h6M18 15v2`,
  "frag-grenade": `${disc(12, 15, 6)}M10 9V5h4v4M14 5l4-2M6 15h12M12 9v12M2 9l2 1M22 9l-2 1M2 21l2-1M22 21l-2-1`,
  "blind-grenade": "M4 22v-9h7v9zM6 13v-2h3v2M4 17h7M12 9q-2-6 3-6 3-2 5 1 4 3 0 6-1 4-5 2",
  "melta-bomb": `M3 11l4-4h10l4 4v6l-4 4H7l-4-4zM9 7V3h6v4${disc(12, 14, 3)}`,
  plant: `M21 2v20M21 7h-7l-2 2v6l2 2h7M16.5 12h.01M2 12h6M5 9l3 3-3 3`,
  activate: POWER,
  "switch-off": `${POWER}M3 21 21 3`,
  summon: "M7 16q-9 4 5 5.5Q26 20 17 16M12 3v14M9 14l3 3 3-3M6 11V6M18 11V6",
  react: "M12 3v11M12 20h.01M7 6Q3 12 7 18M17 6q4 6 0 12",
  duck: `${disc(13, 11, 2)}M10 14l-4 3 5 1v3H6M11 15l5 2M2 4h19M18 2l3 2-3 2`,
  parry: "M3 15 21 9M6 10l3 8M12 2v6M9 5l3 3 3-3M13 16l-1 4M17 15l3 3",
  fate: `${disc(12, 12, 10)}M12 5l2 5 5 2-5 2-2 5-2-5-5-2 5-2z`,
  detonate: "M5 13h14v8H5zM12 13V4M7 4h10M9 17h6",
  extra: "M3 6l6 6-6 6M17 7v10M12 12h10",
  vp: "M12 2l3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5L2 9.5 9 9z",
  empty: `${SHELL}M3 20 21 5`,
  blinded: `M2 12q10-13 20 0q-10 13-20 0zM4 21 20 3`,
  phased: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v2M14.5 10v2",
  field: `M2 20a10 15 0 0 1 20 0z${disc(12, 12, 1.5)}M12 16v4`,
  dying: `${SKULL}${disc(8.5, 11, 1.2)}${disc(15.5, 11, 1.2)}`,
  enslaved: `${disc(12, 14, 3.5)}M5 22q7-6 14 0M4 3h16M12 3v7M6 3q-4 7 2 10M18 3q4 7-2 10`,
  imprisoned: "M4 21V9q8-12 16 0v12zM9.3 4v17M14.7 4v17M4 13h16",
  artefact: "M12 2l6 7-6 13L6 9zM6 9h12M12 2v20M2 4l2 1M22 4l-2 1",
  stranger: `${disc(9, 8, 3.5)}M2 21q0-6 7-6t7 6M16 5q1-3 4-2 3 2-1 5v1.5M19 13h.01`,
  wound: HEART,
  engaged: "M2 12h7M5 8l4 4-4 4M22 12h-7M19 8l-4 4 4 4M12 3v4M12 17v4",
  disengage: "M9 12H2M5 8l-3 4 3 4M15 12h7M19 8l3 4-3 4M12 4v16",
  unjam: "M4 21V10l3-6 3 6v11zM4 17h6M14 17q6-1 5-11M16 8l3-3 3 3",
  "rapid-fire": "M9 4h9l4 3-4 3H9zM9 14h9l4 3-4 3H9zM2 7h4M2 17h4",
  relic: "M6 3h12q0 10-6 10T6 3zM12 13v5M7 21l5-3 5 3zM6 5H3q0 5 5 5M18 5h3q0 5-5 5",
  console: "M5 3h14v10H5zM5 13l-3 8h20l-3-8M8 17h8M8 8h2l1-2 2 4 1-2h2",
  creep: "M3 14l4-4 4 4M13 14l4-4 4 4M2 20h20",
  depart: "M7 16q-9 4 5 5.5Q26 20 17 16M9 17V9q0-4 4-4h7M17 2l3 3-3 3",
  call: `${disc(5, 12, 2)}M10 8q3 4 0 8M14 5q5 7 0 14M18 2q7 10 0 20`,
  send: `${disc(6, 12, 4)}M13 12h9M18 8l4 4-4 4`,
  hold: `M12 22 2 8q10-10 20 0z${disc(12, 12, 2.5)}M12 9V6.5h2`,
  snap: "M2 8h13v5H9l-1 6H3l1-6H2zM19 10.5h3M18 6l3-2M18 15l3 2",
  aim: `${disc(12, 12, 9)}M12 3v5M12 16v5M3 12h5M16 12h5M12 12h.01`,
  strike: `${SWORD}M16 17l3 3M19 13l3 1`,
  split: "M12 22v-9L4 4M12 13l8-9M4 9V4h5M20 9V4h-5",
  "take-relic": `${CUP}M12 8V2M9 5l3-3 3 3`,
  "pass-relic": `${CUP}M6 5h12M15 2l3 3-3 3`,
  quarry: `${disc(12, 12, 8)}M12 1v3M12 20v3M1 12h3M20 12h3M8 10l2.5 1.5M16 10l-2.5 1.5M10 15l2 1.5 2-1.5`,
};
