/** The icons of the map editor's tools: strokes on a grid of 24. */

import { disc } from "./part";

export const MAP_ICONS = {
  "map-select": "M5 3l14 8-6 2 4 7-3 1.5-4-7L5 19z",
  "map-pan": "M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3",
  "map-erase": "M14 3l7 7-10 10H7l-4-4v-2zM8 9l7 7M11 20h10",
  "map-corridor": "M2 15h20v6H2zM8.7 15v6M15.3 15v6M10 11l1-3.5L17 2l2.5 2.5-6 5.5z",
  "map-room": "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18",
  "map-area": "M12 2l9 8v11H3V10zM8 15l4-4 4 4",
  "map-duct": "M2 4h18v18h-8V12H2zM7 4v8M12 4v8l8-8M12 17h8",
  "map-dock": "M8 8l4-6 4 6v10l3 4H5l3-4zM8 10h8M8 15h8",
  "map-vacuum": "M12 2v20M3.5 7l17 10M3.5 17l17-10M9 4l3 2 3-2M9 20l3-2 3 2",
  "map-letter": "M3 3h18v18H3zM8.5 8h7l-7 8h7",
  "map-zone-a": "M3 3h18v18H3zM8 17l4-10 4 10M9.5 14h5",
  "map-zone-b": "M3 3h18v18H3zM9 12h4a2.5 2.5 0 0 0 0-5H9v10h4a2.5 2.5 0 0 0 0-5",
  "map-route": `${disc(5, 19, 2.5)}${disc(19, 5, 2.5)}M10.5 19h.01M14 17h.01M13 13.5h.01M11 10.5h.01M10 7h.01M13.5 5h.01`,
  "map-join": "M2 7h20v10H2zM5 12h4M7.5 10l2 2-2 2M19 12h-4M16.5 10l-2 2 2 2",
  "map-part": "M2 7h7v10H2zM15 7h7v10h-7zM12 3v3M12 10.5v3M12 18v3",
  "map-recut": "M2 9h6v6H2zM8 9h4V3h5v6h5v6H8zM4 20h16",
  "map-turn": "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  "map-mirror": "M12 2v3M12 10v4M12 19v3M8 7v10H2zM16 7v10h6z",
  "map-copy": "M8 8h13v13H8zM16 8V3H3v13h5",
  "map-cut": `${disc(6, 18, 3)}${disc(18, 18, 3)}M8 15.5 18 3M16 15.5 6 3`,
  "map-paste": "M8 5H4v16h16V5h-4M8 3h8v4H8z",
  "map-duplicate": "M8 8h13v13H8zM16 8V3H3v13h5M14.5 11.5v6M11.5 14.5h6",
  "map-all": "M3 7V3h4M10 3h4M17 3h4v4M21 10v4M21 17v4h-4M14 21h-4M7 21H3v-4M3 14v-4M9 9h6v6H9z",
};
